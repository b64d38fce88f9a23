#include "orderly-wbts-battle.h"

#include "orderly-wbts-board.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-events.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-initiative.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

/* The infantry and cavalry on his own HQ's roster, and those on the map whom he has commanded. */
static GPtrArray *
list_troops (const OrderlyElement *leader)
{
  const OrderlyUnit *hq = orderly_wbts_element (leader)->commands;
  GPtrArray *troops = g_ptr_array_new ();

  if (hq != NULL && orderly_wbts_has_combat_units (&hq->thing))
    g_ptr_array_add (troops, (OrderlyUnit *)hq);
  ORDERLY_FOR_EACH_ELEMENT (element, leader->side)
    if (orderly_wbts_is_combat_unit (&element->thing)
        && orderly_wbts_counter (&element->thing)->commanded_by == leader)
      g_ptr_array_add (troops, (OrderlyElement *)element);
  return troops;
}

static gboolean
are_near (const OrderlyGame *game, const GPtrArray *troops, const char *hex)
{
  for (guint i = 0; i < troops->len; i++)
    {
      const char *own = orderly_wbts_get_hex (troops->pdata[i]);

      if (own != NULL && orderly_wbts_measure (game, own, hex) <= 1)
        return TRUE;
    }
  return FALSE;
}

/* The hexes with enemy troops that his own could attack, as strings that are the game's. */
GPtrArray *
orderly_wbts_list_targets (const OrderlyGame *game, const OrderlyElement *leader)
{
  g_autoptr (GPtrArray) troops = list_troops (leader);
  GPtrArray *hexes = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyElement, enemy, game, &orderly_element_table)
    {
      const char *hex = orderly_wbts_get_hex (&enemy->thing);

      if (enemy->side != leader->side && !enemy->thing.removed && hex != NULL
          && orderly_wbts_is_combat_unit (&enemy->thing) && are_near (game, troops, hex)
          && !g_ptr_array_find_with_equal_func (hexes, hex, g_str_equal, NULL))
        g_ptr_array_add (hexes, (char *)hex);
    }
  return hexes;
}

/* Whether he has an initiative in hand that he could use for a battle. */
gboolean
orderly_wbts_can_attack (const OrderlyGame *game, const OrderlyElement *leader)
{
  OrderlyWbtsUse use = orderly_wbts_element (leader)->use;

  return leader->side == orderly_game_get_scenario (game)->side
         && orderly_wbts_is_activated (&leader->thing)
         && (use == ORDERLY_WBTS_UNUSED || use == ORDERLY_WBTS_GATHERING);
}

static const OrderlySide *
get_attacking_side (const OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  return scenario->attacker != NULL ? scenario->attacker->side : scenario->base.side;
}

static gboolean
is_defending (const OrderlyGame *game, const OrderlyElement *leader)
{
  return leader->side != get_attacking_side (game)
         && orderly_wbts_is_in (&leader->thing, orderly_wbts_scenario (game)->battle_hex);
}

gboolean
orderly_wbts_is_in_battle (const OrderlyGame *game, const OrderlyElement *leader)
{
  return leader == orderly_wbts_scenario (game)->attacker || is_defending (game, leader);
}

/* The leaders who owe a risk roll. */
GPtrArray *
orderly_wbts_list_at_risk (const OrderlyGame *game)
{
  GPtrArray *leaders = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      if (orderly_wbts_element (leader)->risk == ORDERLY_WBTS_AT_RISK)
        g_ptr_array_add (leaders, (OrderlyElement *)leader);
  return leaders;
}

gboolean
orderly_wbts_need_battles_done (OrderlyCall *call)
{
  const char *hex = orderly_wbts_scenario (call->game)->battle_hex;
  g_autoptr (GPtrArray) at_risk = orderly_wbts_list_at_risk (call->game);

  if (hex != NULL
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                               _ ("The battle in %s must be resolved first"), hex))
    return FALSE;
  return at_risk->len == 0
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                 _ ("%s used his combat rating, and must make his risk roll first"),
                                 ((const OrderlyThing *)at_risk->pdata[0])->name);
}

static gboolean
need_troops (OrderlyCall *call, const OrderlyElement *leader, const char *hex)
{
  g_autoptr (GPtrArray) troops = list_troops (leader);
  OrderlyWbtsUse use = orderly_wbts_element (leader)->use;
  const char *name = leader->thing.name;

  if (use == ORDERLY_WBTS_PASSED_ON)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                _ ("%s has passed his attack on, so he makes none of his own"),
                                name);
  if (use == ORDERLY_WBTS_FOUGHT)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                _ ("%s has made his attack in this phase"), name);
  if (troops->len == 0)
    return orderly_call_refuse (
        call, ORDERLY_WBTS_ON_COMBAT,
        _ ("%s has no infantry or cavalry on his roster, and has commanded none in this phase"),
        name);
  return are_near (call->game, troops, hex)
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                 _ ("%s has no troops in or next to %s"), name, hex);
}

static void
rouse_defenders (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      {
        /* Under `force`, a battle may take the place of one that was never resolved. */
        if (orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED)
          ORDERLY_SET (game, orderly_wbts_element (leader), risk, ORDERLY_WBTS_SAFE);
        if (!is_defending (game, leader))
          continue;
        orderly_wbts_activate (game, &leader->thing, ORDERLY_WBTS_BY_DEFENCE, NULL);
        ORDERLY_WBTS_LOG (game, DEFENDING, leader, ORDERLY_NAME (leader));
      }
}

static gboolean
open_battle (OrderlyCall *call, OrderlyWbtsPhase phase, OrderlyWbtsEvent code)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (call->game);
  const OrderlyThing *head = orderly_wbts_get_named_head (call);
  const OrderlyElement *leader = orderly_wbts_as_leader (head);
  const char *hex = orderly_call_get (call, "hex")->text;
  g_autoptr (OrderlyWbtsBoard) board = orderly_wbts_board_new (call->game);

  if (head == NULL || !orderly_wbts_need_phase (call, phase)
      || !orderly_wbts_need_phasing (call, head) || !orderly_wbts_need_battles_done (call)
      || !orderly_wbts_need_activated (call, head, ORDERLY_WBTS_ON_COMBAT)
      || (leader != NULL && !need_troops (call, leader, hex)))
    return FALSE;
  if (!orderly_wbts_board_has_enemy_troops (board, orderly_thing_get_side (head), hex, 0)
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT, _ ("There are no enemy troops in %s"),
                               hex))
    return FALSE;

  ORDERLY_SET (call->game, scenario, battle_hex, hex);
  ORDERLY_SET (call->game, scenario, attacker, leader);
  if (leader != NULL)
    ORDERLY_WBTS_TALLY (call->game, orderly_wbts_element (leader), career.attacks, 1);
  if (leader != NULL && scenario->phase == ORDERLY_WBTS_COMBAT)
    ORDERLY_SET (call->game, orderly_wbts_element (leader), use, ORDERLY_WBTS_FOUGHT);
  orderly_wbts_log (
      call->game, code, head,
      (const OrderlyArgument[ORDERLY_MOST_ARGUMENTS]){ ORDERLY_NAME (head), ORDERLY_TEXT (hex) });
  rouse_defenders (call->game);
  return TRUE;
}

gboolean
orderly_wbts_run_battle (OrderlyCall *call)
{
  return open_battle (call, ORDERLY_WBTS_COMBAT, ORDERLY_WBTS_EVENT_BATTLE);
}

/* The activation to move is enough, with no roll to attack. */
gboolean
orderly_wbts_run_march (OrderlyCall *call)
{
  return open_battle (call, ORDERLY_WBTS_MOVEMENT, ORDERLY_WBTS_EVENT_MARCH);
}

static gboolean
need_place_in_battle (OrderlyCall *call, const OrderlyElement *leader)
{
  const char *hex = orderly_wbts_scenario (call->game)->battle_hex;

  if (hex == NULL)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                _ ("A rating is declared after a battle is opened and before its "
                                   "die is thrown, and no battle is in hand"));
  if (!orderly_wbts_is_in_battle (call->game, leader))
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                _ ("%s neither leads the attack on %s nor defends that hex"),
                                leader->thing.name, hex);

  ORDERLY_WBTS_FOR_EACH_LEADER (other, leader->side)
    if (orderly_wbts_element (other)->risk == ORDERLY_WBTS_DECLARED)
      return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                  _ ("%s has declared his rating, and each side uses only one"),
                                  other->thing.name);
  return TRUE;
}

gboolean
orderly_wbts_run_declare (OrderlyCall *call)
{
  const OrderlyElement *leader = orderly_wbts_get_named_leader (call);
  gboolean is_late = orderly_wbts_scenario (call->game)->battle_hex == NULL;
  int rating = 0;

  if (leader == NULL || !orderly_wbts_need_on_map (call, &leader->thing)
      || !need_place_in_battle (call, leader))
    return FALSE;
  rating = orderly_wbts_get_ratings (leader).combat;
  if (rating == 0
      && !orderly_call_refuse (
          call, ORDERLY_WBTS_ON_RATING,
          _ ("%s has a combat rating of 0, so he would take the risk for nothing"),
          leader->thing.name))
    return FALSE;

  ORDERLY_SET (call->game, orderly_wbts_element (leader), risk,
               is_late ? ORDERLY_WBTS_AT_RISK : ORDERLY_WBTS_DECLARED);
  ORDERLY_WBTS_LOG (call->game, DECLARED, leader, ORDERLY_NAME (leader), ORDERLY_NUMBER (rating));
  return TRUE;
}

static int
sum_declared (const OrderlyGame *game, gboolean is_for_attacker)
{
  const OrderlySide *attacking = get_attacking_side (game);
  int sum = 0;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      if (orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED
          && (side == attacking) == is_for_attacker)
        sum += orderly_wbts_get_ratings (leader).combat;
  return sum;
}

gboolean
orderly_wbts_run_resolve (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  int roll = orderly_call_get (call, "roll")->number;

  if (scenario->battle_hex == NULL)
    return orderly_reject (call->error,
                           _ ("No battle is in hand. Open one with “battle” or “march”"));

  if (roll == 0)
    roll = orderly_wbts_throw (game, 1);
  ORDERLY_WBTS_LOG (game, RESOLVED, NULL, ORDERLY_TEXT (scenario->battle_hex),
                    ORDERLY_NUMBER (roll), ORDERLY_NUMBER (sum_declared (game, TRUE)),
                    ORDERLY_NUMBER (sum_declared (game, FALSE)));
  ORDERLY_SET (game, scenario, battle_hex, NULL);
  ORDERLY_SET (game, scenario, attacker, NULL);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      if (orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED)
        {
          ORDERLY_SET (game, orderly_wbts_element (leader), risk, ORDERLY_WBTS_AT_RISK);
          ORDERLY_WBTS_LOG (game, AT_RISK, leader, ORDERLY_NAME (leader));
        }
  return TRUE;
}

static void
conclude_risk (OrderlyGame *game, const OrderlyElement *leader, OrderlyWbtsFate fate)
{
  ORDERLY_WBTS_LOG (game, FATE, leader, ORDERLY_NAME (leader), ORDERLY_CHOICE (fate));
  ORDERLY_WBTS_TALLY (game, orderly_wbts_element (leader), career.risks, 1);
  orderly_wbts_meet_fate (game, leader, fate);
}

/* Without a table in the scenario, the roll waits for the umpire to look it up. */
static void
roll_risk (OrderlyGame *game, const OrderlyElement *leader, int roll)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  if (roll == 0 && scenario->casualty_table != NULL)
    ORDERLY_WBTS_LOG (game, RISK_ODDS, leader, ORDERLY_NAME (leader),
                      ORDERLY_NUMBER (orderly_wbts_get_risk_percent (game)));
  if (roll == 0)
    roll = orderly_wbts_throw (game, scenario->risk_dice);

  ORDERLY_WBTS_LOG (game, RISK_ROLLED, leader, ORDERLY_NAME (leader), ORDERLY_NUMBER (roll));
  ORDERLY_SET (game, orderly_wbts_element (leader), risk, ORDERLY_WBTS_AT_RISK);
  ORDERLY_SET (game, orderly_wbts_element (leader), risk_roll, roll);
  if (scenario->casualty_table != NULL)
    conclude_risk (game, leader, orderly_wbts_get_casualties (game).fates[roll]);
}

static gboolean
need_risk_due (OrderlyCall *call, const OrderlyElement *leader, gboolean is_rolling)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);

  if (own->risk == ORDERLY_WBTS_SAFE)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                _ ("%s has not used his combat rating, so he runs no risk"),
                                leader->thing.name);
  if (own->risk == ORDERLY_WBTS_DECLARED)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                _ ("The battle must be resolved before the risk roll of %s"),
                                leader->thing.name);
  return !is_rolling || own->risk_roll == 0
         || orderly_call_refuse (
             call, ORDERLY_WBTS_ON_RATING,
             _ ("%s has rolled %d. Enter its outcome: unhurt, wounded, killed or captured"),
             leader->thing.name, own->risk_roll);
}

gboolean
orderly_wbts_run_risk (OrderlyCall *call)
{
  const OrderlyElement *leader = orderly_wbts_get_named_leader (call);
  gboolean is_rolling = !orderly_call_has (call, "outcome");

  if (leader == NULL || !orderly_wbts_need_on_map (call, &leader->thing))
    return FALSE;
  if (!is_rolling && orderly_call_has (call, "roll"))
    return orderly_reject (call->error, _ ("Give the roll or its outcome, and not both"));
  if (!need_risk_due (call, leader, is_rolling))
    return FALSE;

  if (is_rolling)
    roll_risk (call->game, leader, orderly_call_get (call, "roll")->number);
  else
    conclude_risk (call->game, leader, orderly_call_get (call, "outcome")->number);
  return TRUE;
}
