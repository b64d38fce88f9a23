#include "orderly-mc-work.h"

#include "orderly-mc-shift.h"

#include <glib/gi18n.h>

/* Begins @task unless it is under way, and takes one step. */
static void
work_at (OrderlyMcShift *shift, OrderlyMcAction task, const char *subject, int steps,
         gboolean is_in_bounds)
{
  OrderlyMcWork *work = &shift->work;

  if (work->task != task)
    {
      work->task = task;
      work->subject = NULL;
      work->steps_needed = steps;
      work->is_in_bounds = is_in_bounds;
    }
  if (subject != NULL)
    work->subject = subject;
  orderly_mc_shift_advance (shift);
}

/* Another name or target makes it another task. */
static gboolean
continues (const OrderlyMcWork *work, OrderlyMcAction action, const OrderlyMcDetails *details)
{
  const char *subject = action == ORDERLY_MC_SPECIAL ? details->name : details->target;

  return work->task == action
         && (subject == NULL || work->subject == NULL || g_str_equal (subject, work->subject));
}

/* Whether a Special with these details takes both slots. */
gboolean
orderly_mc_is_special_in_bounds (const OrderlyElement *element, const OrderlyMcDetails *details)
{
  const OrderlyMcWork *work = orderly_mc_work (element);

  return continues (work, ORDERLY_MC_SPECIAL, details) ? work->is_in_bounds : details->bounds > 0;
}

/* §50, §52, §57, §59. All that was made ready belongs to the place that it leaves. */
static void
leave_position (OrderlyMcShift *shift)
{
  OrderlyMcWork *work = &shift->work;

  if (orderly_mc_has_trait (shift->element, ORDERLY_MC_TRAIT_BATTERY) && work->prepared)
    {
      work->prepared = FALSE;
      ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_BATTERY_MOVED, { 0 });
    }
  if (work->completed == ORDERLY_MC_PREPARE_HMG)
    work->completed = ORDERLY_MC_NO_ACTION;
  work->concealment = ORDERLY_MC_UNCONCEALED;
  work->bombardment = ORDERLY_MC_NO_BOMBARDMENT;
  work->zone = NULL;
  work->zone_range = work->zone_arc = 0;
  work->is_indoors = FALSE;
  work->structure = ORDERLY_MC_NO_STRUCTURE;
}

static void
move (OrderlyMcShift *shift)
{
  if (shift->work.is_indoors)
    ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_BOG_CHECK, { 0 });
  leave_position (shift);
}

/* §52, §54, §58. */
static void
shoot (OrderlyMcShift *shift)
{
  OrderlyMcWork *work = &shift->work;

  work->unloaded = orderly_mc_has_trait (shift->element, ORDERLY_MC_TRAIT_VERY_HEAVY);
  if (orderly_mc_has_trait (shift->element, ORDERLY_MC_TRAIT_BATTERY) && !work->prepared)
    ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_DIRECT_ONLY, { 0 });
  if (work->bombardment != ORDERLY_MC_BOMBARDMENT_READY
      && work->bombardment != ORDERLY_MC_BOMBARDING)
    return;

  work->bombardment = ORDERLY_MC_BOMBARDING;
  work->bombardment_steps++;
  ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_BOMBARDED,
                        ORDERLY_NUMBER (work->bombardment_steps));
  if (work->bombardment_steps >= shift->house->bombardment_rounds)
    {
      work->bombardment = ORDERLY_MC_RECOVERING;
      work->bombardment_steps = 0;
    }
}

/* §45. */
static void
preserve_itself (OrderlyMcShift *shift, OrderlyMcResponse response)
{
  if (response == ORDERLY_MC_FALL_BACK || shift->work.task == ORDERLY_MC_SELF_PRESERVATION)
    {
      move (shift);
      work_at (shift, ORDERLY_MC_SELF_PRESERVATION, NULL, 0, TRUE);
    }
  else
    shift->work.unloaded = orderly_mc_has_trait (shift->element, ORDERLY_MC_TRAIT_VERY_HEAVY);
}

static void
take_effect (OrderlyMcShift *shift, OrderlyMcAction action, const OrderlyMcDetails *details)
{
  const OrderlyMcScenario *house = shift->house;
  OrderlyMcWork *work = &shift->work;

  switch (action)
    {
    case ORDERLY_MC_MOVE:
      move (shift);
      break;
    case ORDERLY_MC_SHOOT:
      shoot (shift);
      break;
    case ORDERLY_MC_OVERWATCH:
      if (work->concealment == ORDERLY_MC_UNCONCEALED)
        break;
      work->concealment = ORDERLY_MC_CONCEALED;
      ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_CONCEALED, { 0 });
      break;
    case ORDERLY_MC_SELF_PRESERVATION:
      preserve_itself (shift, details->response);
      break;
    case ORDERLY_MC_CONCEAL:
      work->concealment = MAX (work->concealment, ORDERLY_MC_POSITION_PREPARED);
      orderly_mc_shift_complete_at_once (shift, action);
      break;
    case ORDERLY_MC_PREPARE_BATTERY:
      work_at (shift, action, NULL, house->battery_bounds, TRUE);
      break;
    case ORDERLY_MC_PREPARE_BOMBARDMENT:
      work->bombardment = ORDERLY_MC_NO_BOMBARDMENT;
      work_at (shift, action, details->target,
               MAX (house->bombardment_bounds, work->prepared ? 0 : house->battery_bounds), TRUE);
      break;
    case ORDERLY_MC_PREPARE_HMG:
      work->zone = details->zone;
      work->zone_range = details->range > 0 ? details->range : house->hmg_range;
      work->zone_arc = details->arc > 0 ? details->arc : house->hmg_arc;
      orderly_mc_shift_complete_at_once (shift, action);
      break;
    case ORDERLY_MC_RELOAD:
      work->unloaded = FALSE;
      orderly_mc_shift_complete_at_once (shift, action);
      break;
    case ORDERLY_MC_ENTER_BUILDING:
      leave_position (shift);
      work->is_indoors = TRUE;
      work->structure = details->structure;
      orderly_mc_shift_complete_at_once (shift, action);
      break;
    case ORDERLY_MC_DEMOLISH:
      work_at (shift, action, details->target, house->demolition_actions, FALSE);
      break;
    case ORDERLY_MC_REFUEL:
      work_at (shift, action, NULL, house->refuel_bounds, TRUE);
      break;
    case ORDERLY_MC_SPECIAL:
      work_at (shift, action, details->name, MAX (1, details->actions + details->bounds),
               details->bounds > 0);
      break;
    default:
      break;
    }
}

/* For an action that has just been put in its slot. */
void
orderly_mc_do_work (OrderlyGame *game, const OrderlyElement *element, OrderlyMcAction action,
                    const OrderlyMcDetails *details)
{
  OrderlyMcShift shift = orderly_mc_shift_begin (game, element);
  gboolean only_pauses = action == ORDERLY_MC_COMMUNICATE && shift.work.task != ORDERLY_MC_DEMOLISH;

  orderly_mc_shift_break_demolition_at (&shift, ORDERLY_MC_FIRST_SLOT);
  if (!only_pauses && !continues (&shift.work, action, details))
    orderly_mc_shift_abandon (&shift);
  if (!orderly_mc_element (element)->overwatch)
    shift.work.concealment = MIN (shift.work.concealment, ORDERLY_MC_POSITION_PREPARED);
  take_effect (&shift, action, details);
  orderly_mc_shift_end (&shift);
}

void
orderly_mc_take_back_work (OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  if (own->has_worked)
    orderly_mc_store_work (game, element, &own->work, &own->had_work);
  ORDERLY_SET (game, own, has_worked, FALSE);
}

static void
suffer (OrderlyMcWork *work, OrderlyMcMarker marker)
{
  if (marker == ORDERLY_MC_MARK_DESTROYED || work->task == ORDERLY_MC_DEMOLISH)
    orderly_mc_drop_task (work);
  work->concealment = MIN (work->concealment, ORDERLY_MC_POSITION_PREPARED);
}

/* §41, §61. For an element just suppressed or destroyed. Taking its actions back does not undo
 * this. */
void
orderly_mc_interrupt_work (OrderlyGame *game, const OrderlyElement *element, OrderlyMcMarker marker)
{
  const OrderlyMcElement *own = orderly_mc_element (element);
  OrderlyMcShift shift = orderly_mc_shift_begin (game, element);
  OrderlyMcWork before = own->had_work;

  if (shift.work.task == ORDERLY_MC_DEMOLISH)
    orderly_mc_shift_abandon (&shift);
  suffer (&shift.work, marker);
  suffer (&before, marker);
  orderly_mc_store_work (game, element, &own->work, &shift.work);
  orderly_mc_store_work (game, element, &own->had_work, &before);
}

static gboolean
stop (OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);
  OrderlyMcShift shift = orderly_mc_shift_begin (game, element);
  OrderlyMcWork before = own->had_work;

  if (shift.work.task == ORDERLY_MC_NO_ACTION)
    return FALSE;

  orderly_mc_shift_abandon (&shift);
  orderly_mc_drop_task (&before);
  orderly_mc_store_work (game, element, &own->work, &shift.work);
  orderly_mc_store_work (game, element, &own->had_work, &before);
  return TRUE;
}

/* Ends a task or a retreat, at no cost in actions. */
gboolean
orderly_mc_run_stop (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, "thing");
  gboolean has_stopped = FALSE;

  ORDERLY_FOR_EACH_ELEMENT (element, orderly_thing_get_unit (thing))
    if (thing == &element->thing || thing == &element->unit->thing)
      has_stopped |= stop (call->game, element);
  return has_stopped
         || orderly_reject (call->error, _ ("%s has no task or retreat to stop"),
                            orderly_thing_get_label (thing));
}
