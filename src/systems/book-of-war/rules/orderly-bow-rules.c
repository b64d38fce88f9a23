#include "orderly-bow-rules.h"

#include "orderly-bow-activation.h"
#include "orderly-bow-attempt.h"
#include "orderly-bow-bag.h"
#include "orderly-bow-events.h"
#include "orderly-bow-import-hooks.h"
#include "orderly-bow-markers.h"
#include "orderly-bow-options.h"
#include "orderly-bow-print-hooks.h"
#include "orderly-bow-status.h"
#include "orderly-bow-survey.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_bow_scenario_table, &orderly_bow_side_table,  &orderly_bow_unit_table,
  &orderly_element_table,      &orderly_bow_tally_table, NULL,
};

static const char *const sections[] = {
  [ORDERLY_BOW_RULE_STRESS] = "Stress",
  [ORDERLY_BOW_RULE_TOKENS] = "Tokens",
  [ORDERLY_BOW_RULE_IMPETUOUS] = "Impetuous troops",
  [ORDERLY_BOW_RULE_GROUPS] = "Groups",
  [ORDERLY_BOW_RULE_ACTIVATION] = "Activation",
  [ORDERLY_BOW_RULE_MELEE] = "Melee",
  [ORDERLY_BOW_RULE_COMMANDS] = "Simple and risky commands",
  NULL,
};

/* clang-format off */
#define MANY ORDERLY_ANY_NUMBER
#define UNIT { ORDERLY_WANT_UNIT }
#define SIDE { ORDERLY_WANT_SIDE }
#define UNIT_OR(words) { ORDERLY_WANT_UNIT, (words) }
#define ONE_OF(words) { .choices = (words) }
#define FREE { 0 }

static const OrderlyVerb verbs[] = {
  { "next", NULL, N_ ("Begins a new turn, and refills the bag"),
    orderly_bow_run_next, 0, 0 },
  { "draw", N_ ("[SIDE]"), N_ ("Pulls a token, or records the one really pulled"),
    orderly_bow_run_draw, 0, MANY, 2, { SIDE, FREE } },
  { "activate", N_ ("UNIT…"), N_ ("Gives the token to a unit or a group"),
    orderly_bow_run_activate, 1, MANY, 1, { UNIT } },
  { "command", N_ ("KIND [enemy=INCHES] [double] [stress=N] [roll=D[,D]] [OPTION…]"),
    N_ ("Attempts a command with the active unit or group"),
    orderly_bow_run_command, 1, MANY, 2,
    { ONE_OF (orderly_bow_kinds), ONE_OF (orderly_bow_option_words) } },
  { "done", NULL, N_ ("Ends the activation"),
    orderly_bow_run_done, 0, 0 },
  { "taunt", N_ ("UNIT"), N_ ("Spends the token to activate an impetuous enemy"),
    orderly_bow_run_taunt, 1, 1, 1, { UNIT } },
  { "stress", N_ ("UNIT… ±N"), N_ ("Adds stress, or spends it outside a command test"),
    orderly_bow_run_stress, 2, MANY, 1, { UNIT } },
  { "melee", N_ ("UNIT… [off]"), N_ ("Records that a unit is in melee"),
    orderly_bow_run_melee, 1, MANY, 2, { UNIT, UNIT_OR (orderly_bow_off) } },
  { "broken", N_ ("UNIT… [off]"), N_ ("Records that a unit is broken"),
    orderly_bow_run_broken, 1, MANY, 2, { UNIT, UNIT_OR (orderly_bow_off) } },
  { "test", N_ ("UNIT… [OPTION…]"), N_ ("Takes a break or fear test"),
    orderly_bow_run_test, 1, MANY, 2, { UNIT, ONE_OF (orderly_bow_option_words) } },
  { "tokens", N_ ("SIDE ±N"), N_ ("Puts tokens into the bag, or takes them out"),
    orderly_bow_run_tokens, 2, 2, 2, { SIDE, FREE } },
  { NULL },
};
/* clang-format on */

static gboolean
check (const OrderlyGame *game, GError **error)
{
  const OrderlyUnit *active = orderly_bow_get_first_active (game);

  if (active != NULL && orderly_bow_scenario (game)->drawn != NULL)
    return orderly_reject (error, _ ("%s is active while a token waits to be given"),
                           active->thing.name);
  return orderly_bow_check_alliances (game, error);
}

static char *
describe_turn (const OrderlyGame *game, int turn, const OrderlySide *side)
{
  return g_strdup_printf (_ ("Turn %d"), turn);
}

static const char *
get_phase (const OrderlyGame *game)
{
  return orderly_choice_get_label (orderly_bow_phases, orderly_bow_get_phase (game));
}

const OrderlyRules orderly_bow_rules = {
  .id = "book-of-war",
  .name = "Book of War",
  .features = ORDERLY_HAS_DICE,
  .sections = sections,
  .due_title = N_ ("Due this turn"),
  .nothing_due = N_ ("Nothing. Every unit has had its turn."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_bow_events,
  .check = check,
  .check_forces = orderly_bow_check_alliances,
  .start = orderly_bow_settle,
  .carry_over = orderly_bow_carry_over,
  .review = orderly_bow_review,

  .settle = orderly_bow_settle,
  .describe_turn = describe_turn,
  .get_phase = get_phase,
  .import_hooks = &orderly_bow_import_hooks,
  .print_hooks = &orderly_bow_print_hooks,
  .survey_size = sizeof (OrderlySurvey),
  .fill_survey = orderly_bow_fill_survey,
  .summarize = orderly_bow_summarize,
  .fill_sheet = orderly_bow_fill_sheet,
  .write_thing = orderly_bow_write_thing,
  .write_game = orderly_bow_write_game,
};
