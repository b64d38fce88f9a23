/* The window, when something else gets at its file. */

#include "driver.h"
#include "test-cli.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define QUESTION "Save a Copy Before Closing the Game?"
#define SAVE_A_COPY "Save a Copy…"

/* Returns the path of a closed game in its second turn. */
static char *
make_game (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "order div a Advance", "next", "next", NULL);
  return g_strdup (orderly_session_get_path (game));
}

static const char *
get_path (GtkWindow *window)
{
  return orderly_session_get_path (orderly_controller_get_session (get_controller (window)));
}

static void
answer_chooser (const char *path)
{
  while (!GTK_IS_FILE_CHOOSER (get_front_window ()))
    await_change ();
  press ("ctrl+a");
  type_text (path);
  press ("Return");
  while (GTK_IS_FILE_CHOOSER (get_front_window ()))
    await_change ();
}

static void
save_a_copy (const char *path)
{
  click (SAVE_A_COPY);
  answer_chooser (path);
  assert_shows ("The game goes on in");
  g_assert_false (shows (SAVE_A_COPY));
}

static void
test_it_follows_the_command_line (void)
{
  g_autofree char *path = make_game ();
  GtkWindow *window = open_window (path);

  assert_cli (0, "Red", WORDS ("do", path, "next"));
  assert_shows ("Another program has changed the game");
  assert_shows ("Red bound");
  g_assert_false (shows (SAVE_A_COPY));

  press ("ctrl+z");
  expect_stored (window, "side", "\"blue\"");
  close_window (window);
}

static void
test_a_removed_game_goes_on_in_a_copy (void)
{
  g_autofree char *path = make_game ();
  g_autofree char *stem = scratch_path ("copy");
  g_autofree char *copy = scratch_path ("copy.orderly");
  GtkWindow *window = open_window (path);

  g_assert_no_errno (g_unlink (path));
  assert_shows ("This game's file has been moved or deleted");
  assert_controls_are_named (5);
  save_a_copy (stem);
  g_assert_cmpstr (get_path (window), ==, copy);
  expect_stored (window, "messages.1.text", "\"Advance\"");

  assert_cli (0, "Red", WORDS ("do", copy, "next"));
  assert_shows ("Red bound");
  close_window (window);
}

static void
test_the_only_copy_is_not_closed_unasked (void)
{
  g_autofree char *path = make_game ();
  g_autofree char *other = make_game ();
  g_autofree char *copy = scratch_path ("rescued.orderly");
  g_autoptr (OrderlySession) rescued = NULL;
  GtkWindow *window = open_window (path);

  g_assert_no_errno (g_unlink (path));
  assert_shows ("This game's file has been moved or deleted");
  gtk_window_close (window);
  assert_shows (QUESTION);
  click ("Cancel");
  press ("ctrl+q");
  assert_shows (QUESTION);
  click ("Cancel");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-path", "^ay", other);
  assert_shows (QUESTION);
  press ("Escape");
  g_assert_cmpstr (get_path (window), ==, path);

  /* A copy that cannot be saved leaves the game open. */
  *strrchr (other, '.') = '\0';
  press ("ctrl+w Return");
  answer_chooser (other);
  g_assert_cmpstr (get_path (window), ==, path);

  press ("ctrl+w Return");
  answer_chooser (copy);
  g_assert_null (get_controller (window));
  rescued = open_game (copy);
  expect (rescued, "messages.1.text", "\"Advance\"");
  close_window (window);
}

static void
test_a_damaged_game_can_be_given_up (void)
{
  g_autofree char *path = make_game ();
  GtkWindow *window = open_window (path);
  g_autoptr (GtkWindow) hold = g_object_ref (window);

  g_assert_no_errno (truncate (path, 10000));
  assert_shows ("The game that is shown is sound");
  gtk_window_close (window);
  assert_shows ("Its file is damaged");
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (get_front_window ()), "discard");
  g_assert_false (gtk_widget_get_realized (GTK_WIDGET (window)));
  settle ();
}

static void
test_a_read_only_game_says_so_until_it_is_not (void)
{
  g_autofree char *path = make_game ();
  GtkWindow *window = NULL;

  g_assert_no_errno (g_chmod (path, 0444));
  window = open_window (path);
  assert_shows ("This game is read-only");
  press ("ctrl+z");
  assert_shows ("The game cannot be changed");
  expect_stored (window, "turn", "2");

  g_assert_no_errno (g_chmod (path, 0644));
  press ("ctrl+z");
  g_assert_false (shows ("This game is read-only"));
  expect_stored (window, "turn", "1");
  close_window (window);
}

static void
test_the_file_that_replaced_a_game_can_be_opened (void)
{
  g_autofree char *path = make_game ();
  g_autoptr (OrderlySession) other = start_shipped_game ("tutorial");
  GtkWindow *window = open_window (path);

  g_assert_no_errno (g_rename (orderly_session_get_path (other), path));
  assert_shows ("Another file has taken the place");
  click ("Open the Other File");
  click ("Close Without Saving");
  assert_contains (gtk_window_get_title (window), "Tutorial");
  g_assert_false (shows (SAVE_A_COPY));
  close_window (window);
}

static void
test_a_failed_backup_is_shown (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *obstacle = g_strconcat (orderly_session_get_path (game), ".backups", NULL);
  GtkWindow *window = open_window (orderly_session_get_path (game));

  g_assert_true (g_file_set_contents (obstacle, "", -1, NULL));
  g_assert_true (orderly_controller_run (get_controller (window), WORDS ("next", "next")));
  assert_shows ("a backup could not be made");
  close_window (window);
}

static void
test_a_damaged_step_is_shown_and_play_goes_on (void)
{
  g_autofree char *path = make_game ();
  g_autoptr (GBytes) sound = read_bytes (path);
  gsize size = g_bytes_get_size (sound);
  g_autofree char *data = g_memdup2 (g_bytes_get_data (sound, NULL), size);
  GtkWindow *window = NULL;

  for (gsize i = 0; i + strlen ("order div") < size; i++)
    if (strncmp (data + i, "order div", strlen ("order div")) == 0)
      data[i] ^= 1;
  g_assert_true (g_file_set_contents (path, data, (gssize)size, NULL));

  window = open_window (path);
  assert_shows ("history is damaged at step 1");
  click ("Play On");
  g_assert_true (orderly_controller_run (get_controller (window), WORDS ("next")));
  assert_shows ("Red bound");
  g_assert_false (shows ("Play On"));
  close_window (window);
}

static void
test_a_damaged_game_offers_its_backup (void)
{
  g_autofree char *path = make_game ();
  g_autoptr (GBytes) damaged = NULL;
  GtkWindow *window = NULL;

  g_assert_no_errno (truncate (path, 10000));
  damaged = read_bytes (path);
  window = open_window (path);
  assert_shows ("Its latest backup is from turn 2");
  click ("Open Backup");
  assert_shows ("Turn 2");
  assert_contains (get_path (window), "recovered");
  expect_stored (window, "messages.1.text", "\"Advance\"");
  assert_file_holds (path, damaged);
  close_window (window);
}

static void
test_a_game_whose_folder_has_moved_is_not_closed_unasked (void)
{
  g_autofree char *original = make_game ();
  g_autofree char *folder = scratch_path ("folder");
  g_autofree char *moved = scratch_path ("moved");
  g_autofree char *path = g_build_filename (folder, "game.orderly", NULL);
  GtkWindow *window = NULL;

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_no_errno (g_rename (original, path));
  window = open_window (path);
  g_assert_no_errno (g_rename (folder, moved));
  press ("ctrl+w");
  assert_shows (QUESTION);
  click ("Cancel");
  close_window (window);
}

static void
test_a_unit_that_has_gone_cannot_be_picked (void)
{
  g_autofree char *path = make_game ();
  g_autoptr (OrderlySession) other = open_game (path);
  GtkWindow *window = open_window (path);

  click ("Artillery");
  click_at (find_widget (g_type_from_name ("OrderlyPicker")), 10, 10);
  type_text ("B Comp");
  assert_shows ("B Company");
  play (other, "remove b", NULL);
  g_assert_true (
      orderly_session_refresh (orderly_controller_get_session (get_controller (window)), NULL));
  press ("Return");
  g_assert_false (shows ("B Company"));
  g_assert_nonnull (orderly_controller_get_first_selected (get_controller (window)));
  press ("Escape");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/safety/it-follows-the-command-line", test_it_follows_the_command_line);
  g_test_add_func ("/safety/a-removed-game-goes-on-in-a-copy",
                   test_a_removed_game_goes_on_in_a_copy);
  g_test_add_func ("/safety/the-only-copy-is-not-closed-unasked",
                   test_the_only_copy_is_not_closed_unasked);
  g_test_add_func ("/safety/a-damaged-game-can-be-given-up", test_a_damaged_game_can_be_given_up);
  g_test_add_func ("/safety/a-read-only-game-says-so-until-it-is-not",
                   test_a_read_only_game_says_so_until_it_is_not);
  g_test_add_func ("/safety/the-file-that-replaced-a-game-can-be-opened",
                   test_the_file_that_replaced_a_game_can_be_opened);
  g_test_add_func ("/safety/a-failed-backup-is-shown", test_a_failed_backup_is_shown);
  g_test_add_func ("/safety/a-damaged-step-is-shown-and-play-goes-on",
                   test_a_damaged_step_is_shown_and_play_goes_on);
  g_test_add_func ("/safety/a-damaged-game-offers-its-backup",
                   test_a_damaged_game_offers_its_backup);
  g_test_add_func ("/safety/a-game-whose-folder-has-moved-is-not-closed-unasked",
                   test_a_game_whose_folder_has_moved_is_not_closed_unasked);
  g_test_add_func ("/safety/a-unit-that-has-gone-cannot-be-picked",
                   test_a_unit_that_has_gone_cannot_be_picked);
  return g_test_run ();
}
