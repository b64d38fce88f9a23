#include "orderly-mc-work.h"

#include "orderly-mc-events.h"
#include "orderly-mc-slots.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_responses[] = {
  [ORDERLY_MC_RETURN_FIRE] = { "fire", N_ ("Fire back") },
  [ORDERLY_MC_FALL_BACK] = { "retreat", N_ ("Retreat") },
  { NULL },
};

/* One change to an element's work. Its steps alter the copy, which is then stored whole. */
typedef struct
{
  OrderlyGame *game;
  const OrderlyElement *element;
  const OrderlyMcScenario *house;
  OrderlyMcWork work;
} Shift;

/* The element's name is the event's first argument. Give { 0 } if it has no other. */
#define LOG(shift, code, ...)                                                                      \
  ORDERLY_MC_LOG ((shift)->game, code, (shift)->element->unit, ORDERLY_NAME ((shift)->element),    \
                  __VA_ARGS__)

/* Stores the work, and what it goes back to if the element's actions are taken back. */
static void
store (const Shift *shift, const OrderlyMcWork *before)
{
  const OrderlyMcElement *own = orderly_mc_element (shift->element);
  const OrderlyRecord *record = &shift->element->thing.record;

  orderly_game_set_members (shift->game, record, &own->had_work, before, sizeof *before);
  orderly_game_set_members (shift->game, record, &own->work, &shift->work, sizeof shift->work);
}

static Shift
begin_shift (OrderlyGame *game, const OrderlyElement *element)
{
  return (Shift){ game, element, orderly_mc_scenario (game), *orderly_mc_work (element) };
}

static void
end_shift (const Shift *shift)
{
  const OrderlyMcElement *own = orderly_mc_element (shift->element);

  store (shift, own->has_worked ? &own->had_work : &own->work);
  ORDERLY_SET (shift->game, own, has_worked, TRUE);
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

static void
drop_task (OrderlyMcWork *work)
{
  work->task = ORDERLY_MC_NO_ACTION;
  work->is_in_bounds = FALSE;
  work->steps_done = work->steps_needed = 0;
}

static void
complete (Shift *shift, OrderlyMcAction action)
{
  OrderlyEvent event;

  drop_task (&shift->work);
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

static void
complete_at_once (Shift *shift, OrderlyMcAction action)
{
  shift->work.subject = NULL;
  complete (shift, action);
}

static void
abandon (Shift *shift)
{
  if (shift->work.task == ORDERLY_MC_NO_ACTION)
    return;

  LOG (shift, ORDERLY_MC_EVENT_TASK_ABANDONED, ORDERLY_CHOICE (shift->work.task));
  drop_task (&shift->work);
  shift->work.subject = NULL;
}

static void
advance (Shift *shift)
{
  OrderlyMcWork *work = &shift->work;

  if (work->task == ORDERLY_MC_SELF_PRESERVATION)
    LOG (shift, ORDERLY_MC_EVENT_FALLING_BACK, { 0 });
  else if (++work->steps_done >= work->steps_needed)
    complete (shift, work->task);
  else
    LOG (shift, ORDERLY_MC_EVENT_TASK_ADVANCED, ORDERLY_CHOICE (work->task),
         ORDERLY_NUMBER (work->steps_done), ORDERLY_NUMBER (work->steps_needed));
}

/* §61. A message may have put a Communicate between its demolition actions. */
static void
break_demolition_at (Shift *shift, OrderlyMcSlot slot)
{
  if (shift->work.task == ORDERLY_MC_DEMOLISH
      && orderly_mc_element (shift->element)->actions[slot] == ORDERLY_MC_COMMUNICATE)
    abandon (shift);
}

/* Actions */

/* Begins @task unless it is under way, and takes one step. */
static void
work_at (Shift *shift, OrderlyMcAction task, const char *subject, int steps, gboolean is_in_bounds)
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
  advance (shift);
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
leave_position (Shift *shift)
{
  OrderlyMcWork *work = &shift->work;

  if (orderly_mc_has_trait (shift->element, ORDERLY_MC_TRAIT_BATTERY) && work->prepared)
    {
      work->prepared = FALSE;
      LOG (shift, ORDERLY_MC_EVENT_BATTERY_MOVED, { 0 });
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
move (Shift *shift)
{
  if (shift->work.is_indoors)
    LOG (shift, ORDERLY_MC_EVENT_BOG_CHECK, { 0 });
  leave_position (shift);
}

/* §52, §54, §58. */
static void
shoot (Shift *shift)
{
  OrderlyMcWork *work = &shift->work;

  work->unloaded = orderly_mc_has_trait (shift->element, ORDERLY_MC_TRAIT_VERY_HEAVY);
  if (orderly_mc_has_trait (shift->element, ORDERLY_MC_TRAIT_BATTERY) && !work->prepared)
    LOG (shift, ORDERLY_MC_EVENT_DIRECT_ONLY, { 0 });
  if (work->bombardment != ORDERLY_MC_BOMBARDMENT_READY
      && work->bombardment != ORDERLY_MC_BOMBARDING)
    return;

  work->bombardment = ORDERLY_MC_BOMBARDING;
  work->bombardment_steps++;
  LOG (shift, ORDERLY_MC_EVENT_BOMBARDED, ORDERLY_NUMBER (work->bombardment_steps));
  if (work->bombardment_steps >= shift->house->bombardment_rounds)
    {
      work->bombardment = ORDERLY_MC_RECOVERING;
      work->bombardment_steps = 0;
    }
}

/* §45. */
static void
preserve_itself (Shift *shift, OrderlyMcResponse response)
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
take_effect (Shift *shift, OrderlyMcAction action, const OrderlyMcDetails *details)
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
      LOG (shift, ORDERLY_MC_EVENT_CONCEALED, { 0 });
      break;
    case ORDERLY_MC_SELF_PRESERVATION:
      preserve_itself (shift, details->response);
      break;
    case ORDERLY_MC_CONCEAL:
      work->concealment = MAX (work->concealment, ORDERLY_MC_POSITION_PREPARED);
      complete_at_once (shift, action);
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
      complete_at_once (shift, action);
      break;
    case ORDERLY_MC_RELOAD:
      work->unloaded = FALSE;
      complete_at_once (shift, action);
      break;
    case ORDERLY_MC_ENTER_BUILDING:
      leave_position (shift);
      work->is_indoors = TRUE;
      work->structure = details->structure;
      complete_at_once (shift, action);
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
  Shift shift = begin_shift (game, element);
  gboolean only_pauses = action == ORDERLY_MC_COMMUNICATE && shift.work.task != ORDERLY_MC_DEMOLISH;

  break_demolition_at (&shift, ORDERLY_MC_FIRST_SLOT);
  if (!only_pauses && !continues (&shift.work, action, details))
    abandon (&shift);
  if (!orderly_mc_element (element)->overwatch)
    shift.work.concealment = MIN (shift.work.concealment, ORDERLY_MC_POSITION_PREPARED);
  take_effect (&shift, action, details);
  end_shift (&shift);
}

void
orderly_mc_take_back_work (OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  if (own->has_worked)
    orderly_game_set_members (game, &element->thing.record, &own->work, &own->had_work,
                              sizeof own->work);
  ORDERLY_SET (game, own, has_worked, FALSE);
}

static void
suffer (OrderlyMcWork *work, OrderlyMcMarker marker)
{
  if (marker == ORDERLY_MC_MARK_DESTROYED || work->task == ORDERLY_MC_DEMOLISH)
    drop_task (work);
  work->concealment = MIN (work->concealment, ORDERLY_MC_POSITION_PREPARED);
}

/* §41, §61. For an element just suppressed or destroyed. Taking its actions back does not undo
 * this. */
void
orderly_mc_interrupt_work (OrderlyGame *game, const OrderlyElement *element, OrderlyMcMarker marker)
{
  Shift shift = begin_shift (game, element);
  OrderlyMcWork before = orderly_mc_element (element)->had_work;

  if (shift.work.task == ORDERLY_MC_DEMOLISH)
    abandon (&shift);
  suffer (&shift.work, marker);
  suffer (&before, marker);
  store (&shift, &before);
}

static gboolean
stop (OrderlyGame *game, const OrderlyElement *element)
{
  Shift shift = begin_shift (game, element);
  OrderlyMcWork before = orderly_mc_element (element)->had_work;

  if (shift.work.task == ORDERLY_MC_NO_ACTION)
    return FALSE;

  abandon (&shift);
  drop_task (&before);
  store (&shift, &before);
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

/* Carrying on, with no word from the umpire */

static void
spend_slot (const Shift *shift, OrderlyMcSlot slot)
{
  ORDERLY_SET (shift->game, orderly_mc_element (shift->element), actions[slot], shift->work.task);
}

static void
carry_on_by_bound (Shift *shift)
{
  const OrderlyElement *element = shift->element;
  const OrderlyMcAction *taken = orderly_mc_element (element)->actions;
  OrderlyMcAction task = shift->work.task;

  if (taken[ORDERLY_MC_FIRST_SLOT] == task)
    return;
  if (task != ORDERLY_MC_SELF_PRESERVATION
      && (orderly_mc_has_acted (element)
          || orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)
          || (task == ORDERLY_MC_REFUEL && orderly_mc_is_hot (element->unit))))
    {
      LOG (shift, ORDERLY_MC_EVENT_TASK_DELAYED, ORDERLY_CHOICE (task));
      return;
    }

  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    if (taken[slot] == ORDERLY_MC_NO_ACTION)
      spend_slot (shift, slot);
  advance (shift);
}

static void
carry_on_by_action (Shift *shift)
{
  const OrderlyElement *element = shift->element;
  const OrderlyMcAction *taken = orderly_mc_element (element)->actions;
  gboolean has_talked_last =
      orderly_mc_is_hot (element->unit) && taken[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_COMMUNICATE;

  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    {
      if (slot == ORDERLY_MC_SECOND_SLOT || taken[ORDERLY_MC_SECOND_SLOT] != ORDERLY_MC_DEMOLISH)
        break_demolition_at (shift, slot);
      if (shift->work.task == ORDERLY_MC_NO_ACTION || taken[slot] != ORDERLY_MC_NO_ACTION
          || has_talked_last
          || (orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)
              && orderly_mc_has_acted (element)))
        continue;
      spend_slot (shift, slot);
      advance (shift);
    }
}

/* §54. A bound with no round of fire ends the bombardment, and counts towards recovery. */
static void
recover (Shift *shift)
{
  OrderlyMcWork *work = &shift->work;

  if (work->bombardment < ORDERLY_MC_BOMBARDING
      || orderly_mc_element (shift->element)->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_SHOOT)
    return;

  work->bombardment_steps =
      work->bombardment == ORDERLY_MC_BOMBARDING ? 1 : work->bombardment_steps + 1;
  work->bombardment = ORDERLY_MC_RECOVERING;
  if (work->bombardment_steps < shift->house->recovery_bounds)
    return;
  work->bombardment = ORDERLY_MC_NO_BOMBARDMENT;
  LOG (shift, ORDERLY_MC_EVENT_BOMBARDMENT_OVER, { 0 });
}

static void
carry_on (OrderlyGame *game, const OrderlyElement *element)
{
  Shift shift = begin_shift (game, element);

  recover (&shift);
  if (shift.work.is_in_bounds)
    carry_on_by_bound (&shift);
  else if (shift.work.task != ORDERLY_MC_NO_ACTION)
    carry_on_by_action (&shift);
  end_shift (&shift);
}

/* As a group finishes, each task under way takes the slots that are left, so that only a change of
 * mind has to be entered. */
void
orderly_mc_carry_on (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_alive (element)
        && (orderly_mc_work (element)->task != ORDERLY_MC_NO_ACTION
            || orderly_mc_work (element)->bombardment >= ORDERLY_MC_BOMBARDING))
      carry_on (game, element);
}
