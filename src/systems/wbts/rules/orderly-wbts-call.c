#include "orderly-wbts-call.h"

#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

static gboolean
need_leader (const OrderlyCall *call, const OrderlyThing *thing)
{
  if (orderly_thing_as_unit (thing) != NULL)
    return orderly_reject (call->error, _ ("%s has no leader"), thing->name);
  return orderly_wbts_as_leader (thing) != NULL
         || orderly_reject (call->error, _ ("%s is not a leader"), thing->name);
}

/* A leader in play, who may be @named by his HQ. Under `force` it may be a leaderless HQ. */
const OrderlyThing *
orderly_wbts_need_head (OrderlyCall *call, const OrderlyThing *named)
{
  const OrderlyThing *head = orderly_wbts_get_head (named);

  if (!orderly_wbts_need_on_map (call, named))
    return NULL;
  if (orderly_thing_as_unit (head) == NULL)
    return need_leader (call, head) ? head : NULL;
  if (!orderly_call_refuse (
          call, ORDERLY_WBTS_ON_POSTS,
          _ ("%s has no leader, so it moves only by a chit point and never attacks"), head->name))
    return NULL;
  return head;
}

/* He may be named by his HQ, and need not be on the map. */
const OrderlyElement *
orderly_wbts_get_named_leader (const OrderlyCall *call)
{
  const OrderlyThing *head = orderly_wbts_get_head (orderly_call_get_thing (call, "leader"));

  return need_leader (call, head) ? orderly_wbts_as_leader (head) : NULL;
}

OrderlyWbtsSight
orderly_wbts_get_sight (const OrderlyCall *call)
{
  return orderly_call_is_neutral (call) ? ORDERLY_WBTS_SEES_ALL : ORDERLY_WBTS_SEES_COUNTERS;
}

gboolean
orderly_wbts_need_on_map (const OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (thing);

  if (leader != NULL && orderly_wbts_element (leader)->fate != ORDERLY_WBTS_UNHURT)
    return orderly_reject (
        call->error, _ ("%s is out of play (%s). Use “enter” to bring him back"), thing->name,
        orderly_choice_get_label (orderly_wbts_fates, orderly_wbts_element (leader)->fate));
  return orderly_wbts_is_in_play (thing)
         || orderly_reject (call->error, _ ("%s has not arrived. Use “enter” to bring it in now"),
                            thing->name);
}

gboolean
orderly_wbts_need_allies (const OrderlyCall *call, const OrderlyThing *one,
                          const OrderlyThing *other)
{
  return orderly_thing_get_side (one) == orderly_thing_get_side (other)
         || orderly_reject (call->error, _ ("%s and %s are on different sides"), one->name,
                            other->name);
}

gboolean
orderly_wbts_need_phase (OrderlyCall *call, OrderlyWbtsPhase phase)
{
  static const char *const reasons[] = {
    [ORDERLY_WBTS_STRATEGIC] =
        N_ ("That is done only in the strategic phase, which follows every fourth turn"),
    [ORDERLY_WBTS_MOVEMENT] = N_ ("That is done only in a movement phase"),
    [ORDERLY_WBTS_COMBAT] = N_ ("That is done only in a combat phase"),
  };

  return orderly_wbts_scenario (call->game)->phase == phase
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_SEQUENCE, "%s", _ (reasons[phase]));
}

gboolean
orderly_wbts_need_phasing (OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlySide *side = orderly_game_get_scenario (call->game)->side;

  return orderly_thing_get_side (thing) == side
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_SEQUENCE,
                                 _ ("%s must wait, since this phase belongs to %s"), thing->name,
                                 side->thing.name);
}

gboolean
orderly_wbts_need_activated (OrderlyCall *call, const OrderlyThing *thing,
                             OrderlyWbtsSection section)
{
  return orderly_wbts_is_activated (thing)
         || orderly_call_refuse (call, section, _ ("%s has not been activated in this phase"),
                                 thing->name);
}

gboolean
orderly_wbts_need_idle (OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlyElement *commander = orderly_wbts_counter (thing)->commanded_by;
  OrderlyWbtsSection section = orderly_wbts_scenario (call->game)->phase == ORDERLY_WBTS_COMBAT
                                   ? ORDERLY_WBTS_ON_COMBAT
                                   : ORDERLY_WBTS_ON_MOVEMENT;

  if (commander != NULL && orderly_wbts_is_in_sight (&commander->thing))
    return orderly_call_refuse (call, section,
                                _ ("%s has already been commanded by %s in this phase"),
                                thing->name, commander->thing.name);
  return !orderly_wbts_is_activated (thing)
         || orderly_call_refuse (call, section, _ ("%s has already been activated in this phase"),
                                 thing->name);
}

gboolean
orderly_wbts_need_off_roster (OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlyUnit *hq = orderly_wbts_get_roster (thing);

  return hq == NULL
         || orderly_call_refuse (
             call, ORDERLY_WBTS_ON_ROSTERS,
             _ ("%s is on the roster of %s, and acts with it until it is released"), thing->name,
             hq->thing.name);
}
