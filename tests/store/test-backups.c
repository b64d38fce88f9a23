#include "orderly-backups.h"
#include "orderly-files.h"
#include "orderly-scenario.h"
#include "outside.h"
#include "test-cli.h"

#include <glib/gstdio.h>
#include <unistd.h>

static GPtrArray *
list_backups (const char *path)
{
  g_autofree char *folder = g_strconcat (path, ".backups", NULL);

  return list_source_files (folder, ".orderly");
}

/* Returns the path of a closed game. */
static char *
play_turns (int n_turns)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  for (int i = 0; i < n_turns; i++)
    {
      play (game, "casualties a 1", "next", "next", NULL);
      g_assert_true (orderly_session_finish (game, NULL));
    }
  return g_strdup (orderly_session_get_path (game));
}

static void
assert_turn (const char *path, int turn)
{
  g_autoptr (OrderlySession) game = open_game (path);

  g_assert_cmpint (orderly_clock_get_turn (orderly_session_get_game (game)), ==, turn);
  assert_sound (path);
}

static void
test_the_latest_few_turns_are_kept (void)
{
  g_autofree char *path = play_turns (7);
  g_autoptr (GPtrArray) backups = NULL;

  assert_cli (0, "Red", WORDS ("do", path, "next"));
  assert_cli (0, "Turn 9", WORDS ("do", path, "next"));
  backups = list_backups (path);
  g_assert_cmpuint (backups->len, ==, ORDERLY_BACKUPS_KEPT);
  for (guint i = 0; i < backups->len; i++)
    assert_turn (backups->pdata[i], 5 + (int)i);
}

static void
test_a_damaged_game_is_recovered_beside_itself (void)
{
  g_autofree char *path = play_turns (3);
  g_autoptr (GPtrArray) backups = list_backups (path);
  g_autoptr (GBytes) damaged = NULL;
  g_autofree char *recovered = NULL;
  g_autofree char *again = NULL;

  spoil_page (path, 3);
  assert_cli (1, "from turn 4, is ", WORDS ("status", path));
  assert_cli (1, backups->pdata[2], WORDS ("do", path, "next"));

  spoil_page (path, 1);
  spoil_page (backups->pdata[2], 3);
  damaged = read_bytes (path);
  assert_cli (1, backups->pdata[1], WORDS ("check", path));
  recovered = orderly_files_recover (path, NULL);
  again = orderly_files_recover (path, NULL);
  assert_turn (recovered, 3);
  g_assert_cmpstr (recovered, !=, again);
  assert_file_holds (path, damaged);
}

static void
test_damage_in_an_old_step_is_found_as_the_turn_ends (void)
{
  g_autofree char *path = play_turns (1);
  g_autofree char *copy = scratch_path ("copy.orderly");
  g_autoptr (OrderlySession) game = NULL;
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (GError) error = NULL;

  spoil_page (path, fill_journal (path));
  assert_cli (1, "damaged", WORDS ("check", path));
  game = open_game (path);
  play (game, "next", "next", NULL);
  g_assert_false (orderly_session_finish (game, &error));
  g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_DAMAGED);
  assert_file_status (game, ORDERLY_FILE_STATUS_DAMAGED);
  refuse (game, "next", ORDERLY_ERROR_DAMAGED, "latest backup, from turn 2");
  backups = list_backups (path);
  g_assert_cmpuint (backups->len, ==, 1);

  g_assert_true (orderly_session_save_copy (game, copy, NULL));
  play (game, "next", NULL);
  expect (game, "turn", "3");
  assert_cli_warns ("Note: nnn", "history is damaged", WORDS ("log", copy));
  assert_cli (1, "history is damaged", WORDS ("check", copy));
}

static void
test_a_damaged_step_replaces_no_sound_backup (void)
{
  g_autofree char *path = play_turns (5);
  g_autoptr (GPtrArray) sound = list_backups (path);
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (OrderlySession) game = NULL;
  g_autofree char *latest = NULL;
  int turn = 0;

  g_free (run_sql (path, "UPDATE step_change SET old_value = 1 WHERE step = 1"));
  assert_cli_warns ("Turn 7", "damaged at step 1", WORDS ("do", path, "next", "next"));
  game = open_game (path);
  for (int i = 0; i < ORDERLY_BACKUPS_KEPT; i++)
    {
      play (game, "next", "next", NULL);
      g_assert_false (orderly_session_finish (game, NULL));
      assert_file_status (game, ORDERLY_FILE_STATUS_HISTORY_DAMAGED);
    }

  for (guint i = 0; i < sound->len; i++)
    assert_turn (sound->pdata[i], 2 + (int)i);
  backups = list_backups (path);
  g_assert_cmpuint (backups->len, ==, 2 * ORDERLY_BACKUPS_KEPT);
  latest = orderly_files_find_backup (path, &turn);
  assert_contains (latest, "turn-12-damaged");
}

static void
test_a_failed_backup_does_not_stop_play (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *obstacle = g_strconcat (orderly_session_get_path (game), ".backups", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (obstacle, "", -1, NULL));
  play (game, "next", "next", NULL);
  g_assert_false (orderly_session_finish (game, &error));
  assert_contains (error->message, "backup could not be made");
  assert_file_status (game, ORDERLY_FILE_STATUS_NO_BACKUP);

  g_assert_no_errno (g_unlink (obstacle));
  play (game, "next", "next", NULL);
  g_assert_true (orderly_session_finish (game, NULL));
  assert_file_status (game, ORDERLY_FILE_STATUS_OK);
}

static void
test_a_new_game_does_not_inherit_backups (void)
{
  g_autofree char *path = play_turns (1);
  g_autofree char *scenario = scenario_path ("division");
  g_autofree char *aside = g_strconcat (path, ".backups (2)/000001-turn-2.orderly", NULL);
  int turn = 0;

  g_assert_no_errno (g_unlink (path));
  assert_cli (0, "Turn 1", WORDS ("new", scenario, path));
  g_assert_null (orderly_files_find_backup (path, &turn));
  assert_turn (aside, 2);
}

static void
test_backups_follow_the_game_and_its_mode (void)
{
  g_autofree char *path = play_turns (0);
  g_autofree char *alias = scratch_path ("alias.orderly");
  g_autoptr (GPtrArray) backups = NULL;
  GStatBuf status;

  g_assert_no_errno (g_chmod (path, 0600));
  g_assert_no_errno (symlink (path, alias));
  assert_cli (0, "Turn 2", WORDS ("do", alias, "next", "next"));
  backups = list_backups (path);
  g_assert_cmpuint (backups->len, ==, 1);
  g_assert_no_errno (g_stat (backups->pdata[0], &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/backups/the-latest-few-turns-are-kept", test_the_latest_few_turns_are_kept);
  g_test_add_func ("/backups/a-damaged-game-is-recovered-beside-itself",
                   test_a_damaged_game_is_recovered_beside_itself);
  g_test_add_func ("/backups/damage-in-an-old-step-is-found-as-the-turn-ends",
                   test_damage_in_an_old_step_is_found_as_the_turn_ends);
  g_test_add_func ("/backups/a-damaged-step-replaces-no-sound-backup",
                   test_a_damaged_step_replaces_no_sound_backup);
  g_test_add_func ("/backups/a-failed-backup-does-not-stop-play",
                   test_a_failed_backup_does_not_stop_play);
  g_test_add_func ("/backups/a-new-game-does-not-inherit-backups",
                   test_a_new_game_does_not_inherit_backups);
  g_test_add_func ("/backups/they-follow-the-game-and-its-mode",
                   test_backups_follow_the_game_and_its_mode);
  return g_test_run ();
}
