#include "orderly-bow-attempt.h"

#include "orderly-bow-activation.h"
#include "orderly-bow-bag.h"
#include "orderly-bow-events.h"
#include "orderly-bow-markers.h"
#include "orderly-bow-roll.h"

#include <glib/gi18n.h>

/* Whatever bars a move bars any command that needs no test. */
static const OrderlyBowAttempt plain_attempt = { .kind = ORDERLY_BOW_MOVE };

/* The tokens that an attempt takes from the bag. The drawn one pays for the first. */
static int
get_cost (const OrderlyGame *game, const OrderlyBowAttempt *attempt)
{
  return (!attempt->is_test && orderly_bow_scenario (game)->n_attempts > 0)
         + attempt->options.is_double;
}

static char *
find_obstacle_to_reform (const OrderlyUnit *unit, const OrderlyBowOptions *options)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  if (!own->is_broken)
    return g_strdup_printf (_ ("%s is not broken"), unit->thing.name);
  if (options->enemy >= ORDERLY_BOW_NEAR)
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

char *
orderly_bow_find_obstacle (const GPtrArray *group, OrderlyBowKind kind,
                           const OrderlyBowOptions *options, OrderlyBowRule *rule)
{
  char *obstacle = NULL;

  for (guint i = 0; obstacle == NULL && i < group->len; i++)
    obstacle = find_obstacle (group->pdata[i], kind, options, rule);
  return obstacle;
}

static int
count_tokens_known (const OrderlyReader *reader, const OrderlySide *side)
{
  return orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &side->thing)
             ? orderly_bow_side (side)->bag
             : ORDERLY_BOW_MOST_TOKENS;
}

static gboolean
is_barred (const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  OrderlyBowRule rule = ORDERLY_BOW_RULE_COMMANDS;
  g_autofree char *obstacle =
      orderly_bow_find_obstacle (group, attempt->kind, &attempt->options, &rule);

  return obstacle != NULL && !attempt->is_test;
}

gboolean
orderly_bow_can_attempt (const OrderlyReader *reader, const GPtrArray *group,
                         const OrderlyBowAttempt *attempt)
{
  const OrderlyUnit *first = group->pdata[0];
  const OrderlySide *payer =
      attempt->is_test ? first->side : orderly_bow_get_payer (reader->game, first);

  return !is_barred (group, attempt)
         && get_cost (reader->game, attempt) <= count_tokens_known (reader, payer);
}

int
orderly_bow_count_obeyable (const OrderlyReader *reader, const GPtrArray *group)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (reader->game);
  const OrderlySide *payer = scenario->drawn != NULL
                                 ? scenario->drawn
                                 : orderly_bow_get_payer (reader->game, group->pdata[0]);

  if (is_barred (group, &plain_attempt))
    return 0;
  return MIN (ORDERLY_BOW_COMMANDS_A_TURN - orderly_bow_group_count_commands (group),
              count_tokens_known (reader, payer) + (scenario->n_attempts == 0));
}

gboolean
orderly_bow_is_poised (const OrderlyGame *game, const GPtrArray *group)
{
  return orderly_bow_scenario (game)->n_attempts == 0
         || orderly_bow_unit (group->pdata[0])->is_prepared;
}

/* A rally is resting, and is not doing something. */
static void
obey (OrderlyGame *game, const OrderlyUnit *unit, OrderlyBowKind kind)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  ORDERLY_SET (game, own, n_commands, own->n_commands + 1);
  ORDERLY_SET (game, own, n_obeyed, own->n_obeyed + 1);
  if (kind == ORDERLY_BOW_RALLY)
    {
      ORDERLY_SET (game, own, n_rallies, own->n_rallies + 1);
      orderly_bow_add_stress (game, unit, -1);
    }
  else if (own->n_commands - own->n_rallies > 1)
    orderly_bow_add_stress (game, unit, +1);

  if (kind == ORDERLY_BOW_REFORM && own->is_broken)
    orderly_bow_set_broken (game, unit, FALSE);
}

static void
carry_out (OrderlyGame *game, const GPtrArray *group, OrderlyBowKind kind)
{
  gboolean takes_turn =
      kind == ORDERLY_BOW_REFORM && !orderly_bow_group_has_trait (group, ORDERLY_BOW_DRILLED);

  ORDERLY_BOW_LOG (game, OBEYED, orderly_bow_group_get_subject (group), ORDERLY_CHOICE (kind),
                   ORDERLY_NUMBER (orderly_bow_group_count_commands (group) + 1));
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
  const OrderlyUnit *unit = orderly_bow_group_get_subject (group);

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
check_command (OrderlyCall *call, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  OrderlyBowRule rule = ORDERLY_BOW_RULE_COMMANDS;
  g_autofree char *obstacle =
      orderly_bow_find_obstacle (group, attempt->kind, &attempt->options, &rule);

  return obstacle == NULL || orderly_call_refuse (call, rule, "%s", obstacle);
}

static gboolean
check_any_is_active (const OrderlyCall *call, const GPtrArray *group)
{
  return group->len > 0
         || orderly_reject (call->error,
                            _ ("No unit is active. Draw a token, and activate one with it"));
}

static gboolean
check_options (OrderlyCall *call, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  if (orderly_call_has (call, "wait") && orderly_call_has (call, "roll"))
    return orderly_reject (call->error, _ ("Give the roll, or wait for it, but not both"));
  if (!attempt->is_test && attempt->options.fear == ORDERLY_BOW_STAND)
    return orderly_reject (call->error, _ ("Standing against fear is a test, and not a command"));
  return orderly_bow_check_stress (call, orderly_bow_group_get_most_stressed (group),
                                   attempt->options.stress);
}

/* What is paid for one attempt must not be paid again by oversight. */
static gboolean
begin_attempt (OrderlyCall *call, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (call->game);

  if (!check_command (call, group, attempt)
      || !orderly_bow_pay (call, orderly_bow_get_payer (call->game, group->pdata[0]),
                           group->pdata[0], get_cost (call->game, attempt)))
    return FALSE;

  ORDERLY_SET (call->game, scenario, n_attempts, scenario->n_attempts + 1);
  ORDERLY_SET (call->game, scenario, tested, NULL);
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    {
      ORDERLY_SET (call->game, unit, is_prepared, FALSE);
      ORDERLY_SET (call->game, unit, options.is_double, FALSE);
      ORDERLY_SET (call->game, unit, options.stress, 0);
    }
  return TRUE;
}

static gboolean
try_command (OrderlyCall *call, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  gboolean needs_roll = orderly_bow_attempt_needs_roll (attempt, group);

  if (!begin_attempt (call, group, attempt))
    return FALSE;

  log_risk (call->game, group, attempt->kind,
            orderly_bow_judge_risk (group, attempt->kind, &attempt->options));
  if (!needs_roll && attempt->options.stress > 0)
    ORDERLY_BOW_LOG (call->game, STRESS_KEPT, orderly_bow_group_get_subject (group), { 0 });
  if (!needs_roll || orderly_bow_take_test (call, group, attempt))
    carry_out (call->game, group, attempt->kind);
  return TRUE;
}

/* Nothing is paid or refused until it is tried. */
static void
prepare_command (OrderlyGame *game, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  g_autofree char *name = orderly_bow_group_name (group);

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    ORDERLY_SET (game, unit, is_prepared, TRUE);
  ORDERLY_BOW_LOG (game, PREPARED, orderly_bow_group_get_subject (group), ORDERLY_TEXT (name),
                   ORDERLY_CHOICE (attempt->kind));
}

gboolean
orderly_bow_run_command (OrderlyCall *call)
{
  g_autoptr (GPtrArray) group = orderly_bow_list_active (call->game);
  OrderlyBowAttempt attempt = { FALSE, orderly_call_get (call, "kind")->number,
                                orderly_bow_options_get (call, group) };

  if (!check_any_is_active (call, group) || !check_options (call, group, &attempt))
    return FALSE;

  orderly_bow_attempt_remember (call->game, group, &attempt);
  if (!orderly_call_has (call, "wait"))
    return try_command (call, group, &attempt);
  prepare_command (call->game, group, &attempt);
  return TRUE;
}

/* That the commands need no test is for the players to see, and then their kinds do not matter. */
gboolean
orderly_bow_run_obey (OrderlyCall *call)
{
  int count = orderly_call_get (call, "count")->number;
  g_autoptr (GPtrArray) group = NULL;
  g_autofree char *name = NULL;

  if (orderly_call_has (call, "units") && !orderly_bow_run_activate (call))
    return FALSE;
  group = orderly_bow_list_active (call->game);
  if (!check_any_is_active (call, group))
    return FALSE;

  name = orderly_bow_group_name (group);
  ORDERLY_BOW_LOG (call->game, OBEYED_SIMPLY, orderly_bow_group_get_subject (group),
                   ORDERLY_TEXT (name), ORDERLY_NUMBER (count));
  for (int i = 0; i < count; i++)
    {
      if (!begin_attempt (call, group, &plain_attempt))
        return FALSE;
      ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
        obey (call->game, unit, plain_attempt.kind);
    }
  return TRUE;
}

/* A side has one test waiting at a time. */
static void
prepare_test (OrderlyGame *game, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  const OrderlyUnit *subject = orderly_bow_group_get_subject (group);
  g_autoptr (GPtrArray) earlier = orderly_bow_list_testing (subject->side);
  g_autofree char *name = orderly_bow_group_name (group);

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, earlier)
    orderly_bow_attempt_forget (game, unit);
  orderly_bow_attempt_remember (game, group, attempt);
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    ORDERLY_SET (game, unit, is_testing, TRUE);
  ORDERLY_BOW_LOG (game, AWAITS, subject, ORDERLY_TEXT (name));
}

/* It needs no token, except the one more that a double order takes. */
static gboolean
try_test (OrderlyCall *call, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  const OrderlyUnit *subject = orderly_bow_group_get_subject (group);
  g_autofree char *name = orderly_bow_group_name (group);

  if (!orderly_bow_pay (call, subject->side, subject, get_cost (call->game, attempt)))
    return FALSE;

  orderly_bow_attempt_remember (call->game, group, attempt);
  ORDERLY_BOW_LOG (call->game, TESTS, subject, ORDERLY_TEXT (name));
  if (orderly_bow_take_test (call, group, attempt) && attempt->options.fear == ORDERLY_BOW_STAND)
    ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
      orderly_bow_add_stress (call->game, unit, +1);
  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
    orderly_bow_attempt_forget (call->game, unit);
  return TRUE;
}

static void
excuse (OrderlyGame *game, const GPtrArray *group)
{
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    if (unit->is_testing)
      {
        orderly_bow_attempt_forget (game, &unit->base);
        ORDERLY_BOW_LOG (game, EXCUSED, &unit->base, ORDERLY_NAME (unit));
      }
}

gboolean
orderly_bow_run_test (OrderlyCall *call)
{
  g_autoptr (GPtrArray) group = orderly_call_get_things (call, "units");
  OrderlyBowAttempt attempt = { TRUE, .options = orderly_bow_options_get (call, group) };

  if (!orderly_bow_check_one_side (call, group) || !check_options (call, group, &attempt))
    return FALSE;

  if (orderly_call_has (call, "off"))
    excuse (call->game, group);
  else if (orderly_call_has (call, "wait"))
    prepare_test (call->game, group, &attempt);
  else
    return try_test (call, group, &attempt);
  return TRUE;
}
