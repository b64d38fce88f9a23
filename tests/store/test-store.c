#include "orderly-seating.h"
#include "orderly-verify.h"
#include "outside.h"
#include "script.h"
#include "test-cli.h"

/* Returns the path of a closed game with a message under way. */
static char *
make_game (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "order div a Advance", "next", "hot a", NULL);
  return g_strdup (orderly_session_get_path (game));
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
  /* Opening reads only the end of the journal. */
  g_autofree char *old_pages =
      run_sql (path, "SELECT ' ' || group_concat (pageno, ' ') || ' ' FROM dbstat AS page "
                     "WHERE name GLOB 'step*' AND pagetype = 'leaf' "
                     "AND path < (SELECT max (path) FROM dbstat WHERE name = page.name)");

  for (gsize start = PAGE_SIZE; start < size; start += PAGE_SIZE)
    {
      g_autofree char *page = g_strdup_printf (" %zu ", start / PAGE_SIZE + 1);
      g_autofree char *copy = g_memdup2 (g_bytes_get_data (whole, NULL), size);

      memset (copy + start, 'x', PAGE_SIZE);
      g_assert_true (g_file_set_contents (path, copy, size, NULL));
      if (strstr (old_pages, page) != NULL)
        assert_cli (1, "damaged", WORDS ("check", path));
      else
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
    { "DELETE FROM step WHERE number = 3", "step 3" },
    { "DELETE FROM step_command WHERE step = 3", "step 3" },
    { "DROP TABLE step_argument", "step_argument" },
    { "DROP TABLE hop", "hop" },
    { "UPDATE unit SET name = 'Another' WHERE id = 'a'", "not what Orderly saved" },
    { "UPDATE game SET steps_done = 2", "not what Orderly saved" },
    { "ALTER TABLE unit ADD mood ANY", "not what Orderly saved" },
    { "ALTER TABLE unit DROP COLUMN terrain", "terrain" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = make_game ();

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
  refuse (game, "undo", ORDERLY_ERROR_HISTORY, "damaged at step 3");
  play (game, "next", NULL);
  expect (game, "turn", "2");
}

static void
test_the_log_shows_all_that_can_be_read (void)
{
  g_autofree char *path = make_game ();

  g_free (run_sql (path, "UPDATE step_event SET turn = 3 WHERE step = 2"));
  assert_cli_warns ("Advance", "damaged at step 2", WORDS ("log", path));
  assert_cli_warns ("Step 2 is damaged", "damaged at step 2", WORDS ("log", path));
  assert_cli_warns ("A Company is hot", "damaged at step 2", WORDS ("log", path));
  assert_cli_warns ("\"unreadable\"", "damaged at step 2", WORDS ("log", path, "--json"));
  assert_cli_warns ("page", "damaged at step 2",
                    WORDS ("sheets", path, "--kind", "debrief", "-o", "d.pdf"));
}

static void
test_a_damaged_record_of_printing_costs_only_paper (void)
{
  g_autofree char *path = make_game ();

  assert_cli (0, "page", WORDS ("sheets", path, "-o", "s.pdf"));
  g_free (run_sql (path, "UPDATE printed SET reader = reader || 'x'"));
  assert_cli (1, "printed is damaged", WORDS ("check", path));
  assert_cli_warns ("page", "printed is damaged",
                    WORDS ("sheets", path, "--changed", "-o", "s.pdf"));
  assert_cli (0, "nothing to print", WORDS ("sheets", path, "--changed", "-o", "s.pdf"));
  assert_sound (path);
}

/* Each command of the script is given again, with a step waiting to be redone. */
static void
test_changing_nothing_keeps_redo (const OrderlyRules *rules)
{
  g_autoptr (Script) script = read_script (rules);
  g_autoptr (OrderlySession) game = start_script (script);

  for (guint i = 0; i < script->commands->len; i++)
    {
      const char *command = script->commands->pdata[i];
      g_autoptr (OrderlyOutcome) outcome = NULL;
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      play (game, command, "note Waiting", "undo", NULL);
      before = dump_session (game);
      outcome = orderly_session_run (game, WORDS (command), NULL);
      after = dump_session (game);
      if (!g_regex_match_simple ("^(note|test|morale|signal make) ", command, 0, 0))
        g_assert_cmpint (orderly_session_can_redo (game), ==, g_str_equal (before, after));
      if (!orderly_session_can_redo (game))
        play (game, "undo", NULL);
    }

  play (game, "set scenario title=Again", "note Waiting", "undo", "set scenario title=Again",
        "redo", NULL);
  assert_sound (orderly_session_get_path (game));
}

static void
test_what_is_worth_the_loss_of_redo (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlyOutcome) outcome = NULL;

  play (game, "hot a", "next", "undo", "hot a", "cold b", "weather fair", "force hot a", NULL);
  outcome = orderly_session_run (game, WORDS ("cold a", "hot a"), NULL);
  assert_contains (outcome->lines->pdata[outcome->lines->len - 1], "can still be redone");
  g_assert_cmpint (orderly_session_count_steps (game), ==, 1);
  play (game, "redo", "undo", "note For the record", NULL);
  g_assert_false (orderly_session_can_redo (game));
  g_assert_cmpint (orderly_session_count_steps (game), ==, 2);
}

static void
test_check_reads_every_step (void)
{
  static const char *const cases[][2] = {
    { "UPDATE step_change SET row_key = 999 WHERE step = 1", "step 1" },
    { "UPDATE step_change SET old_value = -5 WHERE field = 'bound'", "step 2" },
    { "UPDATE step_event SET code = 'eclipse' WHERE step = 1", "step 1" },
    { "DELETE FROM step_command WHERE step = 2", "step 2" },
    { "DELETE FROM step WHERE number = 2", "step 2" },
    { "UPDATE moment SET turn = 0 WHERE step = 0", "step 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = make_game ();

      g_free (run_sql (path, cases[i][0]));
      assert_cli (1, cases[i][1], WORDS ("check", path));
    }
}

static void
test_no_command_leaves_a_game_that_will_not_open (void)
{
  static const char *const cases[][3] = {
    { "UPDATE scenario SET bound = 100000000", "next", "“100000001” as its bound" },
    { "UPDATE scenario SET turn = 100000000, side = 2", "next", "“100000001” as its turn" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (OrderlySession) game = start_game ("division");

      /* So that it has no digests to give the change away. */
      make_format_1 (orderly_session_get_path (game));
      g_free (run_sql (orderly_session_get_path (game), cases[i][0]));
      g_assert_true (orderly_session_refresh (game, NULL));
      refuse (game, cases[i][1], ORDERLY_ERROR_INPUT, cases[i][2]);
      play (game, "note Still playing", NULL);
      assert_agrees_with_file (game);
    }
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

/* Hops refer to a message, and elements to a unit, through a table that the rules extend. */
static void
test_nothing_may_refer_to_what_was_deleted (void)
{
  static const char *const tables[] = { "message", "unit" };
  g_autofree char *path = make_game ();
  g_autoptr (OrderlySession) session = open_game (path);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (OrderlyGame) game = orderly_game_copy (orderly_session_get_game (session));
      g_autoptr (GError) error = NULL;

      orderly_game_delete (
          game, orderly_game_get_first (game, orderly_game_find_table (game, tables[i])));
      g_assert_false (orderly_verify_changes (game, NULL, &error));
      g_assert_nonnull (strstr (error->message, "cannot have “1”"));
    }
}

static void
test_a_bad_row_costs_a_rescue_no_other (void)
{
  g_autoptr (OrderlySql) damaged = orderly_sql_new_in_memory (NULL);
  g_autoptr (OrderlySql) rescued = orderly_sql_new_in_memory (NULL);
  g_autofree char *texts = NULL;

  g_assert_true (
      orderly_sql_execute (damaged,
                           "CREATE TABLE seat_message (number, seat, command, ends, text, refusal);"
                           "INSERT INTO seat_message VALUES (1, 1, '', '', 'first', NULL), "
                           "(2, NULL, '', '', 'bad', NULL), (3, 1, '', '', 'last', NULL)",
                           NULL));
  g_assert_true (orderly_sql_execute (rescued, orderly_seating_schema, NULL));

  orderly_seating_copy (damaged, rescued);
  texts = orderly_sql_query_text (rescued, "SELECT group_concat (text) FROM seat_message", NULL);
  g_assert_cmpstr (texts, ==, "first,last");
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
  g_test_add_func ("/store/no-command-leaves-a-game-that-will-not-open",
                   test_no_command_leaves_a_game_that_will_not_open);
  g_test_add_func ("/store/the-log-shows-all-that-can-be-read",
                   test_the_log_shows_all_that_can_be_read);
  g_test_add_func ("/store/a-damaged-record-of-printing-costs-only-paper",
                   test_a_damaged_record_of_printing_costs_only_paper);
  g_test_add_func ("/store/what-is-worth-the-loss-of-redo", test_what_is_worth_the_loss_of_redo);
  add_test_for_each_rules ("/store/changing-nothing-keeps-redo", test_changing_nothing_keeps_redo);
  g_test_add_func ("/store/nothing-may-refer-to-what-was-deleted",
                   test_nothing_may_refer_to_what_was_deleted);
  g_test_add_func ("/store/check-reads-every-step", test_check_reads_every_step);
  g_test_add_func ("/store/a-copy-of-an-open-game-is-whole", test_a_copy_of_an_open_game_is_whole);

  g_test_add_func ("/store/two-programs-write-at-once", test_two_programs_write_at_once);
  g_test_add_func ("/store/a-bad-row-costs-a-rescue-no-other",
                   test_a_bad_row_costs_a_rescue_no_other);
  return g_test_run ();
}
