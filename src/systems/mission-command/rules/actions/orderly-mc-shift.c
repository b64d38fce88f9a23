#include "orderly-mc-shift.h"

/* @place is one of the element's two OrderlyMcWorks. */
void
orderly_mc_store_work (OrderlyGame *game, const OrderlyElement *element, const OrderlyMcWork *place,
                       const OrderlyMcWork *work)
{
  orderly_game_set_members (game, &element->thing.record, place, work, sizeof *work);
}

OrderlyMcShift
orderly_mc_shift_begin (OrderlyGame *game, const OrderlyElement *element)
{
  return (OrderlyMcShift){ game, element, orderly_mc_scenario (game), *orderly_mc_work (element) };
}

void
orderly_mc_shift_end (const OrderlyMcShift *shift)
{
  const OrderlyMcElement *own = orderly_mc_element (shift->element);

  if (!own->has_worked)
    orderly_mc_store_work (shift->game, shift->element, &own->had_work, &own->work);
  ORDERLY_SET (shift->game, own, has_worked, TRUE);
  orderly_mc_store_work (shift->game, shift->element, &own->work, &shift->work);
}

/* The event for @work's completed action. Its first argument is to be freed. */
static OrderlyEvent
make_completion (const OrderlyGame *game, const OrderlyElement *element, const OrderlyMcWork *work)
{
  static const OrderlyMcEvent codes[ORDERLY_MC_N_ACTIONS] = {
    [ORDERLY_MC_CONCEAL] = ORDERLY_MC_EVENT_HIDE_READY,
    [ORDERLY_MC_PREPARE_BATTERY] = ORDERLY_MC_EVENT_BATTERY_READY,
    [ORDERLY_MC_PREPARE_BOMBARDMENT] = ORDERLY_MC_EVENT_BOMBARDMENT_READY,
    [ORDERLY_MC_PREPARE_HMG] = ORDERLY_MC_EVENT_ZONE_LAID,
    [ORDERLY_MC_RELOAD] = ORDERLY_MC_EVENT_RELOADED,
    [ORDERLY_MC_ENTER_BUILDING] = ORDERLY_MC_EVENT_BOG_CHECK,
    [ORDERLY_MC_DEMOLISH] = ORDERLY_MC_EVENT_DEMOLISHED,
    [ORDERLY_MC_REFUEL] = ORDERLY_MC_EVENT_REFUELLED,
    [ORDERLY_MC_SPECIAL] = ORDERLY_MC_EVENT_SPECIAL_DONE,
  };
  OrderlyEvent event = { &orderly_mc_events[codes[work->completed]] };
  const char *subject = work->completed == ORDERLY_MC_PREPARE_HMG ? work->zone : work->subject;

  /* A task begun since has taken over the subject. */
  event.arguments[0] =
      (OrderlyArgument)ORDERLY_TEXT (subject != NULL && work->task == ORDERLY_MC_NO_ACTION
                                         ? g_strdup_printf ("%s (%s)", element->thing.name, subject)
                                         : g_strdup (element->thing.name));
  if (work->completed == ORDERLY_MC_DEMOLISH)
    event.arguments[1] =
        (OrderlyArgument)ORDERLY_DISTANCE (orderly_mc_scenario (game)->demolition_distance);
  if (work->completed == ORDERLY_MC_PREPARE_HMG)
    {
      event.arguments[1] = (OrderlyArgument)ORDERLY_DISTANCE (work->zone_range);
      event.arguments[2] = (OrderlyArgument)ORDERLY_NUMBER (work->zone_arc);
    }
  return event;
}

char *
orderly_mc_describe_completion (const OrderlyGame *game, const OrderlyElement *element,
                                const OrderlyMcWork *work)
{
  OrderlyEvent event = make_completion (game, element, work);
  char *text = orderly_event_describe (game, &event);

  g_free ((char *)event.arguments[0].text);
  return text;
}

void
orderly_mc_drop_task (OrderlyMcWork *work)
{
  work->task = ORDERLY_MC_NO_ACTION;
  work->is_in_bounds = FALSE;
  work->steps_done = work->steps_needed = 0;
}

static void
complete (OrderlyMcShift *shift, OrderlyMcAction action)
{
  OrderlyEvent event;

  orderly_mc_drop_task (&shift->work);
  shift->work.completed = action;
  if (action == ORDERLY_MC_PREPARE_BATTERY || action == ORDERLY_MC_PREPARE_BOMBARDMENT)
    shift->work.prepared = TRUE;
  if (action == ORDERLY_MC_PREPARE_BOMBARDMENT)
    {
      shift->work.bombardment = ORDERLY_MC_BOMBARDMENT_READY;
      shift->work.bombardment_steps = 0;
    }

  event = make_completion (shift->game, shift->element, &shift->work);
  orderly_event_log (shift->game, event.type, shift->element->unit, event.arguments);
  g_free ((char *)event.arguments[0].text);
}

void
orderly_mc_shift_complete_at_once (OrderlyMcShift *shift, OrderlyMcAction action)
{
  shift->work.subject = NULL;
  complete (shift, action);
}

void
orderly_mc_shift_abandon (OrderlyMcShift *shift)
{
  if (shift->work.task == ORDERLY_MC_NO_ACTION)
    return;

  ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_TASK_ABANDONED, ORDERLY_CHOICE (shift->work.task));
  orderly_mc_drop_task (&shift->work);
  shift->work.subject = NULL;
}

void
orderly_mc_shift_advance (OrderlyMcShift *shift)
{
  OrderlyMcWork *work = &shift->work;

  if (work->task == ORDERLY_MC_SELF_PRESERVATION)
    ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_FALLING_BACK, { 0 });
  else if (++work->steps_done >= work->steps_needed)
    complete (shift, work->task);
  else
    ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_TASK_ADVANCED, ORDERLY_CHOICE (work->task),
                          ORDERLY_NUMBER (work->steps_done), ORDERLY_NUMBER (work->steps_needed));
}

/* §61. A message may have put a Communicate between its demolition actions. */
void
orderly_mc_shift_break_demolition_at (OrderlyMcShift *shift, OrderlyMcSlot slot)
{
  if (shift->work.task == ORDERLY_MC_DEMOLISH
      && orderly_mc_element (shift->element)->actions[slot] == ORDERLY_MC_COMMUNICATE)
    orderly_mc_shift_abandon (shift);
}
