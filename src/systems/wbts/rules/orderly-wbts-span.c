#include "orderly-wbts-span.h"

#include "orderly-wbts-events.h"
#include "orderly-wbts-initiative.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

static gboolean
need_seniority (OrderlyCall *call, const OrderlyElement *leader, const OrderlyElement *other)
{
  if (orderly_wbts_get_post (leader) != ORDERLY_WBTS_ARMY)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_SPAN,
                                _ ("%s leads no army, so he cannot command another leader"),
                                leader->thing.name);
  return orderly_wbts_get_post (other) != ORDERLY_WBTS_ARMY
         || orderly_wbts_element (leader)->stars > orderly_wbts_element (other)->stars
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_SPAN,
                                 _ ("%s leads an army, and obeys only a leader with more stars"),
                                 other->thing.name);
}

/* What holds in any phase, and at any distance. */
static gboolean
need_authority (OrderlyCall *call, const OrderlyElement *leader, const OrderlyThing *head)
{
  OrderlyWbtsPost post = orderly_wbts_get_post (leader);

  if (orderly_wbts_as_leader (head) != NULL)
    return need_seniority (call, leader, orderly_wbts_as_leader (head));
  if (orderly_thing_as_unit (head) != NULL)
    return orderly_call_refuse (
        call, ORDERLY_WBTS_ON_POSTS,
        _ ("%s has no leader, so it moves only by a chit point and never attacks"), head->name);
  if (post == ORDERLY_WBTS_CORPS && orderly_wbts_is_a (head, ORDERLY_WBTS_CAVALRY))
    return orderly_call_refuse (
        call, ORDERLY_WBTS_ON_CAVALRY,
        _ ("%s is cavalry, which does not obey the leader of an infantry corps"), head->name);
  if (post == ORDERLY_WBTS_NO_HQ && orderly_wbts_is_a (head, ORDERLY_WBTS_SUPPLY))
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_SPAN,
                                _ ("%s has no HQ, so he commands only infantry and cavalry"),
                                leader->thing.name);
  return TRUE;
}

static gboolean
need_range (OrderlyCall *call, const OrderlyElement *leader, const OrderlyThing *head)
{
  const char *own = orderly_wbts_get_origin (leader);
  const char *hex = orderly_wbts_get_hex (head);
  OrderlyWbtsReach reach = orderly_wbts_get_reach (call->game, leader, hex);

  if (reach <= ORDERLY_WBTS_JUDGED)
    return TRUE;
  if (reach == ORDERLY_WBTS_BARRED)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_POSTS,
                                _ ("Command does not cross the barrier between %s and %s"), own,
                                hex);
  if (!orderly_wbts_is_in (&leader->thing, own))
    return orderly_call_refuse (
        call, ORDERLY_WBTS_ON_SPAN,
        _ ("%s is in %s, and the range of %s is measured from %s, where he was activated"),
        head->name, hex, leader->thing.name, own);
  if (orderly_wbts_get_post (leader) == ORDERLY_WBTS_NO_HQ)
    return orderly_call_refuse (
        call, ORDERLY_WBTS_ON_SPAN,
        _ ("%s is in %s, and without an HQ %s commands only in his own hex, %s"), head->name, hex,
        leader->thing.name, own);
  return orderly_call_refuse (call, ORDERLY_WBTS_ON_SPAN,
                              _ ("%s is in %s, and %s commands only in and next to %s"), head->name,
                              hex, leader->thing.name, own);
}

/* In combat he either passes his initiative on to leaders, or gathers troops for his own attack. */
static gboolean
need_part_in_attack (OrderlyCall *call, const OrderlyElement *leader, const OrderlyThing *head)
{
  const OrderlyElement *other = orderly_wbts_as_leader (head);
  OrderlyWbtsUse use = orderly_wbts_element (leader)->use;
  const char *name = leader->thing.name;

  if (orderly_wbts_is_a (head, ORDERLY_WBTS_SUPPLY))
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                _ ("%s is a supply train, and takes no part in an attack"),
                                head->name);
  if (other != NULL && orderly_wbts_get_post (other) == ORDERLY_WBTS_ARMY)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                _ ("%s leads an army, and an attack is passed on only to corps "
                                   "leaders and leaders without an HQ"),
                                head->name);
  if (use == ORDERLY_WBTS_FOUGHT)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                _ ("%s has made his attack in this phase"), name);
  if (use == ORDERLY_WBTS_GATHERING && other != NULL)
    return orderly_call_refuse (
        call, ORDERLY_WBTS_ON_COMBAT,
        _ ("%s has gathered troops for an attack of his own, so he cannot pass it on"), name);
  if (use == ORDERLY_WBTS_PASSED_ON && other == NULL)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                _ ("%s has passed his attack on, so he makes none of his own"),
                                name);
  return TRUE;
}

static gboolean
need_initiative (OrderlyCall *call, const OrderlyElement *leader)
{
  OrderlyWbtsPhase phase = orderly_wbts_scenario (call->game)->phase;

  if (phase == ORDERLY_WBTS_STRATEGIC
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_SEQUENCE,
                               _ ("Leaders give commands only in movement and combat phases")))
    return FALSE;
  return orderly_wbts_need_phasing (call, &leader->thing)
         && orderly_wbts_need_activated (call, &leader->thing,
                                         phase == ORDERLY_WBTS_COMBAT ? ORDERLY_WBTS_ON_COMBAT
                                                                      : ORDERLY_WBTS_ON_MOVEMENT);
}

static gboolean
need_obedience (OrderlyCall *call, const OrderlyElement *leader, const OrderlyThing *head)
{
  if (!orderly_wbts_need_off_roster (call, head) || !need_authority (call, leader, head)
      || !need_range (call, leader, head) || !orderly_wbts_need_idle (call, head))
    return FALSE;
  if (orderly_wbts_scenario (call->game)->phase == ORDERLY_WBTS_COMBAT
      && !need_part_in_attack (call, leader, head))
    return FALSE;
  return orderly_wbts_get_span_left (leader) > 0
         || orderly_call_refuse (
             call, ORDERLY_WBTS_ON_SPAN, _ ("%s has a span of %d, and none of it is left for %s"),
             leader->thing.name, orderly_wbts_get_ratings (leader).span, head->name);
}

/* A call that only asks. It is never forced, so the conditions leave the game alone. */
static OrderlyCall
ask (const OrderlyGame *game, GError **error)
{
  return (OrderlyCall){ .game = (OrderlyGame *)game, .error = error };
}

/* Why @head would not obey @leader even if he were activated and it were not, or NULL. */
char *
orderly_wbts_explain_disobedience (const OrderlyGame *game, const OrderlyElement *leader,
                                   const OrderlyThing *head)
{
  g_autoptr (GError) error = NULL;
  OrderlyCall call = ask (game, &error);

  return need_authority (&call, leader, head) && need_range (&call, leader, head)
             ? NULL
             : g_strdup (error->message);
}

static gboolean
is_other_counter (const OrderlyWbtsBoard *board, const OrderlyElement *leader,
                  const OrderlyThing *thing)
{
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);

  return thing != &leader->thing && orderly_thing_get_parent (thing) == &leader->side->thing
         && (hq == NULL || orderly_wbts_board_get_leader (board, hq) == NULL);
}

/* The friendly counters whose hexes are within his range, whether or not they would obey him. */
GPtrArray *
orderly_wbts_list_in_range (const OrderlyWbtsBoard *board, const OrderlyElement *leader)
{
  g_autoptr (GPtrArray) near = orderly_wbts_board_list_near (
      board, orderly_wbts_get_origin (leader), ORDERLY_WBTS_LONGEST_RANGE);
  GPtrArray *counters = g_ptr_array_new ();

  for (guint i = 0; i < near->len; i++)
    if (is_other_counter (board, leader, near->pdata[i])
        && orderly_wbts_get_reach (orderly_wbts_board_get_game (board), leader,
                                   orderly_wbts_get_hex (near->pdata[i]))
               == ORDERLY_WBTS_IN_RANGE)
      g_ptr_array_add (counters, near->pdata[i]);
  return counters;
}

static void
add_obedient (const OrderlyWbtsBoard *board, const OrderlyElement *leader, const GPtrArray *things,
              GPtrArray *subordinates)
{
  OrderlyCall call = ask (orderly_wbts_board_get_game (board), NULL);

  for (guint i = 0; i < things->len; i++)
    if (is_other_counter (board, leader, things->pdata[i])
        && need_authority (&call, leader, things->pdata[i]))
      g_ptr_array_add (subordinates, things->pdata[i]);
}

/* Those of them who would. */
GPtrArray *
orderly_wbts_list_subordinates (const OrderlyWbtsBoard *board, const OrderlyElement *leader)
{
  g_autoptr (GPtrArray) counters = orderly_wbts_list_in_range (board, leader);
  GPtrArray *subordinates = g_ptr_array_new ();

  add_obedient (board, leader, counters, subordinates);
  return subordinates;
}

/* The same, and then those whose range the players must judge. */
GPtrArray *
orderly_wbts_list_possible_subordinates (const OrderlyWbtsBoard *board,
                                         const OrderlyElement *leader)
{
  GPtrArray *subordinates = orderly_wbts_list_subordinates (board, leader);
  g_autoptr (GPtrArray) all = orderly_wbts_get_origin (leader) == NULL
                                  ? orderly_wbts_board_list_counters (board, leader->side)
                                  : NULL;

  add_obedient (board, leader, all != NULL ? all : orderly_wbts_board_get_unplaced (board),
                subordinates);
  return subordinates;
}

/* Whether the command would be accepted now. Both are on the map, and on one side. */
gboolean
orderly_wbts_can_command (const OrderlyGame *game, const OrderlyElement *leader,
                          const OrderlyThing *head)
{
  OrderlyCall call = ask (game, NULL);

  return need_initiative (&call, leader) && need_obedience (&call, leader, head);
}

/* Those whom he could command now. */
GPtrArray *
orderly_wbts_list_commandable (const OrderlyWbtsBoard *board, const OrderlyElement *leader)
{
  GPtrArray *counters =
      orderly_wbts_is_activated (&leader->thing) && orderly_wbts_get_span_left (leader) > 0
          ? orderly_wbts_list_possible_subordinates (board, leader)
          : g_ptr_array_new ();

  for (guint i = counters->len; i-- > 0;)
    if (!orderly_wbts_can_command (orderly_wbts_board_get_game (board), leader, counters->pdata[i]))
      g_ptr_array_remove_index (counters, i);
  return counters;
}

/* The leaders whom it would obey. */
GPtrArray *
orderly_wbts_list_superiors (const OrderlyGame *game, const OrderlyThing *head)
{
  GPtrArray *leaders = g_ptr_array_new ();
  OrderlyCall call = ask (game, NULL);

  ORDERLY_WBTS_FOR_EACH_LEADER (leader, orderly_thing_get_side (head))
    if (&leader->thing != head && orderly_wbts_is_in_play (&leader->thing)
        && orderly_wbts_get_reach (game, leader, orderly_wbts_get_hex (head)) <= ORDERLY_WBTS_JUDGED
        && need_authority (&call, leader, head))
      g_ptr_array_add (leaders, (OrderlyElement *)leader);
  return leaders;
}

/* Those of them who could command it now. */
GPtrArray *
orderly_wbts_list_commanders (const OrderlyGame *game, const OrderlyThing *head)
{
  GPtrArray *leaders = orderly_wbts_list_superiors (game, head);

  for (guint i = leaders->len; i-- > 0;)
    if (!orderly_wbts_can_command (game, leaders->pdata[i], head))
      g_ptr_array_remove_index (leaders, i);
  return leaders;
}

static void
use_span (OrderlyGame *game, const OrderlyElement *leader, const OrderlyThing *head)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);
  gboolean is_combat = orderly_wbts_scenario (game)->phase == ORDERLY_WBTS_COMBAT;
  gboolean passes_on = is_combat && orderly_wbts_as_leader (head) != NULL;

  ORDERLY_SET (game, own, span_used, own->span_used + 1);
  ORDERLY_WBTS_TALLY (game, own, career.commands, 1);
  if (is_combat && own->use == ORDERLY_WBTS_UNUSED)
    ORDERLY_SET (game, own, use, passes_on ? ORDERLY_WBTS_PASSED_ON : ORDERLY_WBTS_GATHERING);
  orderly_wbts_activate (game, head, ORDERLY_WBTS_BY_COMMAND, leader);
  orderly_wbts_log (game, passes_on ? ORDERLY_WBTS_EVENT_PASSED_ON : ORDERLY_WBTS_EVENT_COMMANDED,
                    &leader->thing,
                    (const OrderlyArgument[ORDERLY_MOST_ARGUMENTS]){
                        ORDERLY_NAME (leader), ORDERLY_NAME (head), ORDERLY_NUMBER (own->span_used),
                        ORDERLY_NUMBER (orderly_wbts_get_ratings (leader).span) });
}

static gboolean
command (OrderlyCall *call, const OrderlyElement *leader, const OrderlyThing *thing)
{
  const OrderlyUnit *hq = orderly_wbts_element (leader)->commands;
  const OrderlyThing *head = orderly_wbts_get_head (thing);

  if (thing == &leader->thing)
    return orderly_reject (call->error, _ ("%s cannot command himself"), thing->name);

  if (hq != NULL && orderly_thing_get_unit (thing) == hq)
    {
      if (!orderly_wbts_is_activated (thing))
        orderly_wbts_activate (call->game, thing, ORDERLY_WBTS_BY_COMMAND, leader);
      ORDERLY_WBTS_LOG (call->game, COMMANDED_FREE, leader, ORDERLY_NAME (leader),
                        ORDERLY_NAME (thing));
      return TRUE;
    }

  if (!orderly_wbts_need_allies (call, &leader->thing, thing)
      || !need_obedience (call, leader, head))
    return FALSE;
  use_span (call->game, leader, head);
  return TRUE;
}

/* An army commands its corps whoever plays them, but a player knows of another's only by sight. */
gboolean
orderly_wbts_check_commanded (const OrderlyCall *call)
{
  for (guint i = 0; i < orderly_call_count (call, "things"); i++)
    {
      const OrderlyThing *thing = orderly_call_get_nth (call, "things", i)->thing;

      if (!orderly_wbts_is_in_sight (thing) && !orderly_call_check_own (call, thing))
        return FALSE;
    }
  return TRUE;
}

gboolean
orderly_wbts_run_command (OrderlyCall *call)
{
  const OrderlyElement *leader = orderly_wbts_get_named_leader (call);

  if (leader == NULL || !orderly_wbts_need_on_map (call, &leader->thing)
      || !need_initiative (call, leader))
    return FALSE;

  for (guint i = 0; i < orderly_call_count (call, "things"); i++)
    {
      const OrderlyThing *thing = orderly_call_get_nth (call, "things", i)->thing;

      if (!orderly_wbts_need_on_map (call, thing) || !command (call, leader, thing))
        return FALSE;
    }
  return TRUE;
}
