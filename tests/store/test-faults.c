/* Disks that fail or fill, and files that are taken away. */

#include "disk.h"
#include "orderly-files.h"
#include "outside.h"
#include "test-cli.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static OrderlySession *
start_played_game (void)
{
  OrderlySession *game = start_game ("division");

  play (game, "order div a Advance", "hot a", "note Undone", "undo", NULL);
  return game;
}

static void
carry_on_in_a_copy (OrderlySession *game)
{
  g_autofree char *name = g_strconcat (orderly_session_get_path (game), " copy.orderly", NULL);
  g_autofree char *before = dump_session (game);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;

  orderly_session_save_copy (game, name, &error);
  g_assert_no_error (error);
  after = dump_session (game);
  assert_same_lines (after, before);
  assert_file_status (game, ORDERLY_FILE_STATUS_OK);
  play (game, "note Carrying on", NULL);
  assert_agrees_with_file (game);
  assert_sound (name);
}

/* Returns FALSE once @command takes fewer changes to the disk than it is told to fail at. */
static gboolean
fail_once (const char *command, Disk fault)
{
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autofree char *before = dump_session (game);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyOutcome) outcome = NULL;
  gboolean has_failed = FALSE;

  disk = fault;
  outcome = orderly_session_run (game, WORDS (command), &error);
  has_failed = disk.n_changes >= fault.failing_change;
  disk = (Disk){ 0 };
  g_assert_cmpint (outcome == NULL, ==, has_failed);
  assert_agrees_with_file (game);
  if (!has_failed)
    return FALSE;

  g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE);
  assert_file_status (game, ORDERLY_FILE_STATUS_FAILED);
  after = dump_session (game);
  g_assert_cmpint (g_str_equal (after, before), ==,
                   strstr (error->message, "has been carried out") == NULL);

  play (game, "hot b", NULL);
  assert_file_status (game, ORDERLY_FILE_STATUS_OK);
  assert_agrees_with_file (game);
  assert_sound (orderly_session_get_path (game));
  return TRUE;
}

static void
fail_each_change (const char *command, Disk fault)
{
  for (fault.failing_change = 1; fail_once (command, fault);)
    fault.failing_change++;
  g_test_message ("%s: %d changes failed in turn", command, fault.failing_change - 1);
  g_assert_cmpint (fault.failing_change, >, 10);
}

static void
test_each_write_and_sync_may_fail (void)
{
  fail_each_change ("next", (Disk){ .is_full = TRUE });
  fail_each_change ("undo", (Disk){ 0 });
}

static void
test_the_disk_may_stay_broken_for_a_while (void)
{
  fail_each_change ("order bn1 b Withdraw", (Disk){ .stays_broken = TRUE });
}

/* Half of a command is in the file and cannot be taken out again, so the file cannot be read. */
static void
test_a_game_is_rescued_from_a_broken_disk (void)
{
  g_autoptr (OrderlySession) trial = start_played_game ();
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autofree char *path = scratch_path ("rescued.orderly");
  int n_changes = 0;

  disk = (Disk){ 0 };
  play (trial, "hot b", NULL);
  n_changes = disk.n_changes;
  disk = (Disk){ .failing_change = n_changes - 3, .stays_broken = TRUE };
  refuse (game, "hot b", ORDERLY_ERROR_FILE, "game-");
  g_assert_true (orderly_session_save_copy (game, path, NULL));
  disk = (Disk){ 0 };

  g_assert_cmpint (orderly_session_count_steps (game), ==, 0);
  play (game, "next", NULL);
  expect (game, "messages.1.text", "\"Advance\"");
  assert_sound (path);
}

static void
limit_files (rlim_t size)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_play_goes_on_once_there_is_room (void)
{
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autoptr (GBytes) file = read_bytes (orderly_session_get_path (game));
  g_autofree char *note = g_strnfill (3 * PAGE_SIZE, 'n');
  g_autofree char *command = g_strconcat ("note ", note, NULL);

  limit_files (g_bytes_get_size (file));
  refuse (game, command, ORDERLY_ERROR_FILE, "too large");
  assert_file_status (game, ORDERLY_FILE_STATUS_FAILED);
  limit_files (RLIM_INFINITY);
  assert_agrees_with_file (game);
  play (game, command, NULL);
  assert_file_status (game, ORDERLY_FILE_STATUS_OK);
  assert_sound (orderly_session_get_path (game));
}

static void
test_no_room_leaves_no_half_of_a_file (void)
{
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autofree char *output = write_scratch ("sheets.pdf", "Last turn's");
  g_autofree char *copy = scratch_path ("copy.orderly");
  g_autofree char *folder = scratch_path (".");
  g_autoptr (GBytes) bytes = read_bytes (orderly_session_get_path (game));
  g_autoptr (GPtrArray) files = NULL;
  g_autofree char *kept = NULL;

  limit_files (PAGE_SIZE);
  g_assert_false (orderly_files_write (output, bytes, NULL));
  g_assert_false (orderly_session_save_copy (game, copy, NULL));
  limit_files (RLIM_INFINITY);

  kept = read_text (output);
  g_assert_cmpstr (kept, ==, "Last turn's");
  files = list_source_files (folder, "");
  g_assert_cmpuint (files->len, ==, 2);
  play (game, "undo", NULL);
}

static void
test_a_read_only_game_can_be_read_and_copied (void)
{
  g_autoptr (OrderlySession) first = start_played_game ();
  g_autofree char *path = g_strdup (orderly_session_get_path (first));
  g_autoptr (GBytes) file = read_bytes (path);
  g_autoptr (OrderlySession) game = NULL;
  g_autoptr (OrderlySession) patient = NULL;

  g_assert_no_errno (g_chmod (path, 0444));
  refuse (first, "next", ORDERLY_ERROR_FILE, "read-only");
  assert_cli (0, "Advance", WORDS ("log", path));
  assert_cli (1, "read-only", WORDS ("do", path, "next"));
  game = open_game (path);
  patient = open_game (path);
  assert_file_status (game, ORDERLY_FILE_STATUS_READ_ONLY);
  g_assert_true (orderly_session_look_back (game, 0, NULL));
  g_assert_true (orderly_session_return_to_present (game, NULL));
  carry_on_in_a_copy (game);
  assert_file_holds (path, file);

  g_assert_no_errno (g_chmod (path, 0644));
  play (patient, "next", NULL);
  assert_file_status (patient, ORDERLY_FILE_STATUS_OK);
}

static void
test_a_removed_game_is_saved_whole (void)
{
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  g_autofree char *elsewhere = scratch_path ("elsewhere");

  g_assert_no_errno (g_rename (path, elsewhere));
  refuse (game, "next", ORDERLY_ERROR_FILE, "moved or deleted");
  assert_file_status (game, ORDERLY_FILE_STATUS_REMOVED);
  g_assert_no_errno (g_rename (elsewhere, path));
  g_assert_true (orderly_session_refresh (game, NULL));
  assert_file_status (game, ORDERLY_FILE_STATUS_OK);
  play (game, "next", NULL);

  g_assert_no_errno (g_unlink (path));
  carry_on_in_a_copy (game);
  g_assert_cmpint (orderly_session_count_steps (game), ==, 4);
}

static void
test_a_replaced_game_leaves_the_newcomer_alone (void)
{
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autoptr (OrderlySession) other = start_game ("division");
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  g_autoptr (GBytes) newcomer = read_bytes (orderly_session_get_path (other));

  g_assert_no_errno (g_rename (orderly_session_get_path (other), path));
  refuse (game, "next", ORDERLY_ERROR_FILE, "taken the place");
  assert_file_status (game, ORDERLY_FILE_STATUS_REPLACED);
  carry_on_in_a_copy (game);
  assert_file_holds (path, newcomer);
}

/* The two have had as many commits, which is all that SQLite goes by. */
static void
test_a_game_copied_over_the_file_is_followed (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlySession) other = start_game ("division");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  play (game, "hot a", NULL);
  play (other, "hot b", NULL);
  bytes = read_bytes (orderly_session_get_path (other));
  g_assert_no_errno (truncate (orderly_session_get_path (game), PAGE_SIZE));
  g_assert_false (orderly_session_refresh (game, &error));
  assert_file_status (game, ORDERLY_FILE_STATUS_DAMAGED);
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  overwrite (orderly_session_get_path (game), bytes);
  g_assert_true (orderly_session_refresh (game, NULL));
  assert_file_status (game, ORDERLY_FILE_STATUS_OK);
  play (game, "hot c", NULL);
  expect (game, "units.a.situation", "\"cold\"");
  expect (game, "units.b.situation", "\"hot\"");
  assert_sound (orderly_session_get_path (game));
}

static void
test_an_emptied_file_is_not_written_to (void)
{
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  g_autoptr (GBytes) nothing = g_bytes_new ("", 0);

  overwrite (path, nothing);
  refuse (game, "next", ORDERLY_ERROR_NOT_A_GAME, "not an Orderly game");
  assert_file_status (game, ORDERLY_FILE_STATUS_DAMAGED);
  carry_on_in_a_copy (game);
  assert_file_holds (path, nothing);
}

static void
test_a_new_game_ignores_an_old_rollback_journal (void)
{
  g_autoptr (OrderlySession) trial = start_played_game ();
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  g_autofree char *rollback = g_strconcat (path, "-journal", NULL);
  g_autofree char *scenario = source_path ("scenarios/club.xml");
  int n_changes = 0;

  disk = (Disk){ 0 };
  play (trial, "hot b", NULL);
  n_changes = disk.n_changes;
  disk = (Disk){ .failing_change = n_changes - 3, .stays_broken = TRUE };
  refuse (game, "hot b", ORDERLY_ERROR_FILE, "game-");
  g_clear_object (&game);
  disk = (Disk){ 0 };
  g_assert_true (g_file_test (rollback, G_FILE_TEST_EXISTS));

  g_assert_no_errno (g_unlink (path));
  assert_cli (0, "Club", WORDS ("new", scenario, path));
  assert_sound (path);
  assert_cli (0, "Club", WORDS ("check", path));
}

static void
test_output_goes_through_a_link_but_never_over_a_game (void)
{
  g_autoptr (OrderlySession) game = start_played_game ();
  g_autofree char *target = write_scratch ("target.csv", "Old");
  g_autofree char *link = scratch_path ("link.csv");
  g_autofree char *disguise = scratch_path ("disguise.pdf");
  g_autoptr (GBytes) bytes = g_bytes_new ("New", 3);

  g_assert_no_errno (symlink (target, link));
  g_assert_no_errno (symlink (orderly_session_get_path (game), disguise));
  g_assert_true (orderly_files_write (link, bytes, NULL));
  assert_file_holds (target, bytes);
  g_assert_false (orderly_files_write (disguise, bytes, NULL));
  assert_sound (disguise);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  install_disk ();
  g_test_add_func ("/faults/each-write-and-sync-may-fail", test_each_write_and_sync_may_fail);
  g_test_add_func ("/faults/the-disk-may-stay-broken-for-a-while",
                   test_the_disk_may_stay_broken_for_a_while);
  g_test_add_func ("/faults/a-game-is-rescued-from-a-broken-disk",
                   test_a_game_is_rescued_from_a_broken_disk);
  g_test_add_func ("/faults/play-goes-on-once-there-is-room", test_play_goes_on_once_there_is_room);
  g_test_add_func ("/faults/no-room-leaves-no-half-of-a-file",
                   test_no_room_leaves_no_half_of_a_file);
  g_test_add_func ("/faults/a-read-only-game-can-be-read-and-copied",
                   test_a_read_only_game_can_be_read_and_copied);
  g_test_add_func ("/faults/a-removed-game-is-saved-whole", test_a_removed_game_is_saved_whole);
  g_test_add_func ("/faults/a-replaced-game-leaves-the-newcomer-alone",
                   test_a_replaced_game_leaves_the_newcomer_alone);
  g_test_add_func ("/faults/a-game-copied-over-the-file-is-followed",
                   test_a_game_copied_over_the_file_is_followed);
  g_test_add_func ("/faults/an-emptied-file-is-not-written-to",
                   test_an_emptied_file_is_not_written_to);
  g_test_add_func ("/faults/a-new-game-ignores-an-old-rollback-journal",
                   test_a_new_game_ignores_an_old_rollback_journal);
  g_test_add_func ("/faults/output-goes-through-a-link-but-never-over-a-game",
                   test_output_goes_through_a_link_but_never_over_a_game);
  return g_test_run ();
}
