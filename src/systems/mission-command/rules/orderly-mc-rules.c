#include "orderly-mc-rules.h"

#include "orderly-mc-act.h"
#include "orderly-mc-artillery.h"
#include "orderly-mc-attach.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-campaign.h"
#include "orderly-mc-completions.h"
#include "orderly-mc-copies.h"
#include "orderly-mc-events.h"
#include "orderly-mc-import-hooks.h"
#include "orderly-mc-news.h"
#include "orderly-mc-offers.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"
#include "orderly-mc-print-hooks.h"
#include "orderly-mc-reaction.h"
#include "orderly-mc-record.h"
#include "orderly-mc-review.h"
#include "orderly-mc-send.h"
#include "orderly-mc-sheet.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-situation-report.h"
#include "orderly-mc-status.h"
#include "orderly-mc-summary.h"
#include "orderly-mc-timetable.h"
#include "orderly-mc-upgrade.h"
#include "orderly-mc-work.h"
#include "orderly-objective.h"
#include "orderly-picture.h"
#include "orderly-reference.h"
#include "orderly-verb-rows.h"

#include <glib/gi18n.h>

static const OrderlyTable *const tables[] = {
  &orderly_mc_scenario_table,    &orderly_mc_morale_table,     &orderly_side_table,
  &orderly_mc_unit_table,        &orderly_mc_element_table,    &orderly_mc_net_table,
  &orderly_mc_net_member_table,  &orderly_contact_table,       &orderly_mention_table,
  &orderly_mc_report_table,      &orderly_mc_message_table,    &orderly_mc_hop_table,
  &orderly_mc_runner_table,      &orderly_mc_target_table,     &orderly_mc_signal_table,
  &orderly_mc_signal_unit_table, &orderly_mc_timed_table,      &orderly_mc_plan_entry_table,
  &orderly_reference_table,      &orderly_picture_table,       &orderly_objective_table,
  &orderly_mc_loss_table,        &orderly_mc_completion_table, NULL,
};

/* clang-format off */
#define GROUP UNIT ("unit", N_ ("UNIT"), OWN)
#define GROUPS UNIT ("units", N_ ("UNIT"), OWN | MANY)
#define ACTOR EITHER ("thing", N_ ("ELEMENT|UNIT"), OWN)
#define NET_OR_UNIT \
  THING ("thing", N_ ("NET|UNIT"), 0, .want = ORDERLY_WANT_UNIT | ORDERLY_WANT_OTHER)
#define MARKING ELEMENT ("elements", N_ ("ELEMENT"), OWN | MANY), \
                CHOICE ("marker", N_ ("STATE"), 0, .choices = orderly_mc_markers)
#define ENDS UNIT ("from", N_ ("FROM"), OWN, N_ ("From")), UNIT ("to", N_ ("TO"), 0, N_ ("To"))
#define WORDING TEXT ("text", N_ ("TEXT"), OPTIONAL | PHRASE | FREE, N_ ("Text"))
#define SENT(flags) MESSAGE ("message", N_ ("NUMBER"), flags, .read = orderly_mc_read_message)
#define ORDER_OPTIONS(when) \
  CHOICE ("stance", "…", OPTION, .cases = (when), .choices = orderly_mc_stances), \
  CHOICE ("intensity", "…", OPTION, .cases = (when), .choices = orderly_mc_intensities), \
  NUMBER ("turn", "…", OPTION, .cases = (when), .most = ORDERLY_MC_LAST_TURN), \
  CHOICE ("for", "all", OPTION, .cases = (when), .choices = orderly_mc_scopes)
#define IF(choice) (1 << ORDERLY_MC_##choice)

static const OrderlyParameter act_parameters[] = {
  ACTOR,
  CHOICE ("action", N_ ("ACTION"), MANY | SELECTS, .complaint = N_ ("Name one action or two"),
          .choices = orderly_mc_actions, .read = orderly_mc_read_action),
  CHOICE ("response", NULL, OPTION, N_ ("Response"), .cases = IF (SELF_PRESERVATION),
          .choices = orderly_mc_responses),
  TEXT ("name", "…", OPTION, N_ ("What it is (optional)"), .cases = IF (SPECIAL)),
  NUMBER ("actions", "…", OPTION | ONCE, N_ ("Length in actions, if more than one"),
          .cases = IF (SPECIAL), .least = 1, .most = ORDERLY_MC_LONGEST_TASK),
  NUMBER ("bounds", "…", OPTION | ONCE, N_ ("Or its length in whole bounds"),
          .cases = IF (SPECIAL), .least = 1, .most = ORDERLY_MC_LONGEST_TASK),
  TEXT ("target", "…", OPTION, N_ ("Target (optional)"),
        .cases = IF (REGISTER_FIRE) | IF (DEMOLISH) | IF (PREPARE_BOMBARDMENT)),
  UNIT ("battery", "…", OPTION, N_ ("Battery, if it matters"), .cases = IF (REGISTER_FIRE)),
  TEXT ("zone", "…", OPTION, N_ ("Direction (optional)"), .cases = IF (PREPARE_HMG)),
  DISTANCE ("range", "…", OPTION, N_ ("Range, if not the longest"), .cases = IF (PREPARE_HMG)),
  NUMBER ("arc", "…", OPTION, N_ ("Degrees, if not the widest"), .cases = IF (PREPARE_HMG),
          .least = 1, .most = 360),
  CHOICE ("structure", NULL, OPTION, N_ ("Strength"), .cases = IF (ENTER_BUILDING),
          .choices = orderly_mc_structures),
  FLAG ("where-able", 0),
  { NULL },
};

static const OrderlyParameter signal_parameters[] = {
  CHOICE ("action", NULL, SELECTS, .choices = orderly_mc_signal_verbs),
  TEXT ("name", N_ ("NAME"), 0, N_ ("Name, such as Green flare"), .cases = IF (DEFINE_SIGNAL)),
  CHOICE ("kind", N_ ("KIND"), 0, N_ ("Kind"), .cases = IF (DEFINE_SIGNAL),
          .choices = orderly_mc_signal_kinds),
  TEXT ("meaning", N_ ("MEANING"), PHRASE, N_ ("The order that it stands for"),
        .cases = IF (DEFINE_SIGNAL)),
  UNIT ("units", N_ ("UNIT"), MANY, .keyword = "for", .cases = IF (DEFINE_SIGNAL)),
  THING ("signal", N_ ("NAME"), 0, .cases = IF (MAKE_SIGNAL), .want = ORDERLY_WANT_OTHER,
         .read = orderly_mc_read_signal),
  UNIT ("witnesses", N_ ("UNIT"), OPTIONAL | MANY, .keyword = "seen-by", .cases = IF (MAKE_SIGNAL)),
  { NULL },
};

static const OrderlyParameter schedule_parameters[] = {
  NUMBER ("turn", N_ ("TURN"), 0, N_ ("Turn"), .least = 1, .most = ORDERLY_MC_LAST_TURN),
  CHOICE ("kind", NULL, SELECTS, .choices = orderly_mc_timed_kinds),
  UNIT ("unit", N_ ("UNIT"), 0, N_ ("Unit"), .cases = IF (TIMED_ORDER) | IF (TIMED_ARRIVAL)),
  CHOICE ("weather", N_ ("TYPE"), 0, N_ ("Weather"), .cases = IF (TIMED_WEATHER),
          .choices = orderly_mc_weathers),
  TEXT ("text", N_ ("TEXT"), PHRASE, N_ ("Text"), .complaint = N_ ("It needs a text"),
        .cases = IF (TIMED_REMINDER) | IF (TIMED_ORDER)),
  { NULL },
};

static const OrderlyVerb verbs[] = {
  { "next", N_ ("Ends the bound"), orderly_mc_run_next, ORDERLY_FOR_NEUTRALS },
  { "hot", N_ ("Records a hot situation"), orderly_mc_run_situation, ORDERLY_FOR_PLAYERS,
    TAKES (GROUPS), .variant = ORDERLY_MC_HOT },
  { "cold", N_ ("Records a cold situation"), orderly_mc_run_situation, ORDERLY_FOR_PLAYERS,
    TAKES (GROUPS), .variant = ORDERLY_MC_COLD },
  { "activate", N_ ("Opens a group's activation"), orderly_mc_run_activate, ORDERLY_FOR_PLAYERS,
    TAKES (GROUP, CHOICE ("situation", NULL, OPTIONAL, .choices = orderly_mc_situations)) },
  { "done", N_ ("Finishes a group's activation"), orderly_mc_run_done, ORDERLY_FOR_PLAYERS,
    TAKES (GROUPS) },
  { "act", N_ ("Records actions"), orderly_mc_run_act, ORDERLY_FOR_PLAYERS, act_parameters },
  { "unact", N_ ("Takes back this bound's actions"), orderly_mc_run_unact, ORDERLY_FOR_PLAYERS,
    TAKES (ACTOR) },
  { "stop", N_ ("Ends a task or an element's retreat"), orderly_mc_run_stop, ORDERLY_FOR_PLAYERS,
    TAKES (ACTOR) },
  { "order", N_ ("Sends an order"), orderly_mc_run_send, ORDERLY_FOR_PLAYERS,
    TAKES (ENDS, WORDING, ORDER_OPTIONS (0)), .sends_message = TRUE, .variant = ORDERLY_MC_ORDER },
  { "request", N_ ("Sends a request"), orderly_mc_run_send, ORDERLY_FOR_PLAYERS,
    TAKES (ENDS, WORDING), .sends_message = TRUE, .variant = ORDERLY_MC_REQUEST },
  { "report", N_ ("Sends a report"), orderly_mc_run_send, ORDERLY_FOR_PLAYERS,
    TAKES (ENDS, WORDING), .sends_message = TRUE, .variant = ORDERLY_MC_REPORT },
  { "forward", N_ ("Sends on a message that has arrived"),
    orderly_mc_run_forward, ORDERLY_FOR_PLAYERS,
    TAKES (MESSAGE ("message", N_ ("NUMBER"), OWN, N_ ("Message"), .read = orderly_mc_read_arrival),
           UNIT ("to", N_ ("TO"), 0, N_ ("To"))), .sends_message = TRUE },
  { "reword", N_ ("Corrects a message's text"), orderly_mc_run_reword, ORDERLY_FOR_ASSISTANTS,
    TAKES (SENT (SELECTS), WORDING, ORDER_OPTIONS (IF (ORDER))) },
  { "readdress", N_ ("Corrects a message's addressee"),
    orderly_mc_run_readdress, ORDERLY_FOR_ASSISTANTS,
    TAKES (SENT (0), UNIT ("to", N_ ("TO"), 0, N_ ("To"))) },
  { "cancel", N_ ("Strikes out a message entered by mistake"),
    orderly_mc_run_cancel, ORDERLY_FOR_ASSISTANTS, TAKES (SENT (0)) },
  { "signal", N_ ("Arranges a signal, or records that it is made"),
    orderly_mc_run_signal, ORDERLY_FOR_ASSISTANTS, signal_parameters },
  { "jam", N_ ("Puts a net or a unit's radios out of use"),
    orderly_mc_run_jam, ORDERLY_FOR_ASSISTANTS, TAKES (NET_OR_UNIT), .variant = TRUE },
  { "unjam", N_ ("Ends the jamming"), orderly_mc_run_jam, ORDERLY_FOR_ASSISTANTS,
    TAKES (NET_OR_UNIT), .variant = FALSE },
  { "schedule", N_ ("Plans something for a later turn"),
    orderly_mc_run_schedule, ORDERLY_FOR_NEUTRALS, schedule_parameters },
  { "gap", N_ ("Records a measured distance"), orderly_mc_run_gap, ORDERLY_FOR_ASSISTANTS,
    TAKES (ACTOR, DISTANCE ("distance", N_ ("DISTANCE"), PHRASE)) },
  { "place", N_ ("Records a position, in metres"), orderly_mc_run_place, ORDERLY_FOR_ASSISTANTS,
    TAKES (ACTOR, POINT ("position", N_ ("X,Y"), PHRASE)) },
  { "picture", N_ ("Puts a photograph or sketch behind the map"),
    orderly_picture_run, ORDERLY_FOR_UMPIRE, TAKES (TEXT ("file", N_ ("FILE|none"), 0)) },
  { "mark", N_ ("Places a marker"), orderly_mc_run_mark, ORDERLY_FOR_PLAYERS,
    TAKES (MARKING), .variant = TRUE },
  { "unmark", N_ ("Takes a marker away"), orderly_mc_run_mark, ORDERLY_FOR_PLAYERS,
    TAKES (MARKING), .variant = FALSE },
  { "attach", N_ ("Takes separated elements under command"),
    orderly_mc_run_attach, ORDERLY_FOR_PLAYERS,
    TAKES (ELEMENT ("elements", N_ ("ELEMENT"), OWN | MANY),
           UNIT ("unit", N_ ("UNIT"), OWN, .keyword = "to", ORDERLY_ENDS_WITH_TO)) },
  { "appoint", N_ ("Makes an element a unit's commander"),
    orderly_mc_run_appoint, ORDERLY_FOR_ASSISTANTS,
    TAKES (ELEMENT ("element", N_ ("ELEMENT"), OWN),
           UNIT ("unit", N_ ("UNIT"), OPTIONAL, .keyword = "to", ORDERLY_ENDS_WITH_TO)) },
  { "terrain", N_ ("Records the terrain that a group is in"),
    orderly_mc_run_terrain, ORDERLY_FOR_ASSISTANTS,
    TAKES (GROUP, CHOICE ("terrain", N_ ("TYPE"), 0, .choices = orderly_mc_terrains)) },
  { "weather", N_ ("Records the weather"), orderly_mc_run_weather, ORDERLY_FOR_NEUTRALS,
    TAKES (CHOICE ("weather", NULL, 0, .choices = orderly_mc_weathers)) },
  { "morale", N_ ("Records the result of a reaction test"),
    orderly_mc_run_morale, ORDERLY_FOR_ASSISTANTS,
    TAKES (GROUP, CHOICE ("morale", NULL, 0, .choices = orderly_mc_morales,
                          .read = orderly_mc_read_morale)) },
  { "casualties", N_ ("Adds to a group's casualties"),
    orderly_mc_run_casualties, ORDERLY_FOR_PLAYERS,
    TAKES (GROUP, NUMBER ("number", N_ ("NUMBER"), 0, .read = orderly_mc_read_casualties)) },
  { NULL },
};
/* clang-format on */

static gboolean
check (const OrderlyGame *game, GError **error)
{
  return orderly_mc_check_messages (game, error) && orderly_reports_check (game, error);
}

static void
start (OrderlyGame *game)
{
  orderly_mc_enter_plans (game);
  orderly_mc_note_separation (game, NULL);
}

static void
leave_side (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (message->to == unit && orderly_mc_message_is_copy (message))
      orderly_mc_delete_copy (game, message);
  orderly_mc_forget_orders (game, unit);
  orderly_mc_forget_plans (game, unit);
}

/* A unit is where its station is. */
static OrderlyPoint
locate (const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyElement *element =
      unit != NULL ? orderly_mc_find_station (unit) : orderly_thing_as_element (thing);

  if (unit != NULL && (element == NULL || element->unit != unit))
    return (OrderlyPoint){ 0 };
  return orderly_mc_element (element)->at;
}

const OrderlyRules orderly_mc_rules = {
  .id = "mission-command",
  .name = "Mission Command",
  .features = ORDERLY_HAS_SUBUNITS | ORDERLY_HAS_ELEMENTS | ORDERLY_HAS_TAPE | ORDERLY_HAS_CLOCK
              | ORDERLY_HAS_FIRST_SIDE,
  .echelons = ~(1 << ORDERLY_ECHELON_CAVALRY_CORPS),
  .rules_page = "paragraphs.md",
  .due_title = N_ ("Due this bound"),
  .nothing_due = N_ ("Nothing. When the players have moved, end the bound."),
  .tables = tables,
  .verbs = verbs,
  .events = orderly_mc_events,
  .check = check,
  .start = start,
  .upgrade = orderly_mc_upgrade,
  .carry_over = orderly_mc_carry_over,
  .rest = orderly_mc_rest,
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
  .list_news = orderly_mc_list_news,
  .locate = locate,
  .summarize = orderly_mc_summarize,
  .explain = orderly_mc_explain_subject,
  .explain_briefly = orderly_mc_explain_subject_briefly,
  .fill_sheet = orderly_mc_fill_sheet,
  .list_offers = orderly_mc_list_offers,
  .fill_menu = orderly_mc_fill_menu,
  .write_thing = orderly_mc_write_thing,
  .drop_secret_plans = orderly_mc_drop_secret_plans,
  .write_message = orderly_mc_write_message,
  .write_game = orderly_mc_write_game,
};
