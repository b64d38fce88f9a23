#include "test-properties.h"

#include "orderly-command.h"
#include "orderly-rules.h"

static char *
next_command (const Table *table)
{
  char *command =
      table->games->make_command (table->dice, orderly_session_get_game (table->session));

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
      if (g_str_has_prefix (command, "transfer ")
          && strstr (error->message, "different sides") != NULL)
        return FALSE;
      g_assert_true (g_str_has_suffix (error->message, ")"));
      if (orderly_game_get_rules (orderly_session_get_game (table->session))->sections == NULL)
        assert_contains (error->message, "(§");
    }
  else if (outcome == NULL)
    g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT);
  return outcome != NULL;
}

gboolean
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

typedef struct
{
  const RandomGames *games;
  Property check;
  guint32 first_seed;
} Trial;

static void
test_property (const void *data)
{
  const Trial *trial = data;
  const char *wanted = g_getenv ("ORDERLY_GAMES");
  guint64 n_games = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : trial->games->n_games;

  for (guint32 seed = trial->first_seed; seed < trial->first_seed + n_games; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (OrderlySession) session = trial->games->start (dice);

      g_test_message ("Seed %u", seed);
      trial->check (&(Table){ trial->games, dice, session });
    }
}

void
add_property (const RandomGames *games, const char *name, Property check)
{
  Trial trial = { games, check, g_str_hash (name) % 1000 * 1000 };
  g_autofree char *path = g_strconcat ("/random-games/", name, NULL);

  g_test_add_data_func_full (path, g_memdup2 (&trial, sizeof trial), test_property, g_free);
}

/* So that a new command cannot be left out of these tests. */
static void
test_every_command_is_played (const void *data)
{
  /* The properties in this file bring these in by themselves. */
  static const char *const played_here[] = { "undo", "redo", "duplicate", "muster", "import" };
  const RandomGames *games = data;
  g_autoptr (GRand) dice = g_rand_new_with_seed (0);
  g_autoptr (OrderlySession) session = games->start (dice);
  const OrderlyRules *rules = orderly_game_get_rules (orderly_session_get_game (session));
  g_autoptr (GPtrArray) unplayed = orderly_command_list_verbs (rules);
  const Table table = { games, dice, session };

  for (gsize i = 0; i < G_N_ELEMENTS (played_here); i++)
    g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, played_here[i]));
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

void
add_common_properties (const RandomGames *games)
{
  g_test_add_data_func ("/random-games/every-command-is-played", games,
                        test_every_command_is_played);
  add_property (games, "undoing-everything-gives-the-first-state", check_undoing_everything);
  add_property (games, "do-undo-do-undo", check_doing_twice);
  add_property (games, "previews-and-refusals-change-nothing", check_looking_changes_nothing);
  add_property (games, "reopened-equals-open", check_reopening);
}
