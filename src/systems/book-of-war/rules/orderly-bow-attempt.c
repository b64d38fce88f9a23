#include "orderly-bow-attempt.h"

#include "orderly-bow-activation.h"
#include "orderly-bow-bag.h"
#include "orderly-bow-events.h"
#include "orderly-bow-markers.h"
#include "orderly-bow-options.h"
#include "orderly-dice.h"

#include <glib/gi18n.h>

/* The successes this turn of whichever of its units has most. */
int
orderly_bow_count_commands (const GPtrArray *group)
{
  int most = 0;

  for (guint i = 0; i < group->len; i++)
    most = MAX (most, orderly_bow_unit (group->pdata[i])->n_commands);
  return most;
}

/* The tokens that the next attempt takes from the bag. The drawn one pays for the first. */
static int
get_cost (const OrderlyGame *game, const OrderlyBowOptions *options)
{
  return (orderly_bow_scenario (game)->n_attempts > 0 ? 1 : 0) + (options->is_double ? 1 : 0);
}

static char *
find_obstacle_to_reform (const OrderlyUnit *unit, const OrderlyBowOptions *options)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  if (!own->is_broken)
    return g_strdup_printf (_ ("%s is not broken"), unit->thing.name);
  if (orderly_bow_is_enemy_within (options, ORDERLY_BOW_NEAR))
    return g_strdup_printf (_ ("%s must be over 12″ from the enemy to reform"), unit->thing.name);
  if (own->n_commands > 0 && !orderly_bow_has_trait (unit, ORDERLY_BOW_DRILLED))
    return g_strdup_printf (_ ("%s is not drilled, and needs a whole turn to reform"),
                            unit->thing.name);
  return NULL;
}

static char *
find_obstacle (const OrderlyUnit *unit, OrderlyBowKind kind, const OrderlyBowOptions *options,
               OrderlyBowRule *rule)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  *rule = ORDERLY_BOW_RULE_ACTIVATION;
  if (own->n_commands >= ORDERLY_BOW_COMMANDS_A_TURN)
    return g_strdup_printf (_ ("%s has carried out its three commands"), unit->thing.name);

  *rule = ORDERLY_BOW_RULE_MELEE;
  if (own->in_melee)
    return g_strdup_printf (_ ("%s is in melee, and cannot act"), unit->thing.name);

  *rule = ORDERLY_BOW_RULE_COMMANDS;
  if (own->has_reformed)
    return g_strdup_printf (_ ("%s has used its whole turn to reform"), unit->thing.name);
  if (kind == ORDERLY_BOW_REFORM)
    return find_obstacle_to_reform (unit, options);
  return own->is_broken
             ? g_strdup_printf (_ ("%s is broken, and may only reform"), unit->thing.name)
             : NULL;
}

/* Why @group may not try the command, and by which @rule; or NULL if it may. */
char *
orderly_bow_find_obstacle (const GPtrArray *group, OrderlyBowKind kind,
                           const OrderlyBowOptions *options, OrderlyBowRule *rule)
{
  char *obstacle = NULL;

  for (guint i = 0; obstacle == NULL && i < group->len; i++)
    obstacle = find_obstacle (group->pdata[i], kind, options, rule);
  return obstacle;
}

/* All this comes before the roll, where a preview stops. */
static void
log_odds (OrderlyGame *game, const OrderlyUnit *unit, const OrderlyBowOdds *odds,
          gboolean is_double)
{
  int second_die = orderly_bow_target_get_second_die (odds->target);
  int percent = orderly_bow_target_get_percent (odds->target);

  if (is_double)
    ORDERLY_BOW_LOG (game, DOUBLED, unit, ORDERLY_NUMBER (odds->will));
  else
    ORDERLY_BOW_LOG (game, WILL, unit, ORDERLY_NUMBER (odds->will));

  for (int i = 0; i < ORDERLY_BOW_N_MODIFIERS; i++)
    if (odds->modifiers[i] > 0)
      ORDERLY_BOW_LOG (game, BONUS, unit, ORDERLY_CHOICE (i), ORDERLY_NUMBER (odds->modifiers[i]));
    else if (odds->modifiers[i] < 0)
      ORDERLY_BOW_LOG (game, PENALTY, unit, ORDERLY_CHOICE (i),
                       ORDERLY_NUMBER (-odds->modifiers[i]));

  if (orderly_bow_target_is_hopeless (odds->target))
    ORDERLY_BOW_LOG (game, HOPELESS, unit, ORDERLY_NUMBER (odds->target));
  else if (second_die > 0)
    ORDERLY_BOW_LOG (game, LONG_TARGET, unit, ORDERLY_NUMBER (odds->target),
                     ORDERLY_NUMBER (second_die), ORDERLY_NUMBER (percent));
  else
    ORDERLY_BOW_LOG (game, TARGET, unit, ORDERLY_NUMBER (odds->target), ORDERLY_NUMBER (percent));
}

static int
throw_die (OrderlyGame *game, int real_face)
{
  return real_face != 0 ? real_face : orderly_dice_roll (game, ORDERLY_BOW_FACES);
}

/* The dice of the last test, as they would be typed; or NULL if none was rolled. */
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
  const OrderlyUnit *unit = group->pdata[0];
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

/* Leaves the result in the scenario. */
static void
take_test (OrderlyGame *game, const GPtrArray *group, const OrderlyBowOptions *options)
{
  OrderlyBowOdds odds = orderly_bow_reckon_odds (group, options);

  orderly_bow_add_stress (game, orderly_bow_group_get_most_stressed (group), -options->stress);
  log_odds (game, group->pdata[0], &odds, options->is_double);
  roll_against (game, group, odds.target, options->dice);
  for (guint i = 0; i < group->len; i++)
    count_test (game, group->pdata[i]);
}

static void
obey (OrderlyGame *game, const OrderlyUnit *unit, OrderlyBowKind kind)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  ORDERLY_SET (game, own, n_commands, own->n_commands + 1);
  ORDERLY_SET (game, own, n_obeyed, own->n_obeyed + 1);
  if (kind == ORDERLY_BOW_RALLY)
    orderly_bow_add_stress (game, unit, -1);
  else if (own->n_commands > 1)
    orderly_bow_add_stress (game, unit, +1);

  if (kind == ORDERLY_BOW_REFORM && own->is_broken)
    orderly_bow_set_broken (game, unit, FALSE);
}

static void
carry_out (OrderlyGame *game, const GPtrArray *group, OrderlyBowKind kind)
{
  gboolean takes_turn =
      kind == ORDERLY_BOW_REFORM && !orderly_bow_group_has_trait (group, ORDERLY_BOW_DRILLED);

  ORDERLY_BOW_LOG (game, OBEYED, group->pdata[0], ORDERLY_CHOICE (kind),
                   ORDERLY_NUMBER (orderly_bow_count_commands (group) + 1));
  for (guint i = 0; i < group->len; i++)
    {
      obey (game, group->pdata[i], kind);
      if (takes_turn)
        ORDERLY_SET (game, orderly_bow_unit (group->pdata[i]), has_reformed, TRUE);
    }
}

static void
log_risk (OrderlyGame *game, const GPtrArray *group, OrderlyBowKind kind, OrderlyBowRisk risk)
{
  g_autofree char *name = orderly_bow_group_name (group);
  const OrderlyUnit *unit = group->pdata[0];

  if (risk == ORDERLY_BOW_SIMPLE)
    ORDERLY_BOW_LOG (game, SIMPLE, unit, ORDERLY_TEXT (name), ORDERLY_CHOICE (kind));
  else
    ORDERLY_BOW_LOG (game, RISKY, unit, ORDERLY_TEXT (name), ORDERLY_CHOICE (kind),
                     ORDERLY_CHOICE (risk));

  if (!orderly_bow_group_has_trait (group, ORDERLY_BOW_IMPETUOUS))
    return;
  if (risk != ORDERLY_BOW_SIMPLE)
    ORDERLY_BOW_LOG (game, UNTESTED, unit, { 0 });
  if (kind == ORDERLY_BOW_OCCUPY || kind == ORDERLY_BOW_RALLY || kind == ORDERLY_BOW_FORMATION)
    ORDERLY_BOW_LOG (game, HEADLONG, unit, { 0 });
}

static gboolean
attempt (OrderlyCall *call, const GPtrArray *group, OrderlyBowKind kind,
         const OrderlyBowOptions *options)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (call->game);
  OrderlyBowRisk risk = orderly_bow_judge_risk (group, kind, options);

  if (!orderly_bow_check_stress (call, orderly_bow_group_get_most_stressed (group), options->stress)
      || !orderly_bow_pay (call, group->pdata[0], get_cost (call->game, options)))
    return FALSE;

  ORDERLY_SET (call->game, scenario, n_attempts, scenario->n_attempts + 1);
  ORDERLY_SET (call->game, scenario, tested, NULL);
  log_risk (call->game, group, kind, risk);
  if (orderly_bow_needs_test (group, risk))
    take_test (call->game, group, options);
  else if (options->stress > 0)
    ORDERLY_BOW_LOG (call->game, STRESS_KEPT, group->pdata[0], { 0 });

  if (scenario->tested == NULL || scenario->passed)
    carry_out (call->game, group, kind);
  return TRUE;
}

gboolean
orderly_bow_run_command (OrderlyCall *call)
{
  g_autoptr (GPtrArray) group = orderly_bow_list_active (call->game);
  g_autofree char *obstacle = NULL;
  OrderlyBowOptions options = orderly_bow_options_get (call);
  OrderlyBowRule rule = ORDERLY_BOW_RULE_COMMANDS;
  OrderlyBowKind kind = orderly_call_get (call, "kind")->number;

  if (group->len == 0)
    return orderly_reject (call->error,
                           _ ("No unit is active. Draw a token, and activate one with it"));

  obstacle = orderly_bow_find_obstacle (group, kind, &options, &rule);
  if (obstacle != NULL && !orderly_call_refuse (call, rule, "%s", obstacle))
    return FALSE;
  return attempt (call, group, kind, &options);
}

/* It needs no token, except the one more that a double order takes. */
gboolean
orderly_bow_run_test (OrderlyCall *call)
{
  g_autoptr (GPtrArray) group = orderly_call_get_things (call, "units");
  g_autofree char *name = NULL;
  OrderlyBowOptions options = orderly_bow_options_get (call);

  if (!orderly_bow_check_one_side (call, group)
      || !orderly_bow_check_stress (call, orderly_bow_group_get_most_stressed (group),
                                    options.stress)
      || !orderly_bow_pay (call, group->pdata[0], options.is_double ? 1 : 0))
    return FALSE;

  name = orderly_bow_group_name (group);
  ORDERLY_BOW_LOG (call->game, TESTS, group->pdata[0], ORDERLY_TEXT (name));
  take_test (call->game, group, &options);
  return TRUE;
}
