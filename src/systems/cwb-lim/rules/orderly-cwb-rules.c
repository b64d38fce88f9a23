#include "orderly-cwb-rules.h"

#include "orderly-cwb-acceptance.h"
#include "orderly-cwb-activation.h"
#include "orderly-cwb-artillery.h"
#include "orderly-cwb-check.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-import-hooks.h"
#include "orderly-cwb-march.h"
#include "orderly-cwb-news.h"
#include "orderly-cwb-offers.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-print-hooks.h"
#include "orderly-cwb-sheet.h"
#include "orderly-cwb-status.h"
#include "orderly-cwb-survey.h"
#include "orderly-cwb-table.h"
#include "orderly-cwb-turn.h"
#include "orderly-cwb-writing.h"
#include "orderly-objective.h"
#include "orderly-verb-rows.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_cwb_scenario_table, &orderly_side_table,
  &orderly_cwb_unit_table,     &orderly_cwb_element_table,
  &orderly_cwb_modifier_table, &orderly_cwb_order_table,
  &orderly_cwb_roll_table,     &orderly_objective_table,
  &orderly_contact_table,      NULL,
};

static const char *const sections[] = {
  [ORDERLY_CWB_RULE_ORDERS] = "§1.0",
  [ORDERLY_CWB_RULE_SEQUENCE] = "§1.1",
  [ORDERLY_CWB_RULE_SIMPLE] = "§1.2",
  [ORDERLY_CWB_RULE_CUP] = "§1.3",
  [ORDERLY_CWB_RULE_ARTILLERY] = "§1.4",
  [ORDERLY_CWB_RULE_MOVEMENT] = "§1.5",
  [ORDERLY_CWB_RULE_TABLE] = "Order Acceptance Table",
  NULL,
};

/* clang-format off */
#define LARGEST ORDERLY_CWB_LARGEST_NUMBER
#define ORDER MESSAGE ("order", N_ ("NUMBER"), OWN, .read = orderly_cwb_read_order)
#define BRIGADE UNIT ("brigade", N_ ("BRIGADE"), OWN, N_ ("Brigade"))
#define RESERVE UNIT ("unit", N_ ("RESERVE"), OWN)
#define CHECK TAKES (UNIT ("unit", N_ ("UNIT"), OWN, N_ ("Formation")), \
  CHOICE ("outcome", NULL, 0, N_ ("Outcome"), .choices = ORDERLY_CWB_GIVEN_OUTCOMES))
#define TERMS \
  CHOICE ("type", NULL, OPTION | BARE, N_ ("Type"), .choices = orderly_cwb_order_types), \
  NUMBER ("acceptance", N_ ("N"), OPTION, N_ ("Acceptance number"), .least = -LARGEST, \
          .most = LARGEST), \
  NUMBER ("travel", N_ ("TURNS"), OPTION, N_ ("Turns of travel"), .most = LARGEST), \
  NUMBER ("cost", N_ ("N"), OPTION, N_ ("Cost"), .most = LARGEST)

static const OrderlyVerb verbs[] = {
  { "next", N_ ("Goes to the next phase"), orderly_cwb_run_next, ORDERLY_FOR_NEUTRALS,
    TAKES (FLAG ("commit", OWN, N_ ("First commit every order that can be")),
           UNIT ("after", N_ ("BRIGADE"), OPTION | OWN, N_ ("The brigade that has acted")),
           FLAG ("draw", 0, N_ ("Draw the first chit too")),
           FLAG ("turn", 0, N_ ("Go on to the next turn"))) },
  { "order", N_ ("Writes an order; from a unit to itself, by initiative"),
    orderly_cwb_run_order, ORDERLY_FOR_PLAYERS,
    TAKES (UNIT ("from", N_ ("FROM"), OWN, N_ ("From")), UNIT ("to", N_ ("TO"), 0, N_ ("To")),
           TEXT ("text", N_ ("TEXT"), PHRASE | GUARDED, N_ ("Text"),
                 .complaint = N_ ("An order needs its text")),
           TERMS,
           CHOICE ("roll", NULL, OPTION, N_ ("Roll for it"), .choices = orderly_cwb_roll_times),
           THING ("modifiers", N_ ("ID"), OPTION | MANY | ANY_SIDE, N_ ("Modifiers"),
                  .read = orderly_cwb_read_modifier)),
    .sends_message = TRUE },
  { "amend", N_ ("Corrects an order"), orderly_cwb_run_amend, ORDERLY_FOR_ASSISTANTS,
    TAKES (ORDER, TEXT ("text", N_ ("TEXT"), OPTIONAL | PHRASE | GUARDED, N_ ("Text")), TERMS) },
  { "accept", N_ ("Rolls for an order that has arrived"),
    orderly_cwb_run_accept, ORDERLY_FOR_PLAYERS,
    TAKES (ORDER, NUMBER ("roll", N_ ("DD"), OPTION | BARE | ONCE, N_ ("Dice, if you threw them"),
                          .read = orderly_cwb_read_d66)) },
  { "delay", N_ ("Rolls to improve an order's acceptance"),
    orderly_cwb_run_delay, ORDERLY_FOR_PLAYERS,
    TAKES (ORDER, NUMBER ("roll", N_ ("D"), OPTION | BARE | ONCE, N_ ("Die, if you threw one"),
                          .least = 1, .most = ORDERLY_CWB_N_FACES)) },
  { "roll", N_ ("Makes every acceptance and delay roll that is due"),
    orderly_cwb_run_roll, ORDERLY_FOR_PLAYERS, NULL, orderly_cwb_check_roll_is_own },
  { "commit", N_ ("Takes LA or PA as it stands, for good"),
    orderly_cwb_run_commit, ORDERLY_FOR_PLAYERS, TAKES (ORDER) },
  { "end", N_ ("Records that an order is fulfilled or stopped"),
    orderly_cwb_run_end, ORDERLY_FOR_PLAYERS, TAKES (ORDER) },
  { "stoppage", N_ ("Records an attack's stoppage check"),
    orderly_cwb_run_stoppage, ORDERLY_FOR_PLAYERS, CHECK },
  { "initiative", N_ ("Records a formation's initiative check"),
    orderly_cwb_run_initiative, ORDERLY_FOR_PLAYERS, CHECK },
  { "draw", N_ ("Pulls a chit, or records the one that was pulled"),
    orderly_cwb_run_draw, ORDERLY_FOR_PLAYERS,
    TAKES (UNIT ("chit", N_ ("CHIT"), OPTIONAL | OWN, N_ ("Chit")),
           UNIT ("after", N_ ("BRIGADE"), OPTION | OWN, N_ ("The brigade that has acted"))) },
  { "activate", N_ ("Names the brigade that acts on the chit"),
    orderly_cwb_run_activate, ORDERLY_FOR_PLAYERS,
    TAKES (BRIGADE,
           ELEMENT ("battery", N_ ("BATTERY"), OPTIONAL | OWN, N_ ("Then one battery"), "with",
                    N_ ("After the brigade, write “with” and one battery"))) },
  { "decline", N_ ("Names the brigade that gives up its chance"),
    orderly_cwb_run_decline, ORDERLY_FOR_PLAYERS, TAKES (BRIGADE) },
  { "join", N_ ("Lets artillery act with whoever is acting"),
    orderly_cwb_run_join, ORDERLY_FOR_PLAYERS,
    TAKES (EITHER ("things", N_ ("BATTERY|ARTILLERY"), OWN | MANY, N_ ("Artillery"))) },
  { "attach", N_ ("Lends reserve artillery to a corps for the turn"),
    orderly_cwb_run_attach, ORDERLY_FOR_PLAYERS,
    TAKES (RESERVE,
           UNIT ("corps", N_ ("CORPS"), 0, N_ ("Then the corps"), "to", ORDERLY_ENDS_WITH_TO)) },
  { "detach", N_ ("Takes back this turn's attachment"),
    orderly_cwb_run_detach, ORDERLY_FOR_PLAYERS, TAKES (RESERVE) },
  { "move", N_ ("Records movement without a chit"), orderly_cwb_run_move, ORDERLY_FOR_PLAYERS,
    TAKES (EITHER ("things", N_ ("UNIT|LEADER|WAGON"), OWN | MANY, N_ ("Who moves"))) },
  { "stop", N_ ("Stops a march 10 hexes from the enemy"), orderly_cwb_run_stop, ORDERLY_FOR_PLAYERS,
    TAKES (UNIT ("unit", N_ ("UNIT"), OWN),
           CHOICE ("range", NULL, OPTIONAL, N_ ("If it is a reinforcement"),
                   .choices = orderly_cwb_stops)) },
  { "rejoin", N_ ("Records a halted reinforcement as in command range"),
    orderly_cwb_run_rejoin, ORDERLY_FOR_PLAYERS, TAKES (UNIT ("unit", N_ ("UNIT"), OWN)) },
  { "capture", N_ ("Records that the enemy has entered a wagon's hex"),
    orderly_cwb_run_capture, ORDERLY_FOR_PLAYERS, TAKES (ELEMENT ("wagon", N_ ("WAGON"), OWN, N_ ("Wagon"))) },
  { NULL },
};
/* clang-format on */

static const OrderlyLeaderForm leader_form = { &orderly_element_table,
                                               (const char *const[]){ "role", "leader", NULL } };

const OrderlyRules orderly_cwb_rules = {
  .id = "cwb-lim",
  .name = "Civil War Brigade with chit pull",
  .features = ORDERLY_HAS_SUBUNITS | ORDERLY_HAS_ELEMENTS | ORDERLY_HAS_CLOCK | ORDERLY_HAS_DICE,
  .echelons = 1 << ORDERLY_ECHELON_ARMY | 1 << ORDERLY_ECHELON_CORPS | 1 << ORDERLY_ECHELON_DIVISION
              | 1 << ORDERLY_ECHELON_BRIGADE,
  .sections = sections,
  .rules_page = "cwb-lim.md",
  .due_title = N_ ("Due this phase"),
  .nothing_due = N_ ("Nothing. When the players are ready, go to the next phase."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_cwb_events,
  .leader_form = &leader_form,
  .check = orderly_cwb_check,
  .start = orderly_cwb_settle,
  .carry_over = orderly_cwb_carry_over,
  .rest = orderly_cwb_rest,
  .review = orderly_cwb_review,
  .follow_edit = orderly_cwb_follow_edit,
  .settle = orderly_cwb_settle,
  .describe_turn = orderly_cwb_describe_turn,
  .get_phase = orderly_cwb_get_phase,
  .import_hooks = &orderly_cwb_import_hooks,
  .print_hooks = &orderly_cwb_print_hooks,
  .survey_size = sizeof (OrderlySurvey),
  .fill_survey = orderly_cwb_fill_survey,
  .list_news = orderly_cwb_list_news,

  .summarize = orderly_cwb_summarize,
  .explain = orderly_cwb_explain_subject,
  .fill_sheet = orderly_cwb_fill_sheet,
  .list_offers = orderly_cwb_list_offers,
  .fill_menu = orderly_cwb_fill_menu,
  .fill_table_screen = orderly_cwb_fill_table_screen,
  .write_thing = orderly_cwb_write_thing,
  .write_message = orderly_cwb_write_message,
  .write_game = orderly_cwb_write_game,
};
