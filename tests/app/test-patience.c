/* Work that is stopped part of the way leaves the game and its file as they were. */

#include "orderly-patience.h"
#include "test-game.h"

#define REINFORCE "add element Recruit to a count=600"

typedef gboolean (*Work) (OrderlySession *game, const char *word, GError **error);

static gboolean
run (OrderlySession *game, const char *command, GError **error)
{
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (game, (const char *[]){ command, NULL }, error);

  return outcome != NULL;
}

static gboolean
look_back (OrderlySession *game, const char *unused, GError **error)
{
  return orderly_session_look_back (game, 0, error);
}

/* The deadline has passed, but the first @n_checks do not count. */
static gboolean
try_for (int n_checks, OrderlySession *game, Work work, const char *word)
{
  OrderlyPatience patience = { .deadline = 1, .n_checks = -n_checks };
  g_autoptr (GError) error = NULL;
  gboolean is_done = FALSE;

  orderly_patience_swap (&patience);
  is_done = work (game, word, &error);
  orderly_patience_swap (NULL);
  g_assert_cmpint (is_done, !=, patience.has_run_out);
  if (!is_done)
    assert_contains (error->message, "Cancelled");
  return is_done;
}

/* Stops it later and later, until it gets to the end. */
static void
stop_at_many_points (OrderlySession *game, Work work, const char *word)
{
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  g_autoptr (GBytes) file = read_bytes (path);
  g_autofree char *state = dump_session (game);
  int n_steps = orderly_session_count_steps (game);
  int n_stops = 0;

  for (; !try_for (n_stops * n_stops - 8, game, work, word); n_stops++)
    {
      g_autofree char *now = dump_session (game);

      g_assert_cmpstr (now, ==, state);
      g_assert_cmpint (orderly_session_count_steps (game), ==, n_steps);
      g_assert_cmpint (orderly_session_get_file_status (game, NULL), ==, ORDERLY_FILE_STATUS_OK);
      g_assert_false (work == orderly_session_save_copy && g_file_test (word, G_FILE_TEST_EXISTS));
      assert_file_holds (path, file);
    }
  g_assert_cmpint (n_stops, >, 1);
}

static void
test_stopped_work_changes_nothing (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *copy = scratch_path ("copy.orderly");

  stop_at_many_points (game, run, REINFORCE);
  stop_at_many_points (game, run, "undo");
  stop_at_many_points (game, run, "redo");
  stop_at_many_points (game, orderly_session_save_copy, copy);
  g_assert_cmpint (orderly_session_count_steps (game), ==, 1);
  stop_at_many_points (game, look_back, NULL);
  g_assert_true (orderly_session_is_looking_back (game));
}

static void
test_a_short_command_outlives_its_deadline (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  g_assert_true (try_for (0, game, run, "hot a"));
}

static void
test_a_large_import_is_not_previewed (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *path = scratch_path ("large.txt");
  g_autofree char *command = g_strdup_printf ("import \"%s\" to bn1", path);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (OrderlyOutcome) outcome = NULL;

  for (int i = 1; i <= 8000; i++)
    g_string_append_printf (list, "Company %d\n", i);
  g_assert_true (g_file_set_contents (path, list->str, -1, NULL));

  outcome = orderly_session_preview (game, (const char *[]){ command, NULL }, NULL);
  g_assert_cmpstr (outcome->lines->pdata[0], ==, "That is too much to preview");
}

static gpointer
end_turn (gpointer twin)
{
  play (twin, REINFORCE, "next", "next", NULL);
  return twin;
}

static void
test_a_lent_session_shows_the_game_as_it_was (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *before = dump_session (game);
  OrderlySession *twin =
      g_thread_join (g_thread_new ("twin", end_turn, orderly_session_lend (game)));
  g_autofree char *meanwhile = dump_session (game);
  g_autofree char *wanted = dump_session (twin);
  g_autofree char *after = NULL;

  g_assert_cmpstr (meanwhile, ==, before);
  g_assert_cmpint (orderly_session_count_steps (game), ==, 0);
  refuse (game, "hot a", ORDERLY_ERROR_INPUT, "busy");

  orderly_session_take_back (game, twin);
  after = dump_session (game);
  g_assert_cmpstr (after, ==, wanted);
  expect (game, "turn", "2");
  play (game, "undo", NULL);
  expect (game, "turn", "1");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/patience/stopped-work-changes-nothing", test_stopped_work_changes_nothing);
  g_test_add_func ("/patience/a-short-command-outlives-its-deadline",
                   test_a_short_command_outlives_its_deadline);
  g_test_add_func ("/patience/a-large-import-is-not-previewed",
                   test_a_large_import_is_not_previewed);
  g_test_add_func ("/patience/a-lent-session-shows-the-game-as-it-was",
                   test_a_lent_session_shows_the_game_as_it_was);
  return g_test_run ();
}
