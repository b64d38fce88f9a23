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
#include "orderly-objective.h"
#include "orderly-verb-rows.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_bow_scenario_table, &orderly_bow_side_table,
  &orderly_bow_unit_table,     &orderly_element_table,
  &orderly_bow_tally_table,    &orderly_objective_table,
  &orderly_contact_table,      NULL,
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

/* A draw would end another's activation, or lose their token. */
static gboolean
check_turn_is_own (const OrderlyCall *call)
{
  const OrderlySide *drawn = orderly_bow_scenario (call->game)->drawn;
  g_autoptr (GPtrArray) active = orderly_bow_list_active (call->game);

  for (guint i = 0; i < active->len; i++)
    if (!orderly_call_check_own (call, active->pdata[i]))
      return FALSE;
  return orderly_call_check_own (call, (const OrderlyThing *)drawn);
}

/* Anyone may spend an enemy's stress, but adds only to their own. */
static gboolean
check_stress_is_own (const OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");
  gboolean spends = orderly_call_get (call, "change")->number < 0;

  for (guint i = 0; i < units->len; i++)
    {
      const OrderlyUnit *unit = units->pdata[i];
      gboolean is_enemy = g_strcmp0 (unit->side->thing.id, call->command->giver.side) != 0;

      if (!(spends && is_enemy) && !orderly_call_check_own (call, &unit->thing))
        return FALSE;
    }
  return TRUE;
}

/* clang-format off */
#define UNITS UNIT ("units", N_ ("UNIT"), OWN | MANY)
#define OFF FLAG ("off", 0, N_ ("Clears it"))
#define MOST ORDERLY_BOW_MOST_MODIFIER
#define CIRCUMSTANCES \
  DISTANCE ("enemy", "…", OPTION | ONCE, N_ ("Inches to the nearest enemy"), \
            .read = orderly_bow_read_inches), \
  FLAG ("double", ONCE, N_ ("A double order, for one more token")), \
  FLAG ("flank", ONCE, N_ ("Charging an enemy that is not in front")), \
  FLAG ("turning", ONCE, N_ ("Changing facing to shoot")), \
  FLAG ("treacherous", ONCE, N_ ("In treacherous terrain")), \
  CHOICE ("fear", NULL, OPTION | ONCE, N_ ("Moving toward or away from a feared enemy"), \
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
          .read = orderly_bow_read_dice)

static const OrderlyVerb verbs[] = {
  { "next", N_ ("Begins a new turn, and refills the bag"),
    orderly_bow_run_next, ORDERLY_FOR_NEUTRALS },
  { "draw", N_ ("Pulls a token, or records the one really pulled"),
    orderly_bow_run_draw, ORDERLY_FOR_PLAYERS,
    TAKES (SIDE ("side", N_ ("SIDE"), OPTIONAL | PHRASE | ANY_SIDE)), check_turn_is_own },
  { "activate", N_ ("Gives the token to a unit or a group"),
    orderly_bow_run_activate, ORDERLY_FOR_PLAYERS, TAKES (UNITS) },
  { "command", N_ ("Attempts a command with the active unit or group"),
    orderly_bow_run_command, ORDERLY_FOR_PLAYERS,
    TAKES (CHOICE ("kind", N_ ("KIND"), 0, .choices = orderly_bow_kinds), CIRCUMSTANCES),
    check_turn_is_own },
  { "done", N_ ("Ends the activation"), orderly_bow_run_done, ORDERLY_FOR_PLAYERS, NULL,
    check_turn_is_own },
  { "taunt", N_ ("Spends the token to activate an impetuous enemy"),
    orderly_bow_run_taunt, ORDERLY_FOR_PLAYERS, TAKES (UNIT ("unit", N_ ("UNIT"), ANY_SIDE)),
    check_turn_is_own },
  { "stress", N_ ("Adds stress, or spends it outside a command test"),
    orderly_bow_run_stress, ORDERLY_FOR_PLAYERS,
    TAKES (UNIT ("units", N_ ("UNIT"), MANY | ANY_SIDE),
           NUMBER ("change", N_ ("±N"), 0, .least = -ORDERLY_BOW_MOST_STRESS,
                   .most = ORDERLY_BOW_MOST_STRESS)),
    check_stress_is_own },
  { "melee", N_ ("Records that a unit is in melee"), orderly_bow_run_melee, ORDERLY_FOR_PLAYERS,
    TAKES (UNITS, OFF) },
  { "broken", N_ ("Records that a unit is broken"), orderly_bow_run_broken, ORDERLY_FOR_PLAYERS,
    TAKES (UNITS, OFF) },
  { "test", N_ ("Takes a break or fear test"), orderly_bow_run_test, ORDERLY_FOR_PLAYERS,
    TAKES (UNITS, CIRCUMSTANCES) },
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
  (const char *const[]){ "will", "6", "command", "2", "traits", "hero", "player", "", NULL },
};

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
  .is_in_sight = is_in_sight,
  .write_seen = orderly_bow_write_seen,
  .write_game = orderly_bow_write_game,
};
