#include "orderly-wbts-rules.h"

#include "orderly-objective.h"
#include "orderly-reference.h"
#include "orderly-verb-rows.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-chance.h"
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
  &orderly_wbts_scenario_table, &orderly_wbts_side_table,    &orderly_wbts_hq_table,
  &orderly_wbts_element_table,  &orderly_wbts_barrier_table, &orderly_reference_table,
  &orderly_objective_table,     &orderly_contact_table,      NULL,
};

/* The chit and the battle in hand are the phasing side's. */
static gboolean
check_phase_is_own (const OrderlyCall *call)
{
  return orderly_call_check_own (call, &orderly_game_get_scenario (call->game)->side->thing);
}

/* clang-format off */
#define LEADER EITHER ("leader", N_ ("LEADER"), OWN)
#define SUPPLY EITHER ("train", N_ ("SUPPLY"), OWN)
#define THINGS EITHER ("things", N_ ("THING"), OWN | MANY, N_ ("Leader or troops"))
#define TROOPS ELEMENT ("elements", N_ ("ELEMENT"), OWN | MANY)
#define HEX TEXT ("hex", N_ ("HEX"), 0, N_ ("Hex, such as 1011"), .tidy = orderly_wbts_tidy_hex)
#define HEXSIDE TEXT ("hexside", N_ ("HEX HEX"), PHRASE, N_ ("The two hexes, such as 1010 1110"), \
                      .tidy = orderly_wbts_tidy_hexside)
#define ALONE FLAG ("alone", 0, N_ ("Alone, leaving the HQ without a leader"))
#define DIE NUMBER ("roll", N_ ("D"), OPTION | ONCE, .least = 1, .most = ORDERLY_WBTS_FACES)

static const OrderlyVerb verbs[] = {
  { "next", N_ ("Goes on to the next phase"), orderly_wbts_run_next, ORDERLY_FOR_NEUTRALS },
  { "appoint", N_ ("Puts a leader in command of a vacant HQ"),
    orderly_wbts_run_appoint, ORDERLY_FOR_PLAYERS,
    TAKES (LEADER, UNIT ("hq", N_ ("HQ"), OWN, N_ ("HQ"))) },
  { "relinquish", N_ ("Leaves his HQ without a leader"),
    orderly_wbts_run_relinquish, ORDERLY_FOR_PLAYERS, TAKES (LEADER) },
  /* “To” is let pass, since `transfer` has it. */
  { "assign", N_ ("Puts troops on an HQ's roster"), orderly_wbts_run_assign, ORDERLY_FOR_PLAYERS,
    TAKES (TROOPS, UNIT ("hq", N_ ("HQ"), OWN | BARE, N_ ("HQ"), "to")) },
  { "release", N_ ("Puts troops from a roster on the map"),
    orderly_wbts_run_release, ORDERLY_FOR_PLAYERS, TAKES (TROOPS) },
  { "chit", N_ ("Enters or draws this movement phase's chit"),
    orderly_wbts_run_chit, ORDERLY_FOR_PLAYERS,
    TAKES (NUMBER ("points", N_ ("POINTS"), OPTIONAL, .most = ORDERLY_WBTS_HIGHEST_CHIT)),
    check_phase_is_own },
  { "activate", N_ ("Spends a point on each"), orderly_wbts_run_activate, ORDERLY_FOR_PLAYERS,
    TAKES (THINGS) },
  { "initiative", N_ ("Rolls for a leader's initiative to move"),
    orderly_wbts_run_initiative, ORDERLY_FOR_PLAYERS, TAKES (LEADER, DIE) },
  { "command", N_ ("Activates others from a leader's span"),
    orderly_wbts_run_command, ORDERLY_FOR_PLAYERS, TAKES (LEADER, THINGS) },
  { "move", N_ ("Moves what has been activated"), orderly_wbts_run_move, ORDERLY_FOR_PLAYERS,
    TAKES (THINGS, HEX, ALONE) },
  { "march", N_ ("Opens an attack from the march"), orderly_wbts_run_march, ORDERLY_FOR_PLAYERS,
    TAKES (LEADER, HEX) },
  { "attack", N_ ("Rolls for a leader's initiative to attack"),
    orderly_wbts_run_attack, ORDERLY_FOR_PLAYERS, TAKES (LEADER, DIE) },
  { "battle", N_ ("Opens the attack that a leader has won"),
    orderly_wbts_run_battle, ORDERLY_FOR_PLAYERS, TAKES (LEADER, HEX) },
  { "declare", N_ ("Uses his combat rating in the battle in hand"),
    orderly_wbts_run_declare, ORDERLY_FOR_PLAYERS, TAKES (LEADER) },
  { "resolve", N_ ("Throws the die of the battle in hand"),
    orderly_wbts_run_resolve, ORDERLY_FOR_PLAYERS, TAKES (DIE), check_phase_is_own },
  { "risk", N_ ("Makes a risk roll, or enters its outcome"),
    orderly_wbts_run_risk, ORDERLY_FOR_PLAYERS,
    TAKES (LEADER, CHOICE ("outcome", N_ ("OUTCOME"), OPTIONAL, .choices = orderly_wbts_fates),
           NUMBER ("roll", N_ ("TOTAL"), OPTION | ONCE, .read = orderly_wbts_read_risk_roll)) },
  { "capture", N_ ("Takes a lonely leader whom the enemy overran"),
    orderly_wbts_run_capture, ORDERLY_FOR_PLAYERS, TAKES (LEADER) },
  { "embark", N_ ("Puts an activated supply train on the water"),
    orderly_wbts_run_embark, ORDERLY_FOR_PLAYERS, TAKES (SUPPLY) },
  { "entrain", N_ ("Puts an activated supply train on the railway"),
    orderly_wbts_run_entrain, ORDERLY_FOR_PLAYERS, TAKES (SUPPLY) },
  { "disembark", N_ ("Unloads a supply train from water or rail"),
    orderly_wbts_run_disembark, ORDERLY_FOR_PLAYERS, TAKES (SUPPLY) },
  { "place", N_ ("Records a retreat, an advance or an arrival"),
    orderly_wbts_run_place, ORDERLY_FOR_PLAYERS, TAKES (THINGS, HEX, ALONE) },
  { "barrier", N_ ("Makes a hexside block command"),
    orderly_wbts_run_barrier, ORDERLY_FOR_NEUTRALS, TAKES (HEXSIDE) },
  { "bridge", N_ ("Lets command cross a barrier"), orderly_wbts_run_bridge, ORDERLY_FOR_NEUTRALS,
    TAKES (HEXSIDE) },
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
  .is_in_sight = orderly_wbts_is_in_sight,
  .write_seen = orderly_wbts_write_seen,
  .write_thing = orderly_wbts_write_thing,
  .write_game = orderly_wbts_write_game,
};
