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
#include "orderly-wbts-offers.h"
#include "orderly-wbts-print-hooks.h"
#include "orderly-wbts-sheet.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-status.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-survey.h"
#include "orderly-wbts-table-screen.h"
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
#define LEADER EITHER ("leader", N_ ("LEADER"), OWN, N_ ("Leader"))
#define LEADERS EITHER ("leader", N_ ("LEADER"), OWN | MANY, N_ ("Leaders"))
#define SUPPLY EITHER ("train", N_ ("SUPPLY"), OWN)
#define THINGS EITHER ("things", N_ ("THING"), OWN | MANY, N_ ("Leader or troops"))
#define TROOPS ELEMENT ("elements", N_ ("ELEMENT"), OWN | MANY, N_ ("Troops"))
#define HEX(flags) TEXT ("hex", N_ ("HEX"), flags, N_ ("Hex, such as 1011"), \
                         .tidy = orderly_wbts_tidy_hex)
#define ATTACK TAKES (LEADER, HEX (OPTIONAL), FLAG ("declare", 0, N_ ("Use his combat rating")))
#define HEXSIDE TEXT ("hexside", N_ ("HEX HEX"), PHRASE, N_ ("The two hexes, such as 1010 1110"), \
                      .tidy = orderly_wbts_tidy_hexside)
#define ALONE FLAG ("alone", 0, N_ ("Alone, leaving the HQ without a leader"))
#define DIE NUMBER ("roll", N_ ("D"), OPTION | ONCE, N_ ("Die, if you threw one"), \
                    .least = 1, .most = ORDERLY_WBTS_FACES)

static const OrderlyVerb verbs[] = {
  { "next", N_ ("Goes on to the next phase"), orderly_wbts_run_next, ORDERLY_FOR_NEUTRALS,
    TAKES (FLAG ("turn", 0, N_ ("Go past the combat phase too"))) },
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
    TAKES (NUMBER ("points", N_ ("POINTS"), OPTIONAL, N_ ("The chit's value"),
                   .most = ORDERLY_WBTS_HIGHEST_CHIT)),
    check_phase_is_own },
  { "activate", N_ ("Spends a point on each"), orderly_wbts_run_activate, ORDERLY_FOR_PLAYERS,
    TAKES (THINGS) },
  { "initiative", N_ ("Rolls for a leader's initiative to move"),
    orderly_wbts_run_initiative, ORDERLY_FOR_PLAYERS, TAKES (LEADERS, DIE),
    .variant = ORDERLY_WBTS_MOVEMENT },
  { "command", N_ ("Activates others from a leader's span"),
    orderly_wbts_run_command, ORDERLY_FOR_PLAYERS,
    TAKES (LEADER, EITHER ("things", N_ ("THING"), MANY, N_ ("Leader or troops"))),
    orderly_wbts_check_commanded },
  { "move", N_ ("Moves what has been activated"), orderly_wbts_run_move, ORDERLY_FOR_PLAYERS,
    TAKES (THINGS, HEX (0), ALONE), .variant = TRUE },
  { "march", N_ ("Opens an attack from the march"), orderly_wbts_run_battle, ORDERLY_FOR_PLAYERS,
    ATTACK, .variant = ORDERLY_WBTS_MOVEMENT },
  { "attack", N_ ("Rolls for a leader's initiative to attack"),
    orderly_wbts_run_initiative, ORDERLY_FOR_PLAYERS, TAKES (LEADERS, DIE),
    .variant = ORDERLY_WBTS_COMBAT },
  { "battle", N_ ("Opens the attack that a leader has won"),
    orderly_wbts_run_battle, ORDERLY_FOR_PLAYERS, ATTACK, .variant = ORDERLY_WBTS_COMBAT },
  { "declare", N_ ("Uses his combat rating in the battle in hand"),
    orderly_wbts_run_declare, ORDERLY_FOR_PLAYERS, TAKES (LEADER) },
  { "resolve", N_ ("Throws the die of the battle in hand"),
    orderly_wbts_run_resolve, ORDERLY_FOR_PLAYERS,
    TAKES (DIE, FLAG ("risks", 0, N_ ("Make the risk rolls too"))), check_phase_is_own },
  { "risk", N_ ("Makes a risk roll, or enters its outcome"),
    orderly_wbts_run_risk, ORDERLY_FOR_PLAYERS,
    TAKES (LEADER, CHOICE ("outcome", N_ ("OUTCOME"), OPTIONAL, N_ ("Outcome"),
                           .choices = orderly_wbts_fates),
           NUMBER ("roll", N_ ("TOTAL"), OPTION | ONCE, N_ ("Total of the dice"),
                   .read = orderly_wbts_read_risk_roll)) },
  { "capture", N_ ("Takes a lonely leader whom the enemy overran"),
    orderly_wbts_run_capture, ORDERLY_FOR_PLAYERS, TAKES (LEADER) },
  { "embark", N_ ("Puts an activated supply train on the water"),
    orderly_wbts_run_load, ORDERLY_FOR_PLAYERS, TAKES (SUPPLY), .variant = ORDERLY_WBTS_BY_WATER },
  { "entrain", N_ ("Puts an activated supply train on the railway"),
    orderly_wbts_run_load, ORDERLY_FOR_PLAYERS, TAKES (SUPPLY), .variant = ORDERLY_WBTS_BY_RAIL },
  { "disembark", N_ ("Unloads a supply train from water or rail"),
    orderly_wbts_run_disembark, ORDERLY_FOR_PLAYERS, TAKES (SUPPLY) },
  { "place", N_ ("Records a retreat, an advance or an arrival"),
    orderly_wbts_run_move, ORDERLY_FOR_PLAYERS, TAKES (THINGS, HEX (0), ALONE), .variant = FALSE },
  { "enter", N_ ("Brings in a reinforcement, or a leader who has recovered"),
    orderly_wbts_run_enter, ORDERLY_FOR_PLAYERS, TAKES (EITHER ("thing", N_ ("THING"), OWN)) },
  { "losses", N_ ("Takes strength from troops, or eliminates them"),
    orderly_wbts_run_losses, ORDERLY_FOR_PLAYERS,
    TAKES (ELEMENT ("troops", N_ ("ELEMENT"), OWN, N_ ("Troops")),
           NUMBER ("points", N_ ("POINTS"), OPTIONAL, N_ ("Strength lost, unless it is all"),
                   .least = 1, .most = ORDERLY_WBTS_HIGHEST_STRENGTH)) },
  { "unmap", N_ ("Leaves every hex to the board"), orderly_wbts_run_unmap, ORDERLY_FOR_NEUTRALS },
  { "barrier", N_ ("Makes a hexside block command"),
    orderly_wbts_run_barrier, ORDERLY_FOR_NEUTRALS, TAKES (HEXSIDE) },
  { "bridge", N_ ("Lets command cross a barrier"), orderly_wbts_run_bridge, ORDERLY_FOR_NEUTRALS,
    TAKES (HEXSIDE) },
  { NULL },
};
/* clang-format on */

static const OrderlyLeaderForm leader_form = {
  &orderly_element_table,
  (const char *const[]){ "type", "leader", "commands", "", "stars", "3", "initiative", "2", "span",
                         "3", "combat", "1", "traits", "", "hex", "", NULL },
};

const OrderlyRules orderly_wbts_rules = {
  .id = "wbts",
  .name = "War Between the States",
  .features =
      ORDERLY_HAS_ELEMENTS | ORDERLY_HAS_LOOSE_ELEMENTS | ORDERLY_HAS_FIRST_SIDE | ORDERLY_HAS_DICE,
  .echelons =
      1 << ORDERLY_ECHELON_ARMY | 1 << ORDERLY_ECHELON_CORPS | 1 << ORDERLY_ECHELON_CAVALRY_CORPS,
  .sections = orderly_wbts_sections,
  .rules_page = "wbts.md",
  .due_title = N_ ("Due this phase"),
  .nothing_due = N_ ("Nothing. When the players are ready, end the phase."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_wbts_events,
  .leader_form = &leader_form,
  .check = orderly_wbts_check,
  .check_forces = orderly_wbts_check,
  .start = orderly_wbts_settle,
  .upgrade = orderly_wbts_upgrade,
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
  .list_offers = orderly_wbts_list_offers,
  .fill_menu = orderly_wbts_fill_menu,
  .fill_table_screen = orderly_wbts_fill_table_screen,
  .get_loose_player = orderly_wbts_get_loose_player,
  .is_in_sight = orderly_wbts_is_in_sight,
  .write_seen = orderly_wbts_write_seen,
  .write_thing = orderly_wbts_write_thing,
  .write_game = orderly_wbts_write_game,
};
