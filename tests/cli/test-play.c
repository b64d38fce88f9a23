#include "test-cli.h"
#include "test-game.h"

static CliResult *
play_script (OrderlySession *game, const char *script)
{
  CliResult *result = run_cli (script, WORDS ("play", orderly_session_get_path (game)));

  g_assert_true (orderly_session_refresh (game, NULL));
  return result;
}

static void
test_a_refusal_names_its_line_and_keeps_those_before (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (CliResult) result = play_script (game, "# Turn 1\nhot a\n\nactivate r\nhot b\n");

  g_assert_cmpint (result->status, ==, 1);
  g_assert_cmpstr (result->output, ==, "A Company is hot\n");
  assert_contains (result->errors, "line 4: 1. Kompanie cannot act");
  expect (game, "units.a.situation", "\"hot\"");
  expect (game, "units.b.situation", "\"cold\"");
}

static void
test_any_line_ending_will_do (void)
{
  static const char *const scripts[] = {
    "# Two turns\nnext\n\nnext\nwrong",
    "\xef\xbb\xbf# Two turns\r\nnext\r\n\r\nnext\r\nwrong\r\n",
    "# Two turns\rnext\r\rnext\rwrong\r",
    "\u00a0# Two turns\nnext\u00a0\n\u00a0\n\tnext\t# Red\nwrong\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (OrderlySession) game = start_game ("division");
      g_autoptr (CliResult) result = play_script (game, scripts[i]);

      assert_contains (result->errors, "line 5: “wrong”");
      expect (game, "turn", "2");
    }
}

static void
test_a_script_may_be_a_file (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  const char *path = orderly_session_get_path (game);

  g_free (write_scratch ("script", "hot a\nhot b\nundo\n"));
  assert_cli (0, "Undone: hot b\n", WORDS ("play", path, "script"));
  assert_cli (1, "lost: No such file", WORDS ("play", path, "lost"));
  assert_cli (1, "Is a directory", WORDS ("play", path, "."));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/play/a-refusal-names-its-line-and-keeps-those-before",
                   test_a_refusal_names_its_line_and_keeps_those_before);
  g_test_add_func ("/play/any-line-ending-will-do", test_any_line_ending_will_do);
  g_test_add_func ("/play/a-script-may-be-a-file", test_a_script_may_be_a_file);
  return g_test_run ();
}
