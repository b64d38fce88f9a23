#include "test-cli.h"
#include "test-game.h"

#include <sqlite3.h>

#define PAGE_SIZE 4096

/* Returns the path of a closed game with a message under way. */
static char *
make_game (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "order div a Advance", "next", "hot a", NULL);
  return g_strdup (orderly_session_get_path (game));
}

static int
append_row (void *text, int n_columns, char **values, char **names)
{
  g_string_append_printf (text, "%s\n", values[0]);
  return SQLITE_OK;
}

/* As the sqlite3 shell would. Returns the first column, a row a line. */
static char *
run_sql (const char *path, const char *script)
{
  GString *text = g_string_new (NULL);
  sqlite3 *db = NULL;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, script, append_row, text, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
  return g_string_free (text, FALSE);
}

static void
assert_refused_untouched (const char *path, OrderlyError code, const char *cause)
{
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlySession) game = orderly_session_open (path, &error);

  g_assert_null (game);
  g_assert_error (error, ORDERLY_ERROR, (int)code);
  assert_contains (error->message, path);
  assert_contains (error->message, cause);
  assert_file_holds (path, before);
}

static void
test_other_files_are_not_games (void)
{
  g_autofree char *text = write_scratch ("text.orderly", "Dear Sir, this is no database at all.");
  g_autofree char *empty = write_scratch ("empty.orderly", "");
  g_autofree char *database = scratch_path ("other.orderly");

  g_free (run_sql (database, "CREATE TABLE game (rules)"));
  assert_refused_untouched (text, ORDERLY_ERROR_NOT_A_GAME, "not an Orderly game");
  assert_refused_untouched (empty, ORDERLY_ERROR_NOT_A_GAME, "not an Orderly game");
  assert_refused_untouched (database, ORDERLY_ERROR_NOT_A_GAME, "not an Orderly game");
}

static void
test_a_truncated_game_is_refused (void)
{
  g_autofree char *path = make_game ();
  g_autoptr (GBytes) whole = read_bytes (path);
  gsize size = g_bytes_get_size (whole);
  const gsize lengths[] = { 200, PAGE_SIZE, size / 2, size - PAGE_SIZE, size - 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_assert_true (g_file_set_contents (path, g_bytes_get_data (whole, NULL), lengths[i], NULL));
      assert_refused_untouched (path, ORDERLY_ERROR_DAMAGED, "damaged");
    }
}

static void
test_any_overwritten_page_is_noticed (void)
{
  g_autofree char *path = make_game ();
  g_autoptr (GBytes) whole = read_bytes (path);
  gsize size = g_bytes_get_size (whole);

  for (gsize start = PAGE_SIZE; start < size; start += PAGE_SIZE)
    {
      g_autofree char *copy = g_memdup2 (g_bytes_get_data (whole, NULL), size);

      memset (copy + start, 'x', PAGE_SIZE);
      g_assert_true (g_file_set_contents (path, copy, size, NULL));
      assert_refused_untouched (path, ORDERLY_ERROR_DAMAGED, "damaged");
    }
}

static void
test_a_newer_game_is_refused (void)
{
  g_autofree char *path = make_game ();

  g_free (run_sql (path, "PRAGMA user_version = 99"));
  assert_refused_untouched (path, ORDERLY_ERROR_TOO_NEW, "format 99");
}

static void
test_impossible_contents_are_refused (void)
{
  static const char *const cases[][2] = {
    { "UPDATE unit SET parent = 4 WHERE key = 1", "under itself" },
    { "UPDATE unit SET parent = 999 WHERE key = 2", "“999” as its parent" },
    { "UPDATE unit SET gap = -1", "as its gap" },
    { "UPDATE unit SET name = CAST (x'ff' AS TEXT)", "as its name" },
    { "UPDATE unit SET id = 'a' WHERE id = 'b'", "“a”" },
    { "UPDATE element SET type = 'dragon'", "“dragon” as its type" },
    { "UPDATE element SET key = 2000000000 WHERE key = 1", "impossible key" },
    { "UPDATE scenario SET turn = 0", "as its turn" },
    { "UPDATE scenario SET courier_rate_cold = 0", "courier-rate-cold" },
    { "UPDATE message SET stage = 'with-courier'", "Message 1" },
    { "UPDATE game SET steps_done = 50", "step 50" },
    { "DELETE FROM scenario", "missing" },
    { "DROP TABLE hop", "hop" },
    { "ALTER TABLE unit DROP COLUMN terrain", "terrain" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = make_game ();

      g_test_message ("%s", cases[i][0]);
      g_free (run_sql (path, cases[i][0]));
      assert_refused_untouched (path, ORDERLY_ERROR_DAMAGED, cases[i][1]);
    }
}

static void
test_a_damaged_journal_spoils_only_undo (void)
{
  g_autofree char *path = make_game ();
  g_autoptr (OrderlySession) game = NULL;

  g_free (run_sql (path, "UPDATE step_change SET row_key = 999 WHERE step = 3"));
  game = open_game (path);
  refuse (game, "undo", ORDERLY_ERROR_DAMAGED, "damaged");
  play (game, "next", NULL);
  expect (game, "turn", "2");
}

/* A change to the tables needs a migration once games are in people's hands. To accept one, run
 * this test with ORDERLY_ACCEPT_SCHEMA=1. */
static void
test_the_schema_is_as_pinned (void)
{
  g_autofree char *path = make_game ();
  g_autofree char *schema = run_sql (path, "PRAGMA application_id; PRAGMA user_version;"
                                           "SELECT sql || ';' FROM sqlite_schema ORDER BY name");
  g_autofree char *fixture = source_path ("tests/store/mission-command-schema.txt");
  g_autofree char *pinned = NULL;

  if (g_getenv ("ORDERLY_ACCEPT_SCHEMA") != NULL)
    g_assert_true (g_file_set_contents (fixture, schema, -1, NULL));
  pinned = read_text (fixture);
  assert_same_lines (schema, pinned);
}

static void
test_a_copy_of_an_open_game_is_whole (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlySession) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *path = scratch_path ("copy.orderly");
  g_autofree char *rows = NULL;

  play (game, "hot b", NULL);
  bytes = read_bytes (orderly_session_get_path (game));
  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL));
  rows = run_sql (path, "PRAGMA foreign_key_check; SELECT name FROM unit WHERE situation = 'hot'");
  g_assert_cmpstr (rows, ==, "B Company\n");
  copy = open_game (path);
  expect (copy, "units.b.situation", "\"hot\"");
}

static int
get_casualties (const char *path)
{
  g_autoptr (OrderlySession) game = open_game (path);
  g_autoptr (JsonNode) status = read_status (game);
  g_autofree char *casualties = look_up (status, "units.a.casualties");

  /* The state and the journal were saved together. */
  g_assert_cmpint (g_ascii_strtoll (casualties, NULL, 10), ==, orderly_session_count_steps (game));
  return orderly_session_count_steps (game);
}

/* Returns how many commands the program had answered when it was killed. */
static int
kill_while_playing (const char *path, gulong delay)
{
  g_autoptr (GSubprocess) process = spawn_cli (WORDS ("play", path, "script"));
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  char *line = NULL;
  int n_answers = 0;

  while ((line = g_data_input_stream_read_line (answers, NULL, NULL, NULL)) != NULL)
    {
      g_free (line);
      if (++n_answers != 3)
        continue;
      g_usleep (delay);
      g_subprocess_force_exit (process);
    }
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (process));
  return n_answers;
}

static void
test_a_kill_keeps_every_answered_command (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  g_autoptr (GString) script = g_string_new (NULL);
  int saved = 0;

  g_clear_object (&game);
  for (int i = 0; i < 5000; i++)
    g_string_append (script, "casualties a 1\n");
  g_free (write_scratch ("script", script->str));

  for (gulong delay = 0; delay < 3000; delay += 150)
    {
      int answered = saved + kill_while_playing (path, delay);

      saved = get_casualties (path);
      g_assert_cmpint (saved, >=, answered);
      g_assert_cmpint (saved, <=, answered + 1);
    }
}

static void
test_two_programs_write_at_once (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  const char *path = orderly_session_get_path (game);
  g_autoptr (GString) script = g_string_new (NULL);
  g_autoptr (GSubprocess) other = NULL;

  for (int i = 0; i < 40; i++)
    g_string_append (script, "casualties a 1\n");
  g_free (write_scratch ("script", script->str));

  other = spawn_cli (WORDS ("play", path, "script"));
  for (int i = 0; i < 40; i++)
    {
      play (game, "casualties a 1", NULL);
      g_usleep (2000);
    }
  g_assert_true (g_subprocess_wait_check (other, NULL, NULL));
  g_assert_cmpint (get_casualties (path), ==, 80);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/store/other-files-are-not-games", test_other_files_are_not_games);
  g_test_add_func ("/store/a-truncated-game-is-refused", test_a_truncated_game_is_refused);
  g_test_add_func ("/store/any-overwritten-page-is-noticed", test_any_overwritten_page_is_noticed);
  g_test_add_func ("/store/a-newer-game-is-refused", test_a_newer_game_is_refused);
  g_test_add_func ("/store/impossible-contents-are-refused", test_impossible_contents_are_refused);
  g_test_add_func ("/store/a-damaged-journal-spoils-only-undo",
                   test_a_damaged_journal_spoils_only_undo);
  g_test_add_func ("/store/the-schema-is-as-pinned", test_the_schema_is_as_pinned);
  g_test_add_func ("/store/a-copy-of-an-open-game-is-whole", test_a_copy_of_an_open_game_is_whole);
  g_test_add_func ("/store/a-kill-keeps-every-answered-command",
                   test_a_kill_keeps_every_answered_command);
  g_test_add_func ("/store/two-programs-write-at-once", test_two_programs_write_at_once);
  return g_test_run ();
}
