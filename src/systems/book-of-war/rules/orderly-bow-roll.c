#include "orderly-bow-roll.h"

#include "orderly-bow-events.h"
#include "orderly-bow-markers.h"
#include "orderly-dice.h"

/* All this comes before the roll, where a preview stops. */
static void
log_odds (OrderlyGame *game, const GPtrArray *group, const OrderlyBowOptions *options)
{
  const OrderlyUnit *unit = orderly_bow_group_get_subject (group);
  OrderlyBowOdds odds = orderly_bow_reckon_odds (group, options);
  int second_die = orderly_bow_target_get_second_die (odds.target);
  int percent = orderly_bow_target_get_percent (odds.target);

  if (options->is_double)
    ORDERLY_BOW_LOG (game, DOUBLED, unit, ORDERLY_NUMBER (odds.will));
  else
    ORDERLY_BOW_LOG (game, WILL, unit, ORDERLY_NUMBER (odds.will));

  for (int i = 0; i < ORDERLY_BOW_N_MODIFIERS; i++)
    if (odds.modifiers[i] > 0)
      ORDERLY_BOW_LOG (game, BONUS, unit, ORDERLY_CHOICE (i), ORDERLY_NUMBER (odds.modifiers[i]));
    else if (odds.modifiers[i] < 0)
      ORDERLY_BOW_LOG (game, PENALTY, unit, ORDERLY_CHOICE (i),
                       ORDERLY_NUMBER (-odds.modifiers[i]));

  if (orderly_bow_target_is_hopeless (odds.target))
    ORDERLY_BOW_LOG (game, HOPELESS, unit, ORDERLY_NUMBER (odds.target));
  else if (second_die > 0)
    ORDERLY_BOW_LOG (game, LONG_TARGET, unit, ORDERLY_NUMBER (odds.target),
                     ORDERLY_NUMBER (second_die), ORDERLY_NUMBER (percent));
  else
    ORDERLY_BOW_LOG (game, TARGET, unit, ORDERLY_NUMBER (odds.target), ORDERLY_NUMBER (percent));
}

static int
throw_die (OrderlyGame *game, int real_face)
{
  return real_face != 0 ? real_face : orderly_dice_roll (game, ORDERLY_BOW_FACES);
}

char *
orderly_bow_format_dice (const OrderlyGame *game)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);

  if (scenario->tested == NULL || scenario->first_die == 0)
    return NULL;
  return scenario->second_die > 0
             ? g_strdup_printf ("%d,%d", scenario->first_die, scenario->second_die)
             : g_strdup_printf ("%d", scenario->first_die);
}

static void
roll_against (OrderlyGame *game, const GPtrArray *group, int target, const int dice[2])
{
  const OrderlyUnit *unit = orderly_bow_group_get_subject (group);
  g_autofree char *name = orderly_bow_group_name (group);
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);
  int second_die = orderly_bow_target_get_second_die (target);
  int first = orderly_bow_target_is_hopeless (target) ? 0 : throw_die (game, dice[0]);
  int second = second_die > 0 && first == 1 ? throw_die (game, dice[1]) : 0;
  g_autofree char *faces = NULL;

  ORDERLY_SET (game, scenario, tested, unit);
  ORDERLY_SET (game, scenario, target, target);
  ORDERLY_SET (game, scenario, first_die, first);
  ORDERLY_SET (game, scenario, second_die, second);
  ORDERLY_SET (game, scenario, passed, second > 0 ? second <= second_die : first <= target);

  faces = orderly_bow_format_dice (game);
  if (scenario->passed)
    ORDERLY_BOW_LOG (game, PASSED, unit, ORDERLY_TEXT (faces), ORDERLY_TEXT (name));
  else if (faces != NULL)
    ORDERLY_BOW_LOG (game, FAILED, unit, ORDERLY_TEXT (faces), ORDERLY_TEXT (name));
}

static void
count_test (OrderlyGame *game, const OrderlyBowUnit *unit)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);

  ORDERLY_SET (game, unit, n_tests, unit->n_tests + 1);
  ORDERLY_SET (game, unit, n_passed, unit->n_passed + (scenario->passed ? 1 : 0));
  ORDERLY_SET (game, unit, chances,
               unit->chances + orderly_bow_target_count_passes (scenario->target));
}

/* It tells only of those in sight. */
static void
keep_roll (OrderlyGame *game, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);
  OrderlyBowRoll roll = {
    .turn = scenario->base.turn,
    .is_command = !attempt->is_test,
    .kind = attempt->kind,
    .target = scenario->target,
    .first_die = scenario->first_die,
    .second_die = scenario->second_die,
    .passed = scenario->passed,
  };

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
    if (orderly_unit_is_concealed (unit))
      continue;
    else if (roll.unit == NULL)
      roll.unit = unit;
    else
      roll.n_others++;
  if (roll.unit != NULL)
    orderly_game_add (game, &orderly_bow_roll_table, &roll.record);
}

gboolean
orderly_bow_take_test (const OrderlyCall *call, const GPtrArray *group,
                       const OrderlyBowAttempt *attempt)
{
  OrderlyGame *game = call->game;
  int dice = orderly_call_get (call, "roll")->number;

  orderly_bow_add_stress (game, orderly_bow_group_get_most_stressed (group),
                          -attempt->options.stress);
  log_odds (game, group, &attempt->options);
  roll_against (game, group, orderly_bow_reckon_odds (group, &attempt->options).target,
                (const int[]){ dice / 10, dice % 10 });
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    count_test (game, unit);
  keep_roll (game, group, attempt);
  return orderly_bow_scenario (game)->passed;
}
