/* What must hold of any game of Mission Command. */

#include "orderly-mc-survey.h"
#include "random-game.h"
#include "test-properties.h"

/* A line for each message, with all that its forecast promises. */
static char *
dump_forecasts (OrderlySession *session)
{
  static const char *const keys[] = { "id", "route", "arrives", "acts", "late", "problem" };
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

/* Whether everything that the forecast promises has happened, by the stored messages alone. */
static gboolean
has_come_true (OrderlySession *session, JsonNode *forecast)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  JsonArray *messages = json_object_get_array_member (json_node_get_object (forecast), "messages");

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    {
      JsonObject *promise = json_array_get_object_element (messages, message->record.key - 1);
      const char *problem = json_object_get_string_member (promise, "problem");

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
            orderly_mc_links_list (orderly_mc_survey (survey)->links, unit, &n_links);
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
  add_property (&games, "routes-are-quickest", check_routes_are_quickest);
  return g_test_run ();
}
