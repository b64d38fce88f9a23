/* What must hold of any game of Mission Command. */

#include "orderly-command.h"
#include "orderly-mc-survey.h"
#include "orderly-rules.h"
#include "random-game.h"
#include "test-properties.h"

/* A line for each message, with all that its forecast promises. */
static char *
dump_forecasts (OrderlySession *session)
{
  static const char *const keys[] = {
    "id", "route", "arrives", "acts", "late", "problem", "onward"
  };
  g_autoptr (JsonNode) status = read_status (session);
  JsonArray *messages = json_object_get_array_member (json_node_get_object (status), "messages");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (messages); i++)
    {
      for (gsize key = 0; key < G_N_ELEMENTS (keys); key++)
        {
          g_autofree char *value = look_up (json_array_get_element (messages, i), keys[key]);

          g_string_append_printf (text, " %s=%s", keys[key], value);
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

/* The status leaves out only the copy for a unit that has been removed. */
static JsonObject *
find_promise (JsonArray *messages, const OrderlyMcMessage *message)
{
  JsonObject *order = json_array_get_object_element (messages, message->number - 1);

  if (!orderly_mc_message_is_copy (message))
    return order;
  return message->to->thing.removed
             ? NULL
             : json_object_get_object_member (json_object_get_object_member (order, "onward"),
                                              message->to->thing.id);
}

/* Whether everything that the forecast promises has happened, by the stored messages alone. */
static gboolean
has_come_true (OrderlySession *session, JsonNode *forecast)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  JsonArray *messages = json_object_get_array_member (json_node_get_object (forecast), "messages");

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    {
      JsonObject *promise = find_promise (messages, message);
      const char *problem =
          promise != NULL ? json_object_get_string_member (promise, "problem") : NULL;

      if (promise == NULL)
        continue;
      if (message->arrived != json_object_get_int_member (promise, "arrives")
          || message->acts != json_object_get_int_member (promise, "acts")
          || (orderly_mc_message_is_open (message) && g_strcmp0 (problem, "stalled") != 0))
        return FALSE;
    }
  return TRUE;
}

static void
check_forecast_equals_outcome (Table *table)
{
  for (int round = 0; round < 6; round++)
    {
      g_autoptr (JsonNode) forecast = NULL;
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      for (int i = 0; i < N_COMMANDS / 6; i++)
        try_random_command (table);
      forecast = read_status (table->session);
      before = dump_forecasts (table->session);

      for (int n_bounds = 0; !has_come_true (table->session, forecast); n_bounds++)
        {
          g_assert_cmpint (n_bounds, <, 500);
          play (table->session, "next", NULL);
        }
      after = dump_forecasts (table->session);
      assert_same_lines (after, before);
    }
}

static char *
dump_timing (const OrderlyMcForecast *forecast, gboolean with_briefing)
{
  const OrderlyMcMessage *outcome = &forecast->outcome;
  GString *text = g_string_new (outcome->to->thing.id);

  for (guint i = 0; i < forecast->n_hops; i++)
    g_string_append_printf (text, " %s@%d/%d", forecast->hops[i].unit->thing.id,
                            forecast->hops[i].received, forecast->hops[i].received_in);
  g_string_append_printf (text, " arrives=%d stall=%d briefed=%d", outcome->arrived,
                          forecast->stall.cause, outcome->briefed);
  if (with_briefing)
    g_string_append_printf (text, " acts=%d stage=%d", outcome->acts, outcome->stage);
  for (guint i = 0; with_briefing && i < forecast->n_runners; i++)
    g_string_append_printf (text, " late=%d", forecast->runners[i].acts);
  return g_string_free (text, FALSE);
}

/* An order in its own right, such as the sender would write to one unit alone. */
static void
write_singly (OrderlyGame *game, const OrderlyMcMessage *model)
{
  const OrderlyUnit *from = (const OrderlyUnit *)orderly_game_get_record (
      game, &orderly_unit_table, model->from->thing.record.key);
  const OrderlyUnit *to = (const OrderlyUnit *)orderly_game_get_record (
      game, &orderly_unit_table, model->to->thing.record.key);
  int number = orderly_mc_get_last_number (game) + 1;
  const OrderlyMcMessage *order =
      (const OrderlyMcMessage *)orderly_game_insert (game, &orderly_mc_message_table);

  ORDERLY_SET (game, order, number, number);
  ORDERLY_SET (game, order, from, from);
  ORDERLY_SET (game, order, to, to);
  ORDERLY_SET (game, order, holder, from);
  ORDERLY_SET (game, order, sent, model->sent);
  ORDERLY_SET (game, order, ready, model->sent);
}

/* Returns how many copies it compared. A follower's may also give way to its group's own order. */
static guint
compare_with_single_orders (const OrderlyGame *start, const char *command)
{
  g_autoptr (OrderlyGame) whole = orderly_game_copy (start);
  g_autoptr (OrderlyGame) singly = orderly_game_copy (start);
  g_autoptr (OrderlySurvey) survey = NULL;
  g_autoptr (OrderlySurvey) twin = NULL;
  const OrderlyMcForecast *order = NULL;

  if (!orderly_command_run (whole, command, NULL, NULL))
    return 0;
  survey = orderly_survey_new (whole);
  order = orderly_mc_survey_get_newest_forecast (survey);
  ORDERLY_MC_FOR_ORDER_AND_COPIES (each, order->message)
    write_singly (singly, each);
  orderly_game_get_rules (singly)->settle (singly);
  twin = orderly_survey_new (singly);

  for (guint i = 0; i <= order->n_copies; i++)
    {
      const OrderlyMcMessage *single =
          orderly_mc_find_message (singly, order->message->number + (int)i);
      gboolean is_declined = orderly_mc_message_is_declined (&order[i].outcome);
      g_autofree char *copied = dump_timing (&order[i], !is_declined);
      g_autofree char *written =
          dump_timing (orderly_mc_survey_get_forecast (twin, single), !is_declined);

      g_assert_true (!is_declined || order->message->scope == ORDERLY_MC_FOR_FOLLOWERS);
      g_assert_cmpstr (copied, ==, written);
    }
  return order->n_copies;
}

static void
check_copies_are_timed_as_orders (Table *table)
{
  guint n_copies = 0;

  for (int i = 0; i < N_COMMANDS; i++)
    {
      const OrderlyGame *game = orderly_session_get_game (table->session);

      ORDERLY_FOR_EACH_UNIT (unit, game)
        if (unit->first_child != NULL && i % 10 == 0)
          {
            g_autofree char *command = g_strdup_printf (
                "order %s %s Go for=%s", (unit->parent != NULL ? unit->parent : unit)->thing.id,
                unit->thing.id, i % 20 == 0 ? "all" : "followers");

            n_copies += compare_with_single_orders (game, command);
          }
      try_random_command (table);
    }
  g_assert_cmpuint (n_copies, >, 0);
}

#define NO_ROUTE G_MAXINT

/* The least turns from each unit to @end, by its key, found by trying every link until none helps.
 */
static int *
count_turns_slowly (const OrderlySurvey *survey, const OrderlyUnit *end, OrderlyMcKind kind)
{
  int n_keys = orderly_game_get_last_key (survey->game, &orderly_unit_table) + 1;
  int *turns = g_new (int, n_keys);

  for (int key = 0; key < n_keys; key++)
    turns[key] = key == end->thing.record.key ? 0 : NO_ROUTE;
  for (int round = 0; round < n_keys; round++)
    ORDERLY_FOR_EACH_UNIT (unit, survey->game)
      {
        guint n_links = 0;
        const OrderlyMcLink *links =
            orderly_mc_links_list (orderly_mc_survey (survey)->links, unit, TRUE, &n_links);
        int *own = &turns[unit->thing.record.key];

        for (guint i = 0; i < n_links; i++)
          if (turns[links[i].to->thing.record.key] != NO_ROUTE
              && (kind == ORDERLY_MC_REPORT || links[i].means != ORDERLY_MC_BY_SISTERS))
            *own = MIN (*own, turns[links[i].to->thing.record.key] + links[i].turns);
      }
  return turns;
}

static void
check_routes_to (const OrderlySurvey *survey, const OrderlyUnit *end, OrderlyMcKind kind)
{
  const OrderlyMcSurvey *own = orderly_mc_survey (survey);
  g_autofree int *turns = count_turns_slowly (survey, end, kind);

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (unit != end && orderly_mc_chain_get_speaker (own->chain, unit) == unit)
      {
        const OrderlyMcLink *next = orderly_mc_links_find_next (own->links, unit, end, kind);

        g_assert_cmpint (orderly_mc_links_have_route (own->links, unit, end, kind), ==,
                         next != NULL);
        g_assert_cmpint (next != NULL ? next->turns + turns[next->to->thing.record.key] : NO_ROUTE,
                         ==, turns[unit->thing.record.key]);
      }
}

static void
check_routes_are_quickest (Table *table)
{
  const OrderlySurvey *survey = NULL;

  for (int i = 0; i < N_COMMANDS / 4; i++)
    try_random_command (table);
  survey = orderly_session_get_survey (table->session);
  ORDERLY_FOR_EACH_UNIT (end, survey->game)
    if (orderly_mc_chain_get_speaker (orderly_mc_survey (survey)->chain, end) == end)
      {
        check_routes_to (survey, end, ORDERLY_MC_ORDER);
        check_routes_to (survey, end, ORDERLY_MC_REPORT);
      }
}

int
main (int argc, char **argv)
{
  static const RandomGames games = { start_random_game, make_random_command, 12 };

  init_tests (&argc, &argv);
  add_common_properties (&games);
  add_property (&games, "forecast-equals-outcome", check_forecast_equals_outcome);
  add_property (&games, "copies-are-timed-as-orders", check_copies_are_timed_as_orders);
  add_property (&games, "routes-are-quickest", check_routes_are_quickest);
  return g_test_run ();
}
