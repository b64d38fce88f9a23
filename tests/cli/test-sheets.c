/* `orderly-cli sheets`, as a script meets it. */

#include "test-cli.h"
#include "test-game.h"

static void
test_nothing_to_print_is_done_and_replaces_the_file (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  const char *game = orderly_session_get_path (session);
  g_autofree char *pdf = scratch_path ("changed.pdf");
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  assert_cli (0, "pages", WORDS ("sheets", game, "-o", pdf));
  before = read_bytes (pdf);
  assert_cli (0, "Nothing has changed", WORDS ("sheets", game, "-o", pdf, "--changed"));
  after = read_bytes (pdf);
  g_assert_cmpuint (g_bytes_get_size (after), <, g_bytes_get_size (before));
  assert_cli (0, "no slips", WORDS ("sheets", game, "-o", pdf, "--kind", "slips"));
  assert_cli (1, "undo", WORDS ("do", game, "undo"));
}

static void
test_a_failed_printing_is_not_remembered (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  const char *game = orderly_session_get_path (session);
  g_autofree char *nowhere = scratch_path ("no-such-folder/sheets.pdf");
  g_autofree char *pdf = scratch_path ("cards.pdf");

  assert_cli (1, "no-such-folder", WORDS ("sheets", game, "-o", nowhere, "--kind", "cards"));
  assert_cli (0, "4 pages", WORDS ("sheets", game, "-o", pdf, "--kind", "cards", "--changed"));
}

static void
test_what_cannot_be_printed_is_refused (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  const char *game = orderly_session_get_path (session);
  g_autofree char *pdf = scratch_path ("refused.pdf");

  play (session, "set pak b player=Lurker", NULL);
  assert_cli (1, "secrets",
              WORDS ("sheets", game, "-o", pdf, "--kind", "debrief", "--side", "german"));
  assert_cli (1, "secrets",
              WORDS ("sheets", game, "-o", pdf, "--kind", "debrief", "--each-player"));
  assert_cli (1, "Its kinds are: status, cards",
              WORDS ("sheets", game, "-o", pdf, "--kind", "chits"));
  assert_cli (1, "--side", WORDS ("sheets", game, "-o", pdf, "--player", "Lurker"));
  assert_cli (1, "--side", WORDS ("status", game, "--player", "Lurker"));
  assert_cli (1, "German has no player called",
              WORDS ("status", game, "--player", "British CO", "--side", "german"));
  assert_cli (2, "--kind", WORDS ("sheets", game, "-o", pdf, "--kind", "poster"));
  g_assert_false (g_file_test (pdf, G_FILE_TEST_EXISTS));
  assert_cli (0, "1 page",
              WORDS ("sheets", game, "-o", pdf, "--player", "Lurker", "--side", "german"));
  assert_cli (0, "Hidden", WORDS ("status", game, "--player", "Lurker", "--side", "german"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/sheets/nothing-to-print-is-done-and-replaces-the-file",
                   test_nothing_to_print_is_done_and_replaces_the_file);
  g_test_add_func ("/sheets/a-failed-printing-is-not-remembered",
                   test_a_failed_printing_is_not_remembered);
  g_test_add_func ("/sheets/what-cannot-be-printed-is-refused",
                   test_what_cannot_be_printed_is_refused);
  return g_test_run ();
}
