#include "orderly-cwb-artillery.h"

#include "orderly-cwb-activation.h"
#include "orderly-cwb-chain.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"

#include <glib/gi18n.h>

#define REFUSE(call, ...) orderly_call_refuse (call, ORDERLY_CWB_RULE_ARTILLERY, __VA_ARGS__)

typedef enum
{
  MAY_JOIN,
  NOBODY_ACTS,
  NOT_ON_MAP,
  HAS_ACTED,
  OTHER_COMMAND,
  WHOLE_UNDER_LA,
  NOT_WITH_GUNS,
  SECOND_BATTERY,
} Verdict;

/* On whether @thing, a battery or a whole unit, may act with whoever is acting. */
static Verdict
judge (const OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (game);
  const OrderlyUnit *active = scenario->active;
  const OrderlyElement *battery = orderly_thing_as_element (thing);
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);
  gboolean is_divisional = orderly_cwb_get_artillery (unit) == ORDERLY_CWB_DIVISIONAL_ARTILLERY;

  if (!orderly_cwb_is_on_map (game, unit))
    return NOT_ON_MAP;
  if (battery != NULL ? orderly_cwb_element (battery)->acted : !orderly_cwb_is_waiting (game, unit))
    return HAS_ACTED;
  if (active == NULL)
    return NOBODY_ACTS;
  if (!orderly_cwb_may_borrow_chit (unit, active)
      && !(is_divisional && orderly_cwb_get_chit (active) != NULL
           && orderly_cwb_acts_on_chit (unit, orderly_cwb_get_chit (active))))
    return OTHER_COMMAND;
  if (orderly_cwb_get_level (unit) != ORDERLY_CWB_LIMITED)
    return MAY_JOIN;
  if (battery == NULL)
    return WHOLE_UNDER_LA;
  if (orderly_cwb_get_artillery (active) != ORDERLY_CWB_NO_ARTILLERY)
    return NOT_WITH_GUNS;
  return scenario->has_battery ? SECOND_BATTERY : MAY_JOIN;
}

static gboolean
is_battery_or_brigade (const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);

  return element != NULL ? orderly_cwb_is_battery (element)
                         : orderly_cwb_is_brigade (orderly_thing_as_unit (thing));
}

gboolean
orderly_cwb_can_join (const OrderlyGame *game, const OrderlyThing *thing)
{
  return is_battery_or_brigade (thing) && judge (game, thing) == MAY_JOIN;
}

static gboolean
check_joining (OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlyUnit *active = orderly_cwb_scenario (call->game)->active;

  switch (judge (call->game, thing))
    {
    case NOT_ON_MAP:
      return REFUSE (call, _ ("%s does not enter the map until turn %d"), thing->name,
                     orderly_cwb_get_arrival (orderly_thing_get_unit (thing)));
    case HAS_ACTED:
      return REFUSE (call, _ ("%s has acted this turn, and may not act twice"), thing->name);
    case NOBODY_ACTS:
      return REFUSE (call, _ ("No division or brigade is acting for %s to join"), thing->name);
    case OTHER_COMMAND:
      return REFUSE (
          call, _ ("%s is not among the corps troops or divisional artillery that serve with %s"),
          thing->name, orderly_cwb_name_openly (active));
    case WHOLE_UNDER_LA:
      return REFUSE (call,
                     _ ("Under limited acceptance only one battery may join a brigade. To act as a "
                        "whole, %s must be named on a draw"),
                     thing->name);
    case NOT_WITH_GUNS:
      return REFUSE (call, _ ("A battery joins a brigade, and %s is artillery"),
                     orderly_cwb_name_openly (active));
    case SECOND_BATTERY:
      return REFUSE (
          call, _ ("A battery has already joined %s, and under limited acceptance only one may"),
          orderly_cwb_name_openly (active));
    default:
      return TRUE;
    }
}

static gboolean
join (OrderlyCall *call, const OrderlyThing *thing)
{
  OrderlyGame *game = call->game;
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (game);
  const OrderlyElement *battery = orderly_thing_as_element (thing);
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);

  if (!is_battery_or_brigade (thing))
    return orderly_reject (call->error, _ ("%s is not a battery, a unit of batteries or a brigade"),
                           thing->name);
  if (!check_joining (call, thing))
    return FALSE;

  if (scenario->active != NULL && scenario->active->side == unit->side)
    ORDERLY_CWB_LOG (game, JOINED, unit, ORDERLY_NAME (thing), ORDERLY_NAME (scenario->active));
  else
    ORDERLY_CWB_LOG (game, ACTIVATED, unit, ORDERLY_NAME (thing));
  ORDERLY_SET (game, scenario, has_battery, TRUE);
  if (battery != NULL)
    ORDERLY_SET (game, orderly_cwb_element (battery), acted, TRUE);
  if (battery == NULL || orderly_cwb_count_fresh_batteries (unit) == 0)
    orderly_cwb_mark_activated (game, unit);
  return TRUE;
}

/* A battery may be named with the brigade. */
gboolean
orderly_cwb_run_activate (OrderlyCall *call)
{
  const OrderlyElement *battery = orderly_call_get_element (call, "battery");

  return orderly_cwb_activate (call, orderly_call_get_unit (call, "brigade"))
         && (battery == NULL || join (call, &battery->thing));
}

gboolean
orderly_cwb_run_join (OrderlyCall *call)
{
  g_autoptr (GPtrArray) things = orderly_call_get_things (call, "things");

  if (!orderly_cwb_check_phase (call, ORDERLY_CWB_ACTIVATION))
    return FALSE;

  for (guint i = 0; i < things->len; i++)
    if (!join (call, things->pdata[i]))
      return FALSE;
  return TRUE;
}

/* No attachment leads on to another, so the chain of command can have no loop. */
gboolean
orderly_cwb_attachment_is_sound (const OrderlyUnit *unit)
{
  const OrderlyUnit *corps = orderly_cwb_unit (unit)->attached_to;

  if (corps == NULL)
    return TRUE;
  for (const OrderlyUnit *above = corps; above != NULL; above = above->parent)
    if (orderly_cwb_unit (above)->attached_to != NULL)
      return FALSE;
  return !corps->thing.removed && corps->side == unit->side;
}

/* Whether it can trace command radius is for the umpire to see on the map. */
gboolean
orderly_cwb_run_attach (OrderlyCall *call)
{
  const OrderlyUnit *corps = orderly_call_get_unit (call, "corps");
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");

  if (unit->side != corps->side)
    return orderly_reject (call->error, _ ("%s and %s are on different sides"), unit->thing.name,
                           corps->thing.name);

  ORDERLY_SET (call->game, orderly_cwb_unit (unit), attached_to, corps);
  if (!orderly_cwb_attachment_is_sound (unit))
    return orderly_reject (call->error,
                           _ ("%s cannot be attached to itself, or to a unit that is below it or "
                              "is attached elsewhere"),
                           unit->thing.name);
  if ((orderly_cwb_get_artillery (unit) != ORDERLY_CWB_RESERVE_ARTILLERY
       && !REFUSE (call,
                   _ ("Only reserve artillery may be attached to a corps, and %s is not that"),
                   unit->thing.name))
      || (!orderly_cwb_is_corps (corps)
          && !REFUSE (call, _ ("Reserve artillery is attached to a corps, and %s is not one"),
                      corps->thing.name))
      || (orderly_cwb_scenario (call->game)->phase != ORDERLY_CWB_COMMAND
          && !REFUSE (
              call,
              _ ("Reserve artillery is attached at the start of a turn, in the command phase")))
      || ((!orderly_cwb_is_on_map (call->game, unit) || !orderly_cwb_is_on_map (call->game, corps))
          && !REFUSE (call, _ ("%s and %s must both be on the map to trace command radius"),
                      unit->thing.name, corps->thing.name)))
    return FALSE;

  ORDERLY_CWB_LOG (call->game, ATTACHED, unit, ORDERLY_NAME (unit), ORDERLY_NAME (corps));
  return TRUE;
}

gboolean
orderly_cwb_run_detach (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");

  if (orderly_cwb_unit (unit)->attached_to == NULL)
    return orderly_reject (call->error, _ ("%s is not attached to a corps"), unit->thing.name);
  if (orderly_cwb_scenario (call->game)->phase != ORDERLY_CWB_COMMAND
      && !REFUSE (call, _ ("%s serves with its corps until the end of the turn"), unit->thing.name))
    return FALSE;

  ORDERLY_SET (call->game, orderly_cwb_unit (unit), attached_to, NULL);
  ORDERLY_CWB_LOG_UNIT (call->game, DETACHED, unit);
  return TRUE;
}
