#include "orderly-files.h"
#include "test-game.h"

static void
test_any_title_gives_a_file_name (void)
{
  static const char *const cases[][2] = {
    { "../4/7 RDG: \"Hill 112\"?", "4 7 RDG Hill 112" },
    { "...", "Game" },
    { "Курск", "Курск" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = orderly_files_make_safe_name (cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_a_second_game_gets_a_name_of_its_own (void)
{
  g_autofree char *scenario = scenario_path ("division");
  g_autoptr (OrderlyGame) game = orderly_files_read_scenario (scenario, NULL);
  g_autofree char *first = orderly_files_choose_game_path ("Ridge", NULL);
  g_autofree char *second = NULL;

  g_assert_true (orderly_files_create_game (game, first, NULL));
  second = orderly_files_choose_game_path ("Ridge", NULL);
  g_assert_cmpstr (first, !=, second);
  g_assert_true (orderly_files_create_game (game, second, NULL));
  g_assert_true (orderly_files_is_game (second));
  g_assert_false (orderly_files_is_game (scenario));
}

static void
test_a_game_does_not_follow_its_scenario (void)
{
  g_autofree char *scenario = write_scratch (
      "s.xml",
      "<scenario version='1' rules='mission-command' title='Old'><side id='s'/></scenario>");
  g_autofree char *path = scratch_path ("s.orderly");
  g_autoptr (OrderlyGame) start = orderly_files_read_scenario (scenario, NULL);
  g_autoptr (OrderlySession) game = NULL;

  g_assert_true (orderly_files_create_game (start, path, NULL));
  g_free (write_scratch ("s.xml", "Something else"));
  game = open_game (path);
  expect (game, "title", "\"Old\"");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/files/any-title-gives-a-file-name", test_any_title_gives_a_file_name);
  g_test_add_func ("/files/a-second-game-gets-a-name-of-its-own",
                   test_a_second_game_gets_a_name_of_its_own);
  g_test_add_func ("/files/a-game-does-not-follow-its-scenario",
                   test_a_game_does_not_follow_its_scenario);
  return g_test_run ();
}
