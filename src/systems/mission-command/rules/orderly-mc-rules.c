#include "orderly-mc-rules.h"

#include "orderly-mc-act.h"
#include "orderly-mc-artillery.h"
#include "orderly-mc-attach.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-campaign.h"
#include "orderly-mc-copies.h"
#include "orderly-mc-events.h"
#include "orderly-mc-import-hooks.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"
#include "orderly-mc-print-hooks.h"
#include "orderly-mc-record.h"
#include "orderly-mc-review.h"
#include "orderly-mc-send.h"
#include "orderly-mc-sheet.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-status.h"
#include "orderly-mc-summary.h"
#include "orderly-mc-timetable.h"
#include "orderly-mc-upgrade.h"
#include "orderly-mc-work.h"
#include "orderly-picture.h"
#include "orderly-reference.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_mc_scenario_table,    &orderly_mc_morale_table,  &orderly_side_table,
  &orderly_mc_unit_table,        &orderly_mc_element_table, &orderly_mc_net_table,
  &orderly_mc_net_member_table,  &orderly_mc_message_table, &orderly_mc_hop_table,
  &orderly_mc_runner_table,      &orderly_mc_target_table,  &orderly_mc_signal_table,
  &orderly_mc_signal_unit_table, &orderly_mc_timed_table,   &orderly_mc_plan_entry_table,
  &orderly_reference_table,      &orderly_picture_table,    NULL,
};

/* clang-format off */
#define MANY ORDERLY_ANY_NUMBER
#define UNIT { ORDERLY_WANT_UNIT }
#define ELEMENT { ORDERLY_WANT_ELEMENT }
#define EITHER { ORDERLY_WANT_FORCES }
#define ONE_OF(words) { .choices = (words) }
#define FREE { 0 }

static const OrderlyVerb verbs[] = {
  { "next", NULL, N_ ("Ends the bound"),
    orderly_mc_run_next, 0, 0 },
  { "hot", N_ ("UNIT…"), N_ ("Records a hot situation"),
    orderly_mc_run_hot, 1, MANY, 1, { UNIT } },
  { "cold", N_ ("UNIT…"), N_ ("Records a cold situation"),
    orderly_mc_run_cold, 1, MANY, 1, { UNIT } },
  { "activate", N_ ("UNIT [hot|cold]"), N_ ("Opens a group's activation"),
    orderly_mc_run_activate, 1, 2, 2, { UNIT, ONE_OF (orderly_mc_situations) } },
  { "done", N_ ("UNIT…"), N_ ("Finishes a group's activation"),
    orderly_mc_run_done, 1, MANY, 1, { UNIT } },
  { "act", N_ ("ELEMENT|UNIT ACTION [ACTION] [DETAIL=VALUE…] [where-able]"), N_ ("Records actions"),
    orderly_mc_run_act, 2, MANY, 2, { EITHER, ONE_OF (orderly_mc_actions) } },
  { "unact", N_ ("ELEMENT|UNIT"), N_ ("Takes back this bound's actions"),
    orderly_mc_run_unact, 1, 1, 1, { EITHER } },
  { "stop", N_ ("ELEMENT|UNIT"), N_ ("Ends a task or an element's retreat"),
    orderly_mc_run_stop, 1, 1, 1, { EITHER } },
  { "order", N_ ("FROM TO [TEXT] [stance=…] [intensity=…] [turn=…] [for=all]"),
    N_ ("Sends an order"),
    orderly_mc_run_order, 2, MANY, 3, { UNIT, UNIT, FREE } },
  { "request", N_ ("FROM TO [TEXT]"), N_ ("Sends a request"),
    orderly_mc_run_request, 2, MANY, 3, { UNIT, UNIT, FREE } },
  { "report", N_ ("FROM TO [TEXT]"), N_ ("Sends a report"),
    orderly_mc_run_report, 2, MANY, 3, { UNIT, UNIT, FREE } },
  { "reword", N_ ("NUMBER TEXT"), N_ ("Corrects a message's text"),
    orderly_mc_run_reword, 2, MANY },
  { "readdress", N_ ("NUMBER TO"), N_ ("Corrects a message's addressee"),
    orderly_mc_run_readdress, 2, 2, 2, { FREE, UNIT } },
  { "cancel", N_ ("NUMBER"), N_ ("Strikes out a message entered by mistake"),
    orderly_mc_run_cancel, 1, 1 },
  { "signal", N_ ("define NAME KIND MEANING for UNIT… | make NAME [seen-by UNIT…]"),
    N_ ("Arranges a signal, or records that it is made"),
    orderly_mc_run_signal, 2, MANY, 4,
    { ONE_OF (orderly_mc_signal_verbs), { ORDERLY_WANT_OTHER }, ONE_OF (orderly_mc_signal_kinds),
      UNIT } },
  { "jam", N_ ("NET|UNIT"), N_ ("Puts a net or a unit's radios out of use"),
    orderly_mc_run_jam, 1, 1, 1, { { ORDERLY_WANT_UNIT | ORDERLY_WANT_OTHER } } },
  { "unjam", N_ ("NET|UNIT"), N_ ("Ends the jamming"),
    orderly_mc_run_unjam, 1, 1, 1, { { ORDERLY_WANT_UNIT | ORDERLY_WANT_OTHER } } },
  { "schedule", N_ ("TURN reminder TEXT | weather TYPE | order UNIT TEXT | arrival UNIT"),
    N_ ("Plans something for a later turn"),
    orderly_mc_run_schedule, 3, MANY, 4,
    { FREE, ONE_OF (orderly_mc_timed_kinds), { ORDERLY_WANT_UNIT, orderly_mc_weathers }, FREE } },
  { "gap", N_ ("UNIT|ELEMENT DISTANCE"), N_ ("Records a measured distance"),
    orderly_mc_run_gap, 2, 3, 2, { EITHER, FREE } },
  { "place", N_ ("UNIT|ELEMENT X,Y"), N_ ("Records a position, in metres"),
    orderly_mc_run_place, 2, 3, 2, { EITHER, FREE } },
  { "picture", N_ ("FILE|none"), N_ ("Puts a photograph or sketch behind the map"),
    orderly_picture_run, 1, 1 },
  { "mark", N_ ("ELEMENT… STATE"), N_ ("Places a marker"),
    orderly_mc_run_mark, 2, MANY, 2, { ELEMENT, { ORDERLY_WANT_ELEMENT, orderly_mc_markers } } },
  { "unmark", N_ ("ELEMENT… STATE"), N_ ("Takes a marker away"),
    orderly_mc_run_unmark, 2, MANY, 2, { ELEMENT, { ORDERLY_WANT_ELEMENT, orderly_mc_markers } } },
  { "attach", N_ ("ELEMENT… to UNIT"), N_ ("Takes separated elements under command"),
    orderly_mc_run_attach, 3, MANY, 2, { ELEMENT, EITHER } },
  { "appoint", N_ ("ELEMENT [to UNIT]"), N_ ("Makes an element a unit's commander"),
    orderly_mc_run_appoint, 1, 3, 2, { ELEMENT, UNIT } },
  { "terrain", N_ ("UNIT TYPE"), N_ ("Records the terrain that a group is in"),
    orderly_mc_run_terrain, 2, 2, 2, { UNIT, ONE_OF (orderly_mc_terrains) } },
  { "weather", N_ ("fair|poor|fog|snow"), N_ ("Records the weather"),
    orderly_mc_run_weather, 1, 1, 1, { ONE_OF (orderly_mc_weathers) } },
  { "morale", N_ ("UNIT obey|halt|retreat"), N_ ("Records the result of a reaction test"),
    orderly_mc_run_morale, 2, 2, 2, { UNIT, ONE_OF (orderly_mc_morales) } },
  { "casualties", N_ ("UNIT NUMBER"), N_ ("Adds to a group's casualties"),
    orderly_mc_run_casualties, 2, 2, 2, { UNIT, FREE } },
  { NULL },
};
/* clang-format on */

static void
leave_side (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (message->to == unit && orderly_mc_message_is_copy (message))
      orderly_mc_delete_copy (game, message);
  orderly_mc_forget_orders (game, unit);
  orderly_mc_forget_plans (game, unit);
}

const OrderlyRules orderly_mc_rules = {
  .id = "mission-command",
  .name = "Mission Command",
  .features = ORDERLY_HAS_SUBUNITS | ORDERLY_HAS_ELEMENTS | ORDERLY_HAS_TAPE | ORDERLY_HAS_CLOCK
              | ORDERLY_HAS_FIRST_SIDE,
  .echelons = ~(1 << ORDERLY_ECHELON_CAVALRY_CORPS),
  .due_title = N_ ("Due this bound"),
  .nothing_due = N_ ("Nothing. When the players have moved, end the bound."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_mc_events,
  .check = orderly_mc_check_messages,
  .start = orderly_mc_enter_plans,
  .upgrade = orderly_mc_upgrade,
  .carry_over = orderly_mc_carry_over,
  .review = orderly_mc_review,
  .follow_edit = orderly_mc_follow_edit,
  .leave_side = leave_side,
  .settle = orderly_mc_settle,
  .describe_turn = orderly_mc_describe_bound,
  .print_hooks = &orderly_mc_print_hooks,
  .import_hooks = &orderly_mc_import_hooks,
  .survey_size = sizeof (OrderlyMcSurvey),
  .fill_survey = orderly_mc_fill_survey,
  .clear_survey = orderly_mc_clear_survey,
  .summarize = orderly_mc_summarize,
  .explain = orderly_mc_explain_subject,
  .fill_sheet = orderly_mc_fill_sheet,
  .write_thing = orderly_mc_write_thing,
  .write_game = orderly_mc_write_game,
};
