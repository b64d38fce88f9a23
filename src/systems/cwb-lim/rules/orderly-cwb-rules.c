#include "orderly-cwb-rules.h"

#include "orderly-cwb-acceptance.h"
#include "orderly-cwb-activation.h"
#include "orderly-cwb-artillery.h"
#include "orderly-cwb-check.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-import-hooks.h"
#include "orderly-cwb-march.h"
#include "orderly-cwb-print-hooks.h"
#include "orderly-cwb-sheet.h"
#include "orderly-cwb-status.h"
#include "orderly-cwb-survey.h"
#include "orderly-cwb-turn.h"
#include "orderly-cwb-writing.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_cwb_scenario_table, &orderly_side_table,
  &orderly_cwb_unit_table,     &orderly_cwb_element_table,
  &orderly_cwb_modifier_table, &orderly_cwb_order_table,
  &orderly_cwb_roll_table,     NULL,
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

static const OrderlyChoice with[] = { { "with", N_ ("Then one battery") }, { NULL } };
static const OrderlyChoice to[] = { { "to", N_ ("Then the corps") }, { NULL } };

/* clang-format off */
#define MANY ORDERLY_ANY_NUMBER
#define UNIT { ORDERLY_WANT_UNIT }
#define ELEMENT { ORDERLY_WANT_ELEMENT }
#define EITHER { ORDERLY_WANT_FORCES }
#define ONE_OF(words) { .choices = (words) }
#define FREE { 0 }

static const OrderlyVerb verbs[] = {
  { "next", NULL, N_ ("Goes to the next phase"),
    orderly_cwb_run_next, 0, 0 },
  { "order", N_ ("FROM TO TEXT [simple] [acceptance=N] [travel=TURNS] [cost=N] [modifiers=ID,…]"),
    N_ ("Writes an order; from a unit to itself, by initiative"),
    orderly_cwb_run_order, 3, MANY, 3, { UNIT, UNIT, FREE } },
  { "amend", N_ ("NUMBER [TEXT] [simple|complex] [acceptance=N] [travel=TURNS] [cost=N]"),
    N_ ("Corrects an order"),
    orderly_cwb_run_amend, 2, MANY },
  { "accept", N_ ("NUMBER [roll=DD]"), N_ ("Rolls for an order that has arrived"),
    orderly_cwb_run_accept, 1, 2 },
  { "delay", N_ ("NUMBER [roll=D]"), N_ ("Rolls to improve an order's acceptance"),
    orderly_cwb_run_delay, 1, 2 },
  { "roll", NULL, N_ ("Makes every acceptance and delay roll that is due"),
    orderly_cwb_run_roll, 0, 0 },
  { "commit", N_ ("NUMBER"), N_ ("Takes LA or PA as it stands, for good"),
    orderly_cwb_run_commit, 1, 1 },
  { "end", N_ ("NUMBER"), N_ ("Records that an order is fulfilled or stopped"),
    orderly_cwb_run_end, 1, 1 },
  { "draw", N_ ("[CHIT]"), N_ ("Pulls a chit, or records the one that was pulled"),
    orderly_cwb_run_draw, 0, 1, 1, { UNIT } },
  { "activate", N_ ("BRIGADE [with BATTERY]"), N_ ("Names the brigade that acts on the chit"),
    orderly_cwb_run_activate, 1, 3, 3, { UNIT, ONE_OF (with), ELEMENT } },
  { "decline", N_ ("BRIGADE"), N_ ("Names the brigade that gives up its chance"),
    orderly_cwb_run_decline, 1, 1, 1, { UNIT } },
  { "join", N_ ("BATTERY|ARTILLERY…"), N_ ("Lets artillery act with whoever is acting"),
    orderly_cwb_run_join, 1, MANY, 1, { EITHER } },
  { "attach", N_ ("RESERVE to CORPS"), N_ ("Lends reserve artillery to a corps for the turn"),
    orderly_cwb_run_attach, 3, 3, 3, { UNIT, ONE_OF (to), UNIT } },
  { "detach", N_ ("RESERVE"), N_ ("Takes back this turn's attachment"),
    orderly_cwb_run_detach, 1, 1, 1, { UNIT } },
  { "move", N_ ("UNIT|LEADER|WAGON…"), N_ ("Records movement without a chit"),
    orderly_cwb_run_move, 1, MANY, 1, { EITHER } },
  { "stop", N_ ("UNIT [in-range|out-of-range]"), N_ ("Stops a march 10 hexes from the enemy"),
    orderly_cwb_run_stop, 1, 2, 2, { UNIT, ONE_OF (orderly_cwb_stops) } },
  { "rejoin", N_ ("UNIT"), N_ ("Records a halted reinforcement as in command range"),
    orderly_cwb_run_rejoin, 1, 1, 1, { UNIT } },
  { "capture", N_ ("WAGON"), N_ ("Records that the enemy has entered a wagon's hex"),
    orderly_cwb_run_capture, 1, 1, 1, { ELEMENT } },
  { NULL },
};
/* clang-format on */

const OrderlyRules orderly_cwb_rules = {
  .id = "cwb-lim",
  .name = "Civil War Brigade with chit pull",
  .features = ORDERLY_HAS_SUBUNITS | ORDERLY_HAS_ELEMENTS | ORDERLY_HAS_CLOCK | ORDERLY_HAS_DICE,
  .echelons = 1 << ORDERLY_ECHELON_ARMY | 1 << ORDERLY_ECHELON_CORPS | 1 << ORDERLY_ECHELON_DIVISION
              | 1 << ORDERLY_ECHELON_BRIGADE,
  .sections = sections,
  .due_title = N_ ("Due this phase"),
  .nothing_due = N_ ("Nothing. When the players are ready, go to the next phase."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_cwb_events,
  .check = orderly_cwb_check,
  .start = orderly_cwb_settle,
  .carry_over = orderly_cwb_carry_over,
  .review = orderly_cwb_review,
  .follow_edit = orderly_cwb_follow_edit,
  .settle = orderly_cwb_settle,
  .describe_turn = orderly_cwb_describe_turn,
  .get_phase = orderly_cwb_get_phase,
  .import_hooks = &orderly_cwb_import_hooks,
  .print_hooks = &orderly_cwb_print_hooks,
  .survey_size = sizeof (OrderlySurvey),
  .fill_survey = orderly_cwb_fill_survey,

  .summarize = orderly_cwb_summarize,
  .explain = orderly_cwb_explain_subject,
  .fill_sheet = orderly_cwb_fill_sheet,
  .write_thing = orderly_cwb_write_thing,
  .write_game = orderly_cwb_write_game,
};
