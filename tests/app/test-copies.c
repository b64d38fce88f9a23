/* Slow work is done on a copy of the session, and changes nothing until that is adopted. */

#include "test-game.h"

#define REINFORCE "add element Recruit to a count=600"

static gpointer
reinforce (gpointer copy)
{
  play (copy, REINFORCE, "next", "next", NULL);
  return copy;
}

static OrderlySession *
reinforce_a_copy (OrderlySession *game)
{
  return g_thread_join (g_thread_new ("task", reinforce, orderly_session_copy (game)));
}

static void
assert_same (OrderlySession *game, const char *wanted)
{
  g_autofree char *now = dump_session (game);

  g_assert_cmpstr (now, ==, wanted);
}

static void
test_a_copy_changes_nothing_until_it_is_adopted (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  const char *path = orderly_session_get_path (game);
  g_autoptr (GBytes) file = read_bytes (path);
  g_autofree char *before = dump_session (game);
  g_autoptr (OrderlySession) other = orderly_session_open (path, NULL);
  g_autoptr (OrderlySession) copy = reinforce_a_copy (game);
  g_autofree char *after = dump_session (copy);
  const OrderlyGame *made = orderly_session_get_game (copy);

  assert_same (game, before);
  assert_file_holds (path, file);

  g_assert_true (orderly_session_adopt (game, copy, NULL));
  g_assert_true (orderly_session_refresh (game, NULL));
  g_assert_true (orderly_session_get_game (game) == made);
  g_assert_true (orderly_session_refresh (other, NULL));
  assert_same (other, after);
  g_assert_true (orderly_session_check (other, NULL));
  play (game, "undo", "undo", "undo", NULL);
  assert_same (game, before);
}

static void
test_what_is_done_meanwhile_is_not_lost (gconstpointer is_by_another)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlySession) other = orderly_session_open (orderly_session_get_path (game), NULL);
  g_autoptr (OrderlySession) copy = reinforce_a_copy (game);
  g_autoptr (GError) error = NULL;

  play (is_by_another ? other : game, "next", NULL);
  g_assert_false (orderly_session_adopt (game, copy, &error));
  assert_contains (error->message, "moved on");
  expect (game, "side", "\"red\"");
  g_assert_cmpint (orderly_session_count_steps (game), ==, 1);
  g_assert_cmpint (orderly_session_get_file_status (game, NULL), ==, ORDERLY_FILE_STATUS_OK);
}

static void
test_cancelled_work_stops (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlySession) copy = orderly_session_copy (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  orderly_session_set_cancellable (copy, cancellable);
  refuse (copy, REINFORCE, ORDERLY_ERROR_INPUT, "Cancelled");
  orderly_session_set_cancellable (copy, NULL);
}

static void
test_a_large_import_is_slow_and_so_is_undoing_it (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *path = scratch_path ("large.txt");
  g_autofree char *command = g_strdup_printf ("import \"%s\" to bn1", path);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (OrderlyOutcome) outcome = NULL;

  for (int i = 1; i <= 12000; i++)
    g_string_append_printf (list, "Company %d\n", i);
  g_assert_true (g_file_set_contents (path, list->str, -1, NULL));

  outcome = orderly_session_preview (game, (const char *[]){ command, NULL }, NULL);
  g_assert_cmpstr (outcome->lines->pdata[0], ==, "That is too much to preview");
  g_assert_false (orderly_session_is_slow (game, (const char *[]){ "duplicate a", NULL }));
  play (game, command, NULL);
  g_assert_true (orderly_session_is_slow (game, (const char *[]){ "duplicate bn1", NULL }));
  g_assert_true (orderly_session_is_slow (game, (const char *[]){ "undo", NULL }));
  play (game, "note Small", NULL);
  g_assert_false (orderly_session_is_slow (game, (const char *[]){ "undo", NULL }));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/copies/adopted", test_a_copy_changes_nothing_until_it_is_adopted);
  g_test_add_data_func ("/copies/meanwhile/here", NULL, test_what_is_done_meanwhile_is_not_lost);
  g_test_add_data_func ("/copies/meanwhile/elsewhere", "", test_what_is_done_meanwhile_is_not_lost);
  g_test_add_func ("/copies/cancelled", test_cancelled_work_stops);
  g_test_add_func ("/copies/slow", test_a_large_import_is_slow_and_so_is_undoing_it);
  return g_test_run ();
}
