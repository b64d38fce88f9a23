/* What must hold of any game of Mission Command. */

#include "orderly-mc-message.h"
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

int
main (int argc, char **argv)
{
  static const RandomGames games = { start_random_game, make_random_command, 12 };

  init_tests (&argc, &argv);
  add_common_properties (&games);
  add_property (&games, "forecast-equals-outcome", check_forecast_equals_outcome);
  return g_test_run ();
}
