#include "orderly-wbts-rules.h"

#include "orderly-reference.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-events.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-import-hooks.h"
#include "orderly-wbts-initiative.h"
#include "orderly-wbts-movement.h"
#include "orderly-wbts-print-hooks.h"
#include "orderly-wbts-sheet.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-status.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-survey.h"
#include "orderly-wbts-turn.h"
#include "orderly-wbts-upkeep.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_wbts_scenario_table,
  &orderly_wbts_side_table,
  &orderly_wbts_hq_table,
  &orderly_wbts_element_table,
  &orderly_wbts_barrier_table,
  &orderly_reference_table,
  NULL,
};

/* clang-format off */
#define MANY ORDERLY_ANY_NUMBER
#define HQ { ORDERLY_WANT_UNIT }
#define ELEMENT { ORDERLY_WANT_ELEMENT }
#define EITHER { ORDERLY_WANT_FORCES }
#define FREE { 0 }

static const OrderlyVerb verbs[] = {
  { "next", NULL, N_ ("Goes on to the next phase"),
    orderly_wbts_run_next, 0, 0 },
  { "appoint", N_ ("LEADER HQ"), N_ ("Puts a leader in command of a vacant HQ"),
    orderly_wbts_run_appoint, 2, 2, 2, { ELEMENT, HQ } },
  { "relinquish", N_ ("LEADER"), N_ ("Leaves his HQ without a leader"),
    orderly_wbts_run_relinquish, 1, 1, 1, { ELEMENT } },
  { "assign", N_ ("ELEMENT… HQ"), N_ ("Puts troops on an HQ's roster"),
    orderly_wbts_run_assign, 2, MANY, 2, { ELEMENT, EITHER } },
  { "release", N_ ("ELEMENT…"), N_ ("Puts troops from a roster on the map"),
    orderly_wbts_run_release, 1, MANY, 1, { ELEMENT } },
  { "chit", N_ ("[POINTS]"), N_ ("Enters or draws this movement phase's chit"),
    orderly_wbts_run_chit, 0, 1 },
  { "activate", N_ ("THING…"), N_ ("Spends a point on each"),
    orderly_wbts_run_activate, 1, MANY, 1, { EITHER } },
  { "initiative", N_ ("LEADER [roll=D]"), N_ ("Rolls for a leader's initiative to move"),
    orderly_wbts_run_initiative, 1, 2, 2, { ELEMENT, FREE } },
  { "command", N_ ("LEADER THING…"), N_ ("Activates others from a leader's span"),
    orderly_wbts_run_command, 2, MANY, 2, { ELEMENT, EITHER } },
  { "move", N_ ("THING… HEX [alone]"), N_ ("Moves what has been activated"),
    orderly_wbts_run_move, 2, MANY, 3, { EITHER, FREE, { .choices = orderly_wbts_alone } } },
  { "march", N_ ("LEADER HEX"), N_ ("Opens an attack from the march"),
    orderly_wbts_run_march, 2, 2, 2, { ELEMENT, FREE } },
  { "attack", N_ ("LEADER [roll=D]"), N_ ("Rolls for a leader's initiative to attack"),
    orderly_wbts_run_attack, 1, 2, 2, { ELEMENT, FREE } },
  { "battle", N_ ("LEADER HEX"), N_ ("Opens the attack that a leader has won"),
    orderly_wbts_run_battle, 2, 2, 2, { ELEMENT, FREE } },
  { "declare", N_ ("LEADER"), N_ ("Uses his combat rating in the battle in hand"),
    orderly_wbts_run_declare, 1, 1, 1, { ELEMENT } },
  { "resolve", N_ ("[roll=D]"), N_ ("Throws the die of the battle in hand"),
    orderly_wbts_run_resolve, 0, 1 },
  { "risk", N_ ("LEADER [roll=TOTAL|OUTCOME]"), N_ ("Makes a risk roll, or enters its outcome"),
    orderly_wbts_run_risk, 1, 2, 2, { ELEMENT, { .choices = orderly_wbts_fates } } },
  { "capture", N_ ("LEADER"), N_ ("Takes a lonely leader whom the enemy overran"),
    orderly_wbts_run_capture, 1, 1, 1, { ELEMENT } },
  { "embark", N_ ("SUPPLY"), N_ ("Puts an activated supply train on the water"),
    orderly_wbts_run_embark, 1, 1, 1, { ELEMENT } },
  { "entrain", N_ ("SUPPLY"), N_ ("Puts an activated supply train on the railway"),
    orderly_wbts_run_entrain, 1, 1, 1, { ELEMENT } },
  { "disembark", N_ ("SUPPLY"), N_ ("Unloads a supply train from water or rail"),
    orderly_wbts_run_disembark, 1, 1, 1, { ELEMENT } },
  { "place", N_ ("THING… HEX [alone]"), N_ ("Records a retreat, an advance or an arrival"),
    orderly_wbts_run_place, 2, MANY, 3, { EITHER, FREE, { .choices = orderly_wbts_alone } } },
  { "barrier", N_ ("HEX HEX"), N_ ("Makes a hexside block command"),
    orderly_wbts_run_barrier, 1, 2 },
  { "bridge", N_ ("HEX HEX"), N_ ("Lets command cross a barrier"),
    orderly_wbts_run_bridge, 1, 2 },
  { NULL },
};
/* clang-format on */

const OrderlyRules orderly_wbts_rules = {
  .id = "wbts",
  .name = "War Between the States",
  .features =
      ORDERLY_HAS_ELEMENTS | ORDERLY_HAS_LOOSE_ELEMENTS | ORDERLY_HAS_FIRST_SIDE | ORDERLY_HAS_DICE,
  .echelons =
      1 << ORDERLY_ECHELON_ARMY | 1 << ORDERLY_ECHELON_CORPS | 1 << ORDERLY_ECHELON_CAVALRY_CORPS,
  .sections = orderly_wbts_sections,
  .due_title = N_ ("Due this phase"),
  .nothing_due = N_ ("Nothing. When the players are ready, end the phase."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_wbts_events,
  .check = orderly_wbts_check,
  .check_forces = orderly_wbts_check,
  .start = orderly_wbts_settle,
  .carry_over = orderly_wbts_carry_over,
  .review = orderly_wbts_review,
  .follow_edit = orderly_wbts_follow_edit,
  .settle = orderly_wbts_settle,
  .describe_turn = orderly_wbts_describe_turn,
  .get_phase = orderly_wbts_get_phase,
  .import_hooks = &orderly_wbts_import_hooks,
  .print_hooks = &orderly_wbts_print_hooks,
  .survey_size = sizeof (OrderlyWbtsSurvey),
  .fill_survey = orderly_wbts_fill_survey,
  .clear_survey = orderly_wbts_clear_survey,

  .summarize = orderly_wbts_summarize,
  .fill_sheet = orderly_wbts_fill_sheet,
  .write_thing = orderly_wbts_write_thing,
  .write_game = orderly_wbts_write_game,
};
