#include "orderly-bow-options.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

/* Exactly so far is within. */
#define CLOSE_INCHES 8
#define NEAR_INCHES 12

gboolean
orderly_bow_read_inches (const OrderlyCall *call, OrderlyCallValue *value)
{
  g_autofree char *number = g_strdelimit (g_strdup (value->text), ",", '.');

  if (!g_regex_match_simple ("^([0-9]{1,6}(\\.[0-9]*)?|\\.[0-9]+) ?(in|\"|″|”)?$", number,
                             G_REGEX_CASELESS, 0))
    return orderly_reject (call->error, _ ("“%s” is not a distance in inches, such as 7.5"),
                           value->text);
  value->distance = g_ascii_strtod (number, NULL);
  return TRUE;
}

/* The number has the first die for its tens. */
gboolean
orderly_bow_read_dice (const OrderlyCall *call, OrderlyCallValue *value)
{
  g_auto (GStrv) faces = g_strsplit (value->text, ",", -1);
  guint n_faces = g_strv_length (faces);
  int dice[2] = { 0 };

  if (n_faces < 1 || n_faces > 2)
    return orderly_reject (call->error,
                           _ ("Give one die, or two with a comma between, such as 1,3"));
  for (guint i = 0; i < n_faces; i++)
    if (!orderly_text_parse_number (faces[i], 1, ORDERLY_BOW_FACES, &dice[i], call->error))
      return FALSE;
  value->number = 10 * dice[0] + dice[1];
  return TRUE;
}

const char *
orderly_bow_range_format (OrderlyBowRange range)
{
  static const char *const inches[] = {
    [ORDERLY_BOW_FAR] = "13",
    [ORDERLY_BOW_NEAR] = G_STRINGIFY (NEAR_INCHES),
    [ORDERLY_BOW_CLOSE] = G_STRINGIFY (CLOSE_INCHES),
  };

  return inches[range];
}

static OrderlyBowRange
get_range (const OrderlyCall *call, const GPtrArray *group)
{
  double inches = orderly_call_get (call, "enemy")->distance;

  if (orderly_call_has (call, "enemy"))
    return ORDERLY_BOW_FAR + (inches <= NEAR_INCHES) + (inches <= CLOSE_INCHES);
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    if (unit->in_melee)
      return ORDERLY_BOW_CLOSE;
  return ORDERLY_BOW_UNMEASURED;
}

/* What the enemy has set against their next test, so far as they still have it. */
static int
get_stress_spent (const GPtrArray *group)
{
  int spent = 0;

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    spent = MAX (spent, MIN (unit->options.stress, unit->stress));
  return spent;
}

OrderlyBowOptions
orderly_bow_options_get (const OrderlyCall *call, const GPtrArray *group)
{
  return (OrderlyBowOptions){
    .enemy = get_range (call, group),
    .is_double = orderly_call_has (call, "double"),
    .is_flank = orderly_call_has (call, "flank"),
    .is_turning = orderly_call_has (call, "turning"),
    .is_treacherous = orderly_call_has (call, "treacherous"),
    .fear = orderly_call_get (call, "fear")->number,
    .casualties = orderly_call_get (call, "casualties")->number,
    .combat = orderly_call_get (call, "combat")->number,
    .broken_friends = orderly_call_get (call, "broken-friends")->number,
    .stress = orderly_call_get_number (call, "stress", get_stress_spent (group)),
    .modifier = orderly_call_get (call, "modifier")->number,
  };
}

OrderlyBowAttempt
orderly_bow_attempt_recall (const GPtrArray *group, gboolean is_test)
{
  const OrderlyBowUnit *first = group->pdata[0];
  OrderlyBowAttempt attempt = { is_test, first->kind, first->options };

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    attempt.options.enemy =
        MAX (attempt.options.enemy,
             unit->in_melee && !unit->is_testing ? ORDERLY_BOW_CLOSE : unit->options.enemy);
  attempt.options.stress = get_stress_spent (group);

  /* A new test is nearly always taken with the enemy close by, and costs no token unasked. */
  if (is_test && !first->is_testing)
    {
      attempt.options.is_double = FALSE;
      if (attempt.options.enemy == ORDERLY_BOW_UNMEASURED)
        attempt.options.enemy = ORDERLY_BOW_CLOSE;
    }
  if (!is_test && attempt.options.fear == ORDERLY_BOW_STAND)
    attempt.options.fear = ORDERLY_BOW_NO_FEAR;
  if (first->is_broken)
    attempt.kind = ORDERLY_BOW_REFORM;
  else if (attempt.kind == ORDERLY_BOW_REFORM)
    attempt.kind = ORDERLY_BOW_MOVE;
  return attempt;
}

void
orderly_bow_attempt_remember (OrderlyGame *game, const GPtrArray *group,
                              const OrderlyBowAttempt *attempt)
{
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    {
      orderly_game_set_members (game, &unit->base.thing.record, &unit->options, &attempt->options,
                                sizeof unit->options);
      if (!attempt->is_test)
        ORDERLY_SET (game, unit, kind, attempt->kind);
    }
}

void
orderly_bow_attempt_forget (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  orderly_game_set_members (game, &unit->thing.record, &own->options,
                            &(OrderlyBowOptions){ own->options.enemy }, sizeof own->options);
  ORDERLY_SET (game, own, kind, ORDERLY_BOW_MOVE);
  ORDERLY_SET (game, own, is_prepared, FALSE);
  ORDERLY_SET (game, own, is_testing, FALSE);
}

gboolean
orderly_bow_attempt_needs_roll (const OrderlyBowAttempt *attempt, const GPtrArray *group)
{
  return attempt->is_test
         || orderly_bow_needs_test (
             group, orderly_bow_judge_risk (group, attempt->kind, &attempt->options));
}

const char *
orderly_bow_attempt_get_label (const OrderlyBowAttempt *attempt)
{
  return attempt->is_test ? _ ("Break or fear test")
                          : orderly_choice_get_label (orderly_bow_kinds, attempt->kind);
}

/* Zero is the default for each of them, and is left out. A flag's choices are no and yes. */
static void
put (OrderlyCommand *command, const char *name, int value, const OrderlyChoice *choices)
{
  if (value != 0 && choices != NULL)
    orderly_command_put (command, name, choices[value].id);
  else if (value != 0)
    orderly_command_put_number (command, name, value);
}

OrderlyCommand *
orderly_bow_attempt_to_command (const OrderlyBowAttempt *attempt, const OrderlyGame *game)
{
  OrderlyCommand *command = orderly_command_new (game, attempt->is_test ? "test" : "command", NULL);
  const OrderlyBowOptions *options = &attempt->options;

  if (!attempt->is_test)
    orderly_command_put (command, "kind", orderly_bow_kinds[attempt->kind].id);
  if (options->enemy != ORDERLY_BOW_UNMEASURED)
    orderly_command_put (command, "enemy", orderly_bow_range_format (options->enemy));
  put (command, "double", options->is_double, orderly_yes_or_no);
  put (command, "flank", options->is_flank, orderly_yes_or_no);
  put (command, "turning", options->is_turning, orderly_yes_or_no);
  put (command, "treacherous", options->is_treacherous, orderly_yes_or_no);
  put (command, "fear", options->fear, orderly_bow_fears);
  put (command, "casualties", options->casualties, orderly_bow_casualties);
  put (command, "combat", options->combat, orderly_bow_combats);
  put (command, "broken-friends", options->broken_friends, NULL);
  put (command, "modifier", options->modifier, NULL);
  return command;
}
