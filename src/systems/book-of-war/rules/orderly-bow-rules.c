#include "orderly-bow-rules.h"

#include "orderly-bow-activation.h"
#include "orderly-bow-attempt.h"
#include "orderly-bow-bag.h"
#include "orderly-bow-events.h"
#include "orderly-bow-givers.h"
#include "orderly-bow-import-hooks.h"
#include "orderly-bow-markers.h"
#include "orderly-bow-offers.h"
#include "orderly-bow-options.h"
#include "orderly-bow-print-hooks.h"
#include "orderly-bow-status.h"
#include "orderly-bow-survey.h"
#include "orderly-bow-table-screen.h"
#include "orderly-objective.h"
#include "orderly-verb-rows.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_bow_scenario_table, &orderly_bow_side_table,  &orderly_bow_unit_table,
  &orderly_element_table,      &orderly_bow_tally_table, &orderly_bow_roll_table,
  &orderly_objective_table,    &orderly_contact_table,   NULL,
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
#define UNITS UNIT ("units", N_ ("UNIT"), OWN | MANY, N_ ("Units"))
#define OFF FLAG ("off", 0, N_ ("Clears it"))
#define MOST ORDERLY_BOW_MOST_MODIFIER
#define CIRCUMSTANCES \
  DISTANCE ("enemy", "…", OPTION | ONCE, N_ ("Inches to the nearest enemy"), \
            .read = orderly_bow_read_inches), \
  FLAG ("double", ONCE, N_ ("A double order, for one more token")), \
  FLAG ("flank", ONCE, N_ ("Charging an enemy that is not in front")), \
  FLAG ("turning", ONCE, N_ ("Changing facing to shoot")), \
  FLAG ("treacherous", ONCE, N_ ("In treacherous terrain")), \
  CHOICE ("fear", NULL, OPTION | ONCE, N_ ("Moving toward or away from a feared enemy, or standing"), \
          .choices = orderly_bow_fears), \
  CHOICE ("casualties", NULL, OPTION | ONCE, N_ ("A quarter lost this turn, or half in all"), \
          .choices = orderly_bow_casualties), \
  CHOICE ("combat", NULL, OPTION | ONCE, N_ ("Won or lost its last combat"), \
          .choices = orderly_bow_combats), \
  NUMBER ("broken-friends", "…", OPTION | ONCE, N_ ("Broken friendly units within 8″"), \
          .most = MOST), \
  NUMBER ("stress", "…", OPTION | ONCE, N_ ("Stress that the opponent spends"), \
          .most = ORDERLY_BOW_MOST_STRESS), \
  NUMBER ("modifier", "…", OPTION | ONCE, N_ ("Abilities and magic"), .least = -MOST, \
          .most = MOST), \
  NUMBER ("roll", "…", OPTION | ONCE, N_ ("The real die, or two with a comma between"), \
          .read = orderly_bow_read_dice), \
  FLAG ("wait", ONCE, N_ ("Only shows the target, and waits for the roll"))
#define ENEMIES UNIT ("units", N_ ("UNIT"), MANY | ANY_SIDE, N_ ("Unit"))

static const OrderlyVerb verbs[] = {
  { "next", N_ ("Begins a new turn, and refills the bag"),
    orderly_bow_run_next, ORDERLY_FOR_NEUTRALS },
  { "draw", N_ ("Pulls a token, or records the one really pulled"),
    orderly_bow_run_draw, ORDERLY_FOR_PLAYERS,
    TAKES (SIDE ("side", N_ ("SIDE"), OPTIONAL | PHRASE | OWN)), orderly_bow_check_may_draw },
  { "activate", N_ ("Gives the token to a unit or a group"),
    orderly_bow_run_activate, ORDERLY_FOR_PLAYERS,
    TAKES (UNIT ("units", N_ ("UNIT"), MANY | ANY_SIDE, N_ ("Units"))),
    orderly_bow_check_may_activate },
  { "command", N_ ("Attempts a command with the active unit or group"),
    orderly_bow_run_command, ORDERLY_FOR_PLAYERS,
    TAKES (CHOICE ("kind", N_ ("KIND"), 0, .choices = orderly_bow_kinds), CIRCUMSTANCES),
    orderly_bow_check_may_command },
  { "obey", N_ ("Carries out commands that need no test, after activating any units named"),
    orderly_bow_run_obey, ORDERLY_FOR_PLAYERS,
    TAKES (NUMBER ("count", N_ ("N"), 0, N_ ("Commands that need no test"), .least = 1,
                   .most = ORDERLY_BOW_COMMANDS_A_TURN),
           UNIT ("units", N_ ("UNIT"), OPTIONAL | OWN | MANY)),
    orderly_bow_check_turn_is_own },
  { "done", N_ ("Ends the activation"), orderly_bow_run_done, ORDERLY_FOR_PLAYERS,
    TAKES (FLAG ("draw", 0, N_ ("Then draws, if the bag has a token left"))),
    orderly_bow_check_turn_is_own },
  { "taunt", N_ ("Spends the token to activate an impetuous enemy"),
    orderly_bow_run_taunt, ORDERLY_FOR_PLAYERS, TAKES (UNIT ("unit", N_ ("UNIT"), ANY_SIDE)),
    orderly_bow_check_may_taunt },
  { "stress", N_ ("Adds stress, or spends it outside a command test"),
    orderly_bow_run_stress, ORDERLY_FOR_PLAYERS,
    TAKES (ENEMIES, NUMBER ("change", N_ ("±N"), 0, .least = -ORDERLY_BOW_MOST_STRESS,
                            .most = ORDERLY_BOW_MOST_STRESS)),
    orderly_bow_check_may_change_stress },
  { "spend", N_ ("Sets stress against the next test of a unit or group"),
    orderly_bow_run_spend, ORDERLY_FOR_PLAYERS,
    TAKES (ENEMIES, NUMBER ("amount", N_ ("N"), 0, N_ ("Stress spent"),
                            .most = ORDERLY_BOW_MOST_STRESS)),
    orderly_bow_check_may_spend },
  { "slow", N_ ("Spends a stress to halve a unit's moves for the turn"),
    orderly_bow_run_slow, ORDERLY_FOR_PLAYERS, TAKES (ENEMIES), orderly_bow_check_may_spend },
  { "casualties", N_ ("Records models lost"), orderly_bow_run_casualties, ORDERLY_FOR_PLAYERS,
    TAKES (UNIT ("unit", N_ ("UNIT"), OWN),
           NUMBER ("count", N_ ("N"), 0, N_ ("Models lost"), .least = -ORDERLY_BOW_MOST_MODELS,
                   .most = ORDERLY_BOW_MOST_MODELS)) },
  { "combat", N_ ("Records a combat, which modifies next turn's tests"),
    orderly_bow_run_combat, ORDERLY_FOR_PLAYERS,
    TAKES (UNITS, CHOICE ("result", NULL, 0, .choices = orderly_bow_results)) },
  { "melee", N_ ("Records that a unit is in melee"), orderly_bow_run_melee, ORDERLY_FOR_PLAYERS,
    TAKES (UNITS, OFF) },
  { "broken", N_ ("Records that a unit is broken"), orderly_bow_run_broken, ORDERLY_FOR_PLAYERS,
    TAKES (UNITS, OFF) },
  { "test", N_ ("Takes a break or fear test"), orderly_bow_run_test, ORDERLY_FOR_PLAYERS,
    TAKES (UNITS, CIRCUMSTANCES, FLAG ("off", 0, N_ ("Drops a test that waits"))),
    orderly_bow_check_may_test },
  { "tokens", N_ ("Puts tokens into the bag, or takes them out"),
    orderly_bow_run_tokens, ORDERLY_FOR_ASSISTANTS,
    TAKES (SIDE ("side", N_ ("SIDE"), OWN),
           NUMBER ("change", N_ ("±N"), 0, .least = -ORDERLY_BOW_MOST_TOKENS,
                   .most = ORDERLY_BOW_MOST_TOKENS)) },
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

/* Every unit stands on the table with its stress beside it. */
static gboolean
is_in_sight (const OrderlyThing *thing)
{
  return TRUE;
}

static const OrderlyLeaderForm leader_form = {
  &orderly_unit_table,
  (const char *const[]){ "will", "6", "command", "2", "traits", "hero", "speed", "", "might", "",
                         "toughness", "", "wounds", "", "player", "", NULL },
};

const OrderlyRules orderly_bow_rules = {
  .id = "book-of-war",
  .name = "Book of War",
  .features = ORDERLY_HAS_DICE,
  .sections = sections,
  .rules_page = "book-of-war.md",
  .due_title = N_ ("Due this turn"),
  .nothing_due = N_ ("Nothing. Every unit has had its turn."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_bow_events,
  .check = check,
  .check_forces = orderly_bow_check_alliances,
  .start = orderly_bow_settle,
  .carry_over = orderly_bow_carry_over,
  .rest = orderly_bow_rest,
  .review = orderly_bow_review,
  .leader_form = &leader_form,
  .settle = orderly_bow_settle,
  .describe_turn = describe_turn,
  .get_phase = get_phase,
  .import_hooks = &orderly_bow_import_hooks,
  .print_hooks = &orderly_bow_print_hooks,
  .survey_size = sizeof (OrderlySurvey),
  .fill_survey = orderly_bow_fill_survey,
  .summarize = orderly_bow_summarize,
  .fill_sheet = orderly_bow_fill_sheet,
  .list_offers = orderly_bow_list_offers,
  .fill_menu = orderly_bow_fill_menu,
  .fill_table_screen = orderly_bow_fill_table_screen,
  .is_in_sight = is_in_sight,
  .write_seen = orderly_bow_write_seen,
  .write_game = orderly_bow_write_game,
};
