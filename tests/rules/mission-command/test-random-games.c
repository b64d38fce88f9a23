/* What must hold of any game. Set ORDERLY_GAMES to play more of them, and give --verbose to see the
 * commands. */

#include "orderly-command.h"
#include "orderly-mc-forecast.h"
#include "orderly-rules.h"
#include "random-game.h"

#define N_GAMES 12
#define N_COMMANDS 120

typedef struct
{
  GRand *dice;
  OrderlySession *session;
} Table;

typedef void (*Property) (Table *table);

static char *
next_command (const Table *table)
{
  char *command = make_random_command (table->dice, orderly_session_get_game (table->session));

  if (g_test_verbose ())
    g_test_message ("%s", command);
  return command;
}

/* Only the rules or the words may be at fault, and never the file. */
static gboolean
try_command (const Table *table, const char *command)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (table->session, (const char *[]){ command, NULL }, &error);

  if (g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED))
    {
      g_assert_false (g_str_has_prefix (command, "force"));
      assert_contains (error->message, "(§");
    }
  else if (outcome == NULL)
    g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT);
  return outcome != NULL;
}

static gboolean
try_random_command (const Table *table)
{
  g_autofree char *command = next_command (table);

  return try_command (table, command);
}

static void
assert_state (OrderlySession *session, const char *wanted)
{
  g_autofree char *state = dump_session (session);

  assert_same_lines (state, wanted);
}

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

static void
check_undoing_everything (Table *table)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (OrderlySession) reopened = NULL;

  g_ptr_array_add (states, dump_session (table->session));
  for (int i = 0; i < N_COMMANDS; i++)
    if (try_random_command (table))
      g_ptr_array_add (states, dump_session (table->session));

  reopened = open_game (orderly_session_get_path (table->session));
  for (guint step = states->len - 1; step > 0; step--)
    {
      play (reopened, "undo", NULL);
      assert_state (reopened, states->pdata[step - 1]);
    }
  refuse (reopened, "undo", ORDERLY_ERROR_INPUT, "nothing to undo");

  for (guint step = 1; step < states->len; step++)
    play (reopened, "redo", NULL);
  assert_state (reopened, states->pdata[states->len - 1]);
  refuse (reopened, "redo", ORDERLY_ERROR_INPUT, "nothing to redo");
}

static void
check_doing_twice (Table *table)
{
  for (int i = 0; i < N_COMMANDS / 2; i++)
    {
      g_autofree char *command = next_command (table);
      g_autofree char *before = dump_session (table->session);
      g_autofree char *after = NULL;

      if (!try_command (table, command))
        continue;
      after = dump_session (table->session);
      play (table->session, "undo", command, NULL);
      assert_state (table->session, after);
      play (table->session, "undo", NULL);
      assert_state (table->session, before);
      play (table->session, "redo", NULL);
    }
}

static void
check_looking_changes_nothing (Table *table)
{
  for (int i = 0; i < N_COMMANDS; i++)
    {
      g_autofree char *command = next_command (table);
      g_autofree char *before = dump_session (table->session);
      g_autoptr (OrderlyOutcome) preview =
          orderly_session_preview (table->session, (const char *[]){ command, NULL }, NULL);
      const OrderlySurvey *survey = orderly_session_get_survey (table->session);

      ORDERLY_FOR_EACH_UNIT (unit, survey->game)
        orderly_sheet_free (orderly_sheet_new (survey, unit));
      assert_state (table->session, before);

      g_assert_cmpint (try_command (table, command), ==, preview != NULL);
      if (preview == NULL)
        assert_state (table->session, before);
    }
}

static void
check_reopening (Table *table)
{
  for (int round = 0; round < 6; round++)
    {
      g_autoptr (OrderlySession) reopened = NULL;
      g_autofree char *state = NULL;
      g_autofree char *status = NULL;
      g_autofree char *reopened_status = NULL;
      g_autofree char *log = NULL;

      for (int i = 0; i < N_COMMANDS / 6; i++)
        if (try_random_command (table) && i % 7 == 6)
          play (table->session, "undo", NULL);

      reopened = open_game (orderly_session_get_path (table->session));
      state = dump_session (table->session);
      assert_state (reopened, state);
      status = orderly_session_write_status (table->session, &(OrderlyAudience){ 0 });
      reopened_status = orderly_session_write_status (reopened, &(OrderlyAudience){ 0 });
      assert_same_lines (reopened_status, status);
      log = orderly_session_write_log (reopened, NULL);
      g_assert_nonnull (log);
    }
}

static const struct
{
  const char *name;
  Property check;
} properties[] = {
  { "/random-games/forecast-equals-outcome", check_forecast_equals_outcome },
  { "/random-games/undoing-everything-gives-the-first-state", check_undoing_everything },
  { "/random-games/do-undo-do-undo", check_doing_twice },
  { "/random-games/previews-and-refusals-change-nothing", check_looking_changes_nothing },
  { "/random-games/reopened-equals-open", check_reopening },
};

static void
test_property (const void *data)
{
  guint index = GPOINTER_TO_UINT (data);
  const char *wanted = g_getenv ("ORDERLY_GAMES");
  guint64 n_games = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : N_GAMES;

  for (guint game = 0; game < n_games; game++)
    {
      guint32 seed = game * G_N_ELEMENTS (properties) + index;
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (OrderlySession) session = start_random_game (dice);

      g_test_message ("Seed %u", seed);
      properties[index].check (&(Table){ dice, session });
    }
}

/* So that a new command cannot be left out of these tests. */
static void
test_every_command_is_played (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (0);
  g_autoptr (OrderlySession) session = start_game ("division");
  const OrderlyRules *rules = orderly_game_get_rules (orderly_session_get_game (session));
  g_autoptr (GPtrArray) unplayed = orderly_command_list_verbs (rules);
  const Table table = { dice, session };

  g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, "undo"));
  g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, "redo"));
  for (int i = 0; i < 2000 && unplayed->len > 0; i++)
    {
      g_autofree char *command = next_command (&table);
      g_auto (GStrv) words = g_strsplit (command, " ", 3);

      if (!try_command (&table, command))
        continue;
      g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, words[0]));
      if (g_str_equal (words[0], "force"))
        g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, words[1]));
    }
  if (unplayed->len > 0)
    g_test_fail_printf ("“%s” never succeeded", ((const OrderlyVerb *)unplayed->pdata[0])->name);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/random-games/every-command-is-played", test_every_command_is_played);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].name, GUINT_TO_POINTER (i), test_property);
  return g_test_run ();
}
