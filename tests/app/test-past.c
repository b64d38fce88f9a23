#include "orderly-scenario.h"
#include "test-cli.h"
#include "test-game.h"

static const char *const story[] = {
  "order div a Advance",      "next", "hot r",         "next", "add unit Reserve to bn1",
  "order bn1 Reserve Follow", "next", "remove Reserve"
};

static void
look_back (OrderlySession *game, int step)
{
  g_autoptr (GError) error = NULL;

  orderly_session_look_back (game, step, &error);
  g_assert_no_error (error);
}

static char *
describe (OrderlySession *game)
{
  g_autofree char *state = dump_session (game);
  g_autofree char *status = orderly_session_write_status (game, &(OrderlyAudience){ 0 });
  g_autofree char *log = orderly_session_write_log (game, NULL);

  return g_strconcat (state, status, log, NULL);
}

static void
assert_shows (OrderlySession *game, const char *wanted)
{
  g_autofree char *shown = describe (game);

  assert_same_lines (shown, wanted);
}

/* Returns what was shown after each step. */
static GPtrArray *
tell_story (OrderlySession *game)
{
  GPtrArray *views = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (views, describe (game));
  for (gsize i = 0; i < G_N_ELEMENTS (story); i++)
    {
      play (game, story[i], NULL);
      g_ptr_array_add (views, describe (game));
    }
  return views;
}

static void
count_change (int *count)
{
  (*count)++;
}

static void
test_every_step_is_as_it_was (void)
{
  static const int steps[] = { 3, 0, 8, 7, 1, 6, 5, 2, 4 };
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GPtrArray) views = tell_story (game);
  g_autoptr (GBytes) file = read_bytes (orderly_session_get_path (game));
  int n_changes = 0;

  g_signal_connect_swapped (game, "changed", G_CALLBACK (count_change), &n_changes);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      look_back (game, steps[i]);
      assert_shows (game, views->pdata[steps[i]]);
    }
  g_assert_cmpint (n_changes, ==, G_N_ELEMENTS (steps));
  g_assert_false (orderly_session_look_back (game, 9, NULL));
  g_assert_null (orderly_session_preview (game, WORDS ("hot Reserve"), NULL));
  g_assert_false (orderly_session_can_redo (game));
  refuse (game, "next", ORDERLY_ERROR_INPUT, "looking back");
  refuse (game, "undo", ORDERLY_ERROR_INPUT, "looking back");

  g_assert_true (orderly_session_return_to_present (game, NULL));
  assert_shows (game, views->pdata[8]);
  assert_file_holds (orderly_session_get_path (game), file);
}

static void
test_moments_are_where_the_clock_moved (void)
{
  static const int steps[] = { 0, 2, 4, 8 };
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GPtrArray) moments = NULL;

  g_ptr_array_unref (tell_story (game));
  play (game, "undo", "undo", "note Instead", "next", "next", "undo", NULL);
  look_back (game, 1);
  moments = orderly_session_list_moments (game, NULL);
  g_assert_cmpuint (moments->len, ==, G_N_ELEMENTS (steps));
  for (guint i = 0; i < moments->len; i++)
    {
      const OrderlyMoment *moment = moments->pdata[i];
      g_autofree char *clock = NULL;

      g_assert_cmpint (moment->step, ==, steps[i]);
      look_back (game, moment->step);
      clock = orderly_clock_describe (orderly_session_get_game (game));
      g_assert_cmpstr (moment->text, ==, clock);
    }
}

static void
test_another_program_does_no_harm (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GPtrArray) views = tell_story (game);
  g_autoptr (OrderlySession) other = open_game (orderly_session_get_path (game));

  look_back (game, 6);
  play (other, "undo", "undo", "undo", "undo", "hot b", NULL);
  g_assert_true (orderly_session_refresh (game, NULL));
  assert_shows (game, views->pdata[6]);
  look_back (game, 7);
  assert_shows (game, views->pdata[7]);
  g_assert_true (orderly_session_return_to_present (game, NULL));
  expect (game, "units.b.situation", "\"hot\"");
}

static void
test_a_new_game_starts_from_the_moment_shown (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GPtrArray) views = tell_story (game);
  g_autofree char *path = scratch_path ("what-if.orderly");
  g_autoptr (OrderlySession) branch = NULL;
  g_autoptr (GError) error = NULL;

  look_back (game, 2);
  g_assert_true (orderly_session_branch (game, path, NULL));
  look_back (game, 3);
  g_assert_false (orderly_session_branch (game, path, &error));
  assert_contains (error->message, "never overwrites");

  branch = open_game (path);
  assert_shows (branch, views->pdata[2]);
  g_assert_false (orderly_session_can_redo (branch));
  play (branch, "next", "undo", "undo", "undo", NULL);
  assert_shows (branch, views->pdata[0]);
}

static void
test_play_goes_on_in_a_copy (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GPtrArray) views = tell_story (game);
  g_autofree char *old = g_strdup (orderly_session_get_path (game));
  g_autofree char *path = scratch_path ("copy.orderly");
  g_autoptr (GBytes) file = NULL;

  play (game, "undo", NULL);
  file = read_bytes (old);
  g_assert_false (orderly_session_save_copy (game, old, NULL));
  g_assert_true (orderly_session_save_copy (game, path, NULL));
  g_assert_cmpstr (orderly_session_get_path (game), ==, path);
  play (game, "redo", NULL);
  assert_shows (game, views->pdata[8]);
  assert_file_holds (old, file);
}

static void
record_printed (OrderlySession *game, const char *reader, const char *digest)
{
  g_autoptr (OrderlyPrintDigests) batch = orderly_print_digests_new ();

  orderly_print_digests_set (batch, "status", reader, "a", digest);
  g_assert_true (orderly_session_record_digests (game, batch, NULL));
}

static void
test_undo_does_not_take_paper_back (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlySession) other = open_game (orderly_session_get_path (game));
  g_autoptr (OrderlyPrintDigests) digests = NULL;

  play (game, "hot a", NULL);
  record_printed (game, "", "one");
  record_printed (game, "O'Neill", "two");
  record_printed (game, "", "three");
  play (game, "undo", NULL);
  expect (game, "units.a.situation", "\"cold\"");

  digests = orderly_session_read_digests (other, NULL);
  g_assert_cmpstr (orderly_print_digests_get (digests, "status", "", "a"), ==, "three");
  g_assert_cmpstr (orderly_print_digests_get (digests, "status", "O'Neill", "a"), ==, "two");
  g_assert_null (orderly_print_digests_get (digests, "cards", "", "a"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/past/every-step-is-as-it-was", test_every_step_is_as_it_was);
  g_test_add_func ("/past/moments-are-where-the-clock-moved",
                   test_moments_are_where_the_clock_moved);
  g_test_add_func ("/past/another-program-does-no-harm", test_another_program_does_no_harm);
  g_test_add_func ("/past/a-new-game-starts-from-the-moment-shown",
                   test_a_new_game_starts_from_the_moment_shown);
  g_test_add_func ("/past/play-goes-on-in-a-copy", test_play_goes_on_in_a_copy);
  g_test_add_func ("/past/undo-does-not-take-paper-back", test_undo_does_not_take_paper_back);
  return g_test_run ();
}
