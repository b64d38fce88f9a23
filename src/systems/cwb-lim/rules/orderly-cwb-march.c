#include "orderly-cwb-march.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"

#include <glib/gi18n.h>

#define REFUSE(call, ...) orderly_call_refuse (call, ORDERLY_CWB_RULE_MOVEMENT, __VA_ARGS__)

const OrderlyChoice orderly_cwb_stops[] = {
  [ORDERLY_CWB_STOP_IN_RANGE] = { "in-range", N_ ("A reinforcement in command range") },
  [ORDERLY_CWB_STOP_OUT_OF_RANGE] = { "out-of-range", N_ ("A reinforcement out of command range") },
  { NULL },
};

/* Whether it is on the map with a simple order of its own. */
gboolean
orderly_cwb_leads_march (const OrderlyGame *game, const OrderlyUnit *unit)
{
  return orderly_cwb_is_marching (unit) && orderly_cwb_get_order (unit)->to == unit
         && orderly_cwb_is_on_map (game, unit);
}

/* Whether it is a leader or a wagon that may still move this turn. */
gboolean
orderly_cwb_can_move (const OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyCwbElement *own = orderly_cwb_element (element);

  return own->role != ORDERLY_CWB_TROOPS && !own->captured && !own->acted
         && orderly_cwb_is_on_map (game, element->unit);
}

static gboolean
check_on_map (OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);

  return orderly_cwb_is_on_map (call->game, unit)
         || REFUSE (call, _ ("%s does not enter the map until turn %d"), thing->name,
                    orderly_cwb_get_arrival (unit));
}

static gboolean
move_element (OrderlyCall *call, const OrderlyElement *element)
{
  const OrderlyCwbElement *own = orderly_cwb_element (element);
  OrderlyCwbPhase phase = orderly_cwb_scenario (call->game)->phase;
  const char *name = element->thing.name;

  if (own->role == ORDERLY_CWB_TROOPS)
    return orderly_reject (call->error,
                           _ ("%s is not a leader or a wagon, and moves with its unit"), name);
  if ((own->captured && !REFUSE (call, _ ("%s has been captured"), name))
      || (own->role == ORDERLY_CWB_WAGON && phase != ORDERLY_CWB_ADMINISTRATION
          && !REFUSE (call, _ ("Wagons move in the administration phase")))
      || (phase == ORDERLY_CWB_COMMAND
          && !REFUSE (call, _ ("Leaders move in the activation phase or the administration phase")))
      || (own->acted && !REFUSE (call, _ ("%s has already moved this turn"), name)))
    return FALSE;

  ORDERLY_SET (call->game, own, acted, TRUE);
  return TRUE;
}

static gboolean
move_unit (OrderlyCall *call, const OrderlyUnit *formation)
{
  const OrderlyCwbUnit *own = orderly_cwb_unit (formation);
  const char *name = formation->thing.name;

  if (!orderly_cwb_check_phase (call, ORDERLY_CWB_ADMINISTRATION)
      || (!orderly_cwb_is_marching (formation)
          && !orderly_call_refuse (call, ORDERLY_CWB_RULE_SIMPLE,
                                   _ ("%s has no committed simple order to move under"), name))
      || ((own->moved || own->activated)
          && !REFUSE (call, _ ("%s has already moved this turn"), name)))
    return FALSE;

  ORDERLY_FOR_EACH_UNIT (unit, call->game)
    if (orderly_cwb_is_on_map (call->game, unit)
        && orderly_cwb_get_order (unit) == orderly_cwb_get_order (formation)
        && (orderly_unit_is_within (unit, formation)
            || orderly_cwb_unit (unit)->attached_to == formation))
      ORDERLY_SET (call->game, orderly_cwb_unit (unit), moved, TRUE);
  return TRUE;
}

gboolean
orderly_cwb_run_move (OrderlyCall *call)
{
  g_autoptr (GPtrArray) things = orderly_call_get_things (call, "things");

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      const OrderlyUnit *unit = orderly_thing_as_unit (thing);

      if (!check_on_map (call, thing)
          || !(unit != NULL ? move_unit (call, unit)
                            : move_element (call, orderly_thing_as_element (thing))))
        return FALSE;
      ORDERLY_CWB_LOG (call->game, MOVED, orderly_thing_get_unit (thing), ORDERLY_NAME (thing));
    }
  return TRUE;
}

/* §1.2 A. */
static gboolean
rejoin (OrderlyCall *call, const OrderlyUnit *unit)
{
  if (unit->parent == NULL)
    return orderly_reject (call->error, _ ("%s has no higher command to come under"),
                           unit->thing.name);

  ORDERLY_SET (call->game, orderly_cwb_unit (unit), halt, ORDERLY_CWB_NOT_HALTED);
  ORDERLY_CWB_LOG (call->game, REJOINED, unit, ORDERLY_NAME (unit), ORDERLY_NAME (unit->parent));
  orderly_cwb_cup_add_chits (call->game, unit);
  return TRUE;
}

/* §1.2. Its own order counts as fulfilled. If the order is its superior's, the rest march on. */
gboolean
orderly_cwb_run_stop (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
  gboolean is_reinforcement = orderly_call_has (call, "range");
  int stop = orderly_call_get (call, "range")->number;

  if (!check_on_map (call, &unit->thing)
      || (!orderly_cwb_is_marching (unit)
          && !orderly_call_refuse (
              call, ORDERLY_CWB_RULE_SIMPLE,
              _ ("%s has no committed simple order, and only that stops 10 hexes from the enemy"),
              unit->thing.name)))
    return FALSE;

  if (own->order != NULL)
    orderly_cwb_order_stop (call->game, own->order);
  if (is_reinforcement && stop == ORDERLY_CWB_STOP_IN_RANGE)
    return rejoin (call, unit);

  ORDERLY_SET (call->game, own, attached_to, NULL);
  ORDERLY_SET (call->game, own, halt,
               is_reinforcement ? ORDERLY_CWB_OUT_OF_RANGE : ORDERLY_CWB_STOPPED);
  if (is_reinforcement)
    ORDERLY_CWB_LOG_UNIT (call->game, HALTED, unit);
  else
    ORDERLY_CWB_LOG_UNIT (call->game, STOPPED, unit);
  return TRUE;
}

gboolean
orderly_cwb_run_rejoin (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");

  if (orderly_cwb_unit (unit)->halt == ORDERLY_CWB_NOT_HALTED)
    return orderly_reject (call->error, _ ("%s is not halted"), unit->thing.name);
  if (orderly_cwb_unit (unit)->halt == ORDERLY_CWB_STOPPED
      && !orderly_call_refuse (call, ORDERLY_CWB_RULE_SIMPLE,
                               _ ("%s did not stop as a reinforcement, and must await new orders"),
                               unit->thing.name))
    return FALSE;
  return rejoin (call, unit);
}

gboolean
orderly_cwb_run_capture (OrderlyCall *call)
{
  const OrderlyElement *wagon = orderly_call_get_element (call, "wagon");

  if (orderly_cwb_element (wagon)->captured)
    return orderly_reject (call->error, _ ("%s has been captured"), wagon->thing.name);
  if (!check_on_map (call, &wagon->thing)
      || (orderly_cwb_element (wagon)->role != ORDERLY_CWB_WAGON
          && !REFUSE (
              call,
              _ ("%s is not a supply wagon, and only those are captured by entering their hex"),
              wagon->thing.name)))
    return FALSE;

  ORDERLY_SET (call->game, orderly_cwb_element (wagon), captured, TRUE);
  ORDERLY_CWB_LOG (call->game, CAPTURED, wagon->unit, ORDERLY_NAME (wagon));
  return TRUE;
}
