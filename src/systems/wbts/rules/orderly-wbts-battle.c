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
    if (orderly_wbts_is_combat_unit (&element->thing) && orderly_wbts_is_in_play (&element->thing)
        && orderly_wbts_counter (&element->thing)->commanded_by == leader)
      g_ptr_array_add (troops, (OrderlyElement *)element);
  return troops;
}

/* The players judge for troops that have no hex, and for a battle that has none. */
static gboolean
may_be_near (const OrderlyGame *game, const GPtrArray *troops, const char *hex)
{
  for (guint i = 0; i < troops->len; i++)
    {
      const char *own = orderly_wbts_get_hex (troops->pdata[i]);

      if (own == NULL || hex == NULL || orderly_wbts_measure (game, own, hex) <= 1)
        return TRUE;
    }
  return FALSE;
}

static int
compare_hexes (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *
orderly_wbts_list_targets (const OrderlyWbtsBoard *board, const OrderlyElement *leader,
                           OrderlyWbtsSight sight)
{
  g_autoptr (GPtrArray) troops = list_troops (leader);
  GPtrArray *hexes = g_ptr_array_new ();

  for (guint i = 0; i < troops->len; i++)
    {
      g_autoptr (GPtrArray) near =
          orderly_wbts_board_list_near (board, orderly_wbts_get_hex (troops->pdata[i]), 1);

      for (guint j = 0; j < near->len; j++)
        {
          const char *hex = orderly_wbts_get_hex (near->pdata[j]);

          if (orderly_wbts_is_enemy_troops (near->pdata[j], leader->side, sight)
              && !g_ptr_array_find_with_equal_func (hexes, hex, g_str_equal, NULL))
            g_ptr_array_add (hexes, (char *)hex);
        }
    }
  g_ptr_array_sort (hexes, compare_hexes);
  return hexes;
}

gboolean
orderly_wbts_has_judged_target (const OrderlyWbtsBoard *board, const OrderlyElement *leader,
                                OrderlyWbtsSight sight)
{
  g_autoptr (GPtrArray) troops = list_troops (leader);

  for (guint i = 0; i < troops->len; i++)
    if (orderly_wbts_get_hex (troops->pdata[i]) == NULL)
      return TRUE;
  return troops->len > 0 && orderly_wbts_board_has_unplaced_enemy (board, leader->side, sight);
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

/* Where he or the battle has no hex, the players judge whether he defends. */
static gboolean
may_be_in_battle (const OrderlyGame *game, const OrderlyElement *leader)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  if (!scenario->has_battle || !orderly_wbts_is_in_play (&leader->thing))
    return FALSE;
  if (leader->side == get_attacking_side (game))
    return leader == scenario->attacker;
  return scenario->battle_hex == NULL || orderly_wbts_get_hex (&leader->thing) == NULL
         || is_defending (game, leader);
}

gboolean
orderly_wbts_may_declare (const OrderlyGame *game, const OrderlyElement *leader)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  return may_be_in_battle (game, leader) && orderly_wbts_get_ratings (leader).combat > 0
         && (leader == scenario->attacker ? scenario->attack_rating : scenario->defence_rating)
                == 0;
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
  g_autoptr (GPtrArray) at_risk = orderly_wbts_list_at_risk (call->game);
  const OrderlyThing *leader = at_risk->len > 0 ? at_risk->pdata[0] : NULL;

  if (orderly_wbts_scenario (call->game)->has_battle
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                               _ ("The battle in hand must be resolved first")))
    return FALSE;
  if (leader != NULL && !orderly_wbts_is_in_sight (leader))
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING, _ ("A risk roll must be made first"));
  return leader == NULL
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                 _ ("%s used his combat rating, and must make his risk roll first"),
                                 leader->name);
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
  return may_be_near (call->game, troops, hex)
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                 _ ("%s has no troops in or next to %s"), name, hex);
}

static void
rouse (OrderlyGame *game, const OrderlyElement *leader)
{
  orderly_wbts_activate (game, &leader->thing, ORDERLY_WBTS_BY_DEFENCE, NULL);
  ORDERLY_WBTS_LOG (game, DEFENDING, leader, ORDERLY_NAME (leader));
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
        if (is_defending (game, leader))
          rouse (game, leader);
      }
}

static gboolean
need_enemy (OrderlyCall *call, const OrderlyThing *head, const char *hex)
{
  g_autoptr (OrderlyWbtsBoard) board = orderly_wbts_board_new (call->game);
  const OrderlySide *side = orderly_thing_get_side (head);
  const OrderlyElement *leader = orderly_wbts_as_leader (head);
  OrderlyWbtsSight sight = orderly_wbts_get_sight (call);

  if (hex == NULL)
    return leader == NULL || orderly_wbts_has_judged_target (board, leader, sight)
           || orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT, _ ("Name the hex that %s attacks"),
                                   head->name);
  return orderly_wbts_board_has_enemy_troops (board, side, hex, 0, sight)
         || orderly_wbts_board_has_unplaced_enemy (board, side, sight)
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                                 _ ("There are no enemy troops in %s"), hex);
}

static gboolean
need_place_in_battle (OrderlyCall *call, const OrderlyElement *leader)
{
  if (!orderly_wbts_scenario (call->game)->has_battle)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                _ ("A rating is declared after a battle is opened and before its "
                                   "die is thrown, and no battle is in hand"));
  if (!may_be_in_battle (call->game, leader))
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                _ ("%s neither leads the attack nor defends against it"),
                                leader->thing.name);

  ORDERLY_WBTS_FOR_EACH_LEADER (other, leader->side)
    if (orderly_wbts_element (other)->risk == ORDERLY_WBTS_DECLARED)
      return orderly_call_refuse (call, ORDERLY_WBTS_ON_RATING,
                                  _ ("%s has declared a rating, and each side uses only one"),
                                  leader->side->thing.name);
  return TRUE;
}

static gboolean
declare (OrderlyCall *call, const OrderlyElement *leader)
{
  gboolean is_late = !orderly_wbts_scenario (call->game)->has_battle;
  int rating = orderly_wbts_get_ratings (leader).combat;

  if (!orderly_wbts_need_on_map (call, &leader->thing) || !need_place_in_battle (call, leader))
    return FALSE;
  if (rating == 0
      && !orderly_call_refuse (
          call, ORDERLY_WBTS_ON_RATING,
          _ ("%s has a combat rating of 0, so he would take the risk for nothing"),
          leader->thing.name))
    return FALSE;

  if (!is_late && leader->side != get_attacking_side (call->game)
      && !orderly_wbts_is_activated (&leader->thing))
    rouse (call->game, leader);
  ORDERLY_SET (call->game, orderly_wbts_element (leader), risk,
               is_late ? ORDERLY_WBTS_AT_RISK : ORDERLY_WBTS_DECLARED);
  ORDERLY_WBTS_LOG (call->game, DECLARED, leader, ORDERLY_NAME (leader), ORDERLY_NUMBER (rating));
  return TRUE;
}

gboolean
orderly_wbts_run_declare (OrderlyCall *call)
{
  const OrderlyElement *leader = orderly_wbts_get_named_leader (call);

  return leader != NULL && declare (call, leader);
}

static void
close_battle (OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  ORDERLY_SET (game, scenario, has_battle, FALSE);
  ORDERLY_SET (game, scenario, battle_hex, NULL);
  ORDERLY_SET (game, scenario, attacker, NULL);
}

void
orderly_wbts_forget_battle (OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  close_battle (game);
  ORDERLY_SET (game, scenario, attack_rating, 0);
  ORDERLY_SET (game, scenario, defence_rating, 0);
  ORDERLY_SET (game, scenario, battle_roll.total, 0);
  ORDERLY_SET (game, scenario, battle_roll.place, 0);
}

static void
begin_battle (OrderlyGame *game, const OrderlyThing *head, const char *hex, gboolean is_march)
{
  static const OrderlyWbtsEvent codes[2][2] = {
    { ORDERLY_WBTS_EVENT_BOARD_BATTLE, ORDERLY_WBTS_EVENT_BOARD_MARCH },
    { ORDERLY_WBTS_EVENT_BATTLE, ORDERLY_WBTS_EVENT_MARCH },
  };
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  const OrderlyElement *leader = orderly_wbts_as_leader (head);
  OrderlyArgument arguments[ORDERLY_MOST_ARGUMENTS] = { ORDERLY_NAME (head) };

  orderly_wbts_forget_battle (game);
  ORDERLY_SET (game, scenario, has_battle, TRUE);
  ORDERLY_SET (game, scenario, battle_hex, hex);
  ORDERLY_SET (game, scenario, attacker, leader);
  if (leader != NULL)
    ORDERLY_WBTS_TALLY (game, orderly_wbts_element (leader), career.attacks, 1);
  if (leader != NULL && scenario->phase == ORDERLY_WBTS_COMBAT)
    ORDERLY_SET (game, orderly_wbts_element (leader), use, ORDERLY_WBTS_FOUGHT);
  if (hex != NULL)
    arguments[1] = (OrderlyArgument)ORDERLY_TEXT (hex);
  orderly_wbts_log (game, codes[hex != NULL][is_march], head, arguments);
  rouse_defenders (game);
}

/* From the march, the activation to move is enough, with no roll to attack. */
gboolean
orderly_wbts_run_battle (OrderlyCall *call)
{
  OrderlyWbtsPhase phase = call->command->verb->variant;
  const OrderlyThing *head = orderly_wbts_need_head (call, orderly_call_get_thing (call, "leader"));
  const OrderlyElement *leader = orderly_wbts_as_leader (head);
  const char *hex = orderly_call_get (call, "hex")->text;

  if (head == NULL || !orderly_wbts_need_phase (call, phase)
      || !orderly_wbts_need_phasing (call, head) || !orderly_wbts_need_battles_done (call)
      || !orderly_wbts_need_activated (call, head, ORDERLY_WBTS_ON_COMBAT)
      || (leader != NULL && !need_troops (call, leader, hex)) || !need_enemy (call, head, hex))
    return FALSE;

  begin_battle (call->game, head, hex, phase == ORDERLY_WBTS_MOVEMENT);
  return !orderly_call_has (call, "declare") || orderly_wbts_run_declare (call);
}

void
orderly_wbts_settle_battle (OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  const OrderlyThing *attacker = (const OrderlyThing *)scenario->attacker;
  gboolean is_risk_due = FALSE;
  int attack = 0;
  int defence = 0;

  if (attacker != NULL
      && (attacker->removed || orderly_wbts_as_leader (attacker) == NULL
          || !orderly_wbts_is_in_play (attacker)))
    ORDERLY_SET (game, scenario, attacker, NULL);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      {
        is_risk_due |= orderly_wbts_element (leader)->risk == ORDERLY_WBTS_AT_RISK;
        if (orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED)
          *(side == get_attacking_side (game) ? &attack : &defence) +=
              orderly_wbts_get_ratings (leader).combat;
      }
  ORDERLY_SET (game, scenario, is_risk_due, is_risk_due);
  if (!scenario->has_battle)
    return;
  ORDERLY_SET (game, scenario, attack_rating, attack);
  ORDERLY_SET (game, scenario, defence_rating, defence);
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
  ORDERLY_SET (game, orderly_wbts_element (leader), last_risk.total, roll);
  ORDERLY_SET (game, orderly_wbts_element (leader), last_risk.place,
               orderly_wbts_count_roll (game));
  if (scenario->casualty_table != NULL)
    conclude_risk (game, leader, orderly_wbts_get_casualties (game).fates[roll]);
}

static void
throw_die (OrderlyGame *game, int given)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  int roll = given != 0 ? given : orderly_wbts_throw (game, 1);

  ORDERLY_SET (game, scenario, battle_roll.total, roll);
  ORDERLY_SET (game, scenario, battle_roll.place, orderly_wbts_count_roll (game));
  if (scenario->battle_hex != NULL)
    ORDERLY_WBTS_LOG (game, RESOLVED, NULL, ORDERLY_TEXT (scenario->battle_hex),
                      ORDERLY_NUMBER (roll), ORDERLY_NUMBER (scenario->attack_rating),
                      ORDERLY_NUMBER (scenario->defence_rating));
  else
    ORDERLY_WBTS_LOG (game, BOARD_RESOLVED, NULL, ORDERLY_NUMBER (roll),
                      ORDERLY_NUMBER (scenario->attack_rating),
                      ORDERLY_NUMBER (scenario->defence_rating));
}

gboolean
orderly_wbts_run_resolve (OrderlyCall *call)
{
  OrderlyGame *game = call->game;

  if (!orderly_wbts_scenario (game)->has_battle)
    return orderly_reject (call->error,
                           _ ("No battle is in hand. Open one with “battle” or “march”"));

  throw_die (game, orderly_call_get (call, "roll")->number);
  close_battle (game);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      if (orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED)
        {
          ORDERLY_SET (game, orderly_wbts_element (leader), risk, ORDERLY_WBTS_AT_RISK);
          if (orderly_call_has (call, "risks") && orderly_call_owns (call, &leader->thing))
            roll_risk (game, leader, 0);
          else
            ORDERLY_WBTS_LOG (game, AT_RISK, leader, ORDERLY_NAME (leader));
        }
  return TRUE;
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
