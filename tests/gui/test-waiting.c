/* Long work shows its progress, and can be cancelled. */

#include "driver.h"
#include "orderly-image.h"
#include "orderly-log-lines.h"
#include "orderly-table-picture.h"
#include "orderly-task.h"

#include <sqlite3.h>

typedef struct
{
  GAsyncQueue *release;
  gboolean is_finished;
  gboolean saw_cancel;
  gboolean is_freed;
} Chore;

static void
work (gpointer chore, GCancellable *cancellable)
{
  g_async_queue_pop (((Chore *)chore)->release);
  ((Chore *)chore)->saw_cancel = g_cancellable_is_cancelled (cancellable);
}

static void
finish (GtkWidget *owner, gpointer chore)
{
  ((Chore *)chore)->is_finished = TRUE;
}

static void
free_chore (gpointer chore)
{
  ((Chore *)chore)->is_freed = TRUE;
}

static const OrderlyTaskFuncs task = { work, finish, NULL, free_chore };

static void
test_waiting (const void *cancels)
{
  GtkWindow *window = open_window (NULL);
  g_autoptr (GAsyncQueue) release = g_async_queue_new ();
  Chore chore = { release };

  orderly_task_start (GTK_WIDGET (window), "Digging", &task, &chore);
  handle_input ();
  g_assert_true (shows ("Digging"));
  if (GPOINTER_TO_INT (cancels))
    {
      gtk_window_close (get_front_window ());
      g_assert_true (get_front_window () == window);
    }

  g_async_queue_push (release, &chore);
  while (!chore.is_freed)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (chore.saw_cancel, ==, GPOINTER_TO_INT (cancels));
  g_assert_cmpint (chore.is_finished, !=, GPOINTER_TO_INT (cancels));
  g_assert_true (get_front_window () == window);
  close_window (window);
}

/* It is tried many times, since it takes a thread that is held up as it ends. */
static void
test_quick_work_is_finished_before_the_next_key (void)
{
  GtkWindow *window = open_window (NULL);
  g_autoptr (GAsyncQueue) release = g_async_queue_new ();

  for (int i = 0; i < 1000; i++)
    {
      Chore chore = { release };

      g_async_queue_push (release, &chore);
      orderly_task_start (GTK_WIDGET (window), "Digging", &task, &chore);
      if (get_front_window () == window)
        g_main_context_iteration (NULL, FALSE);
      wait_for_work ();
      g_assert_true (chore.is_finished);
    }
  close_window (window);
}

static void
test_a_large_game_is_printed_for_the_right_reader (void)
{
  g_autoptr (GString) xml =
      g_string_new ("<scenario version='1' rules='mission-command'><side id='s'>");
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "large.xml", NULL);
  GtkWindow *window = NULL;

  for (int i = 0; i < 90; i++)
    g_string_append_printf (xml, "<unit id='u%d'><element id='e%d' count='12'/></unit>", i, i);
  g_string_append (xml, "</side></scenario>");
  g_assert_true (g_file_set_contents (path, xml->str, -1, NULL));

  window = open_window (path);
  press ("ctrl+p");
  wait_for_work ();
  assert_shows (" pages");
  click ("Whose");
  click ("Unit: u0");
  wait_for_work ();
  assert_shows ("1 page");
  press ("Escape");
  close_window (window);
}

/* The driver's press() would wait for the progress bar to keep still. */
static void
press_meanwhile (const char *keys)
{
  press_ahead (keys);
  handle_input ();
}

static gboolean
wait_for_release (OrderlySession *copy, gpointer chore, GError **error)
{
  g_async_queue_pop (((Chore *)chore)->release);
  play (copy, "next", NULL);
  return TRUE;
}

static gboolean
adopt (OrderlyController *controller, OrderlySession *copy, gpointer chore, GError **error)
{
  return orderly_session_adopt (orderly_controller_get_session (controller), copy, error);
}

static void
test_work_on_the_game (const void *cancels)
{
  static const OrderlySessionTask slow = { wait_for_release, adopt, free_chore };
  GtkWindow *window = open_scenario ("division");
  OrderlySession *session = orderly_controller_get_session (get_controller (window));
  g_autoptr (GAsyncQueue) release = g_async_queue_new ();
  Chore chore = { release };

  play (session, "note First", NULL);
  orderly_controller_start_task (get_controller (window), "Digging", &slow, &chore);
  press_meanwhile ("Return space ctrl+z ctrl+w h");
  g_assert_true (shows ("Digging"));
  expect (session, "side", "\"blue\"");
  if (cancels)
    {
      press_meanwhile ("Escape");
      g_assert_true (shows ("Cancelled. Nothing has changed"));
    }

  g_async_queue_push (release, &chore);
  while (!chore.is_freed)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (get_front_window () == window);
  expect_stored (window, "side", cancels ? "\"blue\"" : "\"red\"");
  press ("ctrl+z");
  assert_shows (cancels ? "Undone: Note: First" : "Undone: Turn 1: the Red bound begins");
  close_window (window);
}

/* On a machine that is quick enough to show no progress, there is nothing to cancel. */
static void
test_a_large_import (const void *cancels)
{
  GtkWindow *window = open_scenario ("division");
  OrderlyController *controller = get_controller (window);
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "host.xml", NULL);
  g_autoptr (GString) list =
      g_string_new ("<scenario version='1' rules='mission-command'><side id='s'><unit id='u'>");
  gboolean is_cancelled = FALSE;

  for (int i = 1; i <= 6000; i++)
    g_string_append_printf (list, "<element name='Section %d'/>", i);
  g_string_append (list, "</unit></side></scenario>");
  g_assert_true (g_file_set_contents (path, list->str, -1, NULL));

  g_assert_true (orderly_controller_run_one (controller, "import %s to a", path));
  g_assert_cmpint (orderly_session_count_steps (orderly_controller_get_session (controller)), ==,
                   0);
  handle_input ();
  is_cancelled = cancels && shows ("Carrying Out the Command");
  if (is_cancelled)
    gtk_window_close (get_front_window ());
  wait_for_work ();
  settle ();
  g_assert_cmpint (orderly_session_count_steps (orderly_controller_get_session (controller)), ==,
                   !is_cancelled);
  g_assert_cmpint (orderly_controller_get_answer (controller)->is_failure, ==, is_cancelled);
  close_window (window);
}

static void
test_a_locked_game_says_so (void)
{
  GtkWindow *window = open_scenario ("division");
  OrderlyController *controller = get_controller (window);
  sqlite3 *other = NULL;

  sqlite3_open (orderly_session_get_path (orderly_controller_get_session (controller)), &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_false (orderly_controller_run_one (controller, "next"));
  assert_shows ("keeping the game locked");
  sqlite3_close (other);
  g_assert_true (orderly_controller_run_one (controller, "next"));
  close_window (window);
}

static void
count_window (int *count)
{
  (*count)++;
}

static void
test_a_quick_command_shows_nothing (void)
{
  GtkWindow *window = open_scenario ("division");
  const OrderlyGame *game = orderly_controller_get_game (get_controller (window));
  int n_windows = 0;
  gulong handler = g_signal_connect_swapped (gtk_window_get_toplevels (), "items-changed",
                                             G_CALLBACK (count_window), &n_windows);

  g_assert_true (orderly_controller_run_one (get_controller (window), "next"));
  g_signal_handler_disconnect (gtk_window_get_toplevels (), handler);
  g_assert_cmpint (n_windows, ==, 0);
  g_assert_true (orderly_controller_get_game (get_controller (window)) == game);
  close_window (window);
}

static void
assert_line (const OrderlyLogLines *log, guint index, const char *part)
{
  assert_contains (ORDERLY_LOG_LINE (log->lines->pdata[index])->text, part);
}

/* The second bound is too long to be read at one go. */
static void
test_a_long_log_is_read_in_parts (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlyLogLines) log = NULL;
  GtkWindow *window = NULL;

  play (game, "note Oldest", "next", NULL);
  for (int i = 0; i < ORDERLY_LOG_STEPS_AT_A_TIME; i++)
    play (game, "note Middle", NULL);
  play (game, "note Newest", NULL);

  log = orderly_log_lines_new (game);
  g_assert_true (orderly_log_lines_read_more (log, game, NULL));
  g_assert_cmpint (log->n_unread, ==, 3);
  assert_line (log, 0, "Newest");
  g_assert_true (orderly_log_lines_read_more (log, game, NULL));
  assert_line (log, 0, "the Red bound begins");
  assert_line (log, 1, "Newest");
  assert_line (log, log->lines->len - 2, "The game begins");
  assert_line (log, log->lines->len - 1, "Oldest");

  window = open_window (orderly_session_get_path (game));
  click ("Log");
  assert_shows ("Note: Newest");
  g_assert_false (shows ("Note: Oldest"));
  press ("ctrl+f");
  type_text ("oldest");
  assert_shows ("Note: Oldest");
  type_text ("x");
  assert_shows ("No Results");
  close_window (window);
}

static cairo_surface_t *
get_table_image (void)
{
  return orderly_table_picture_get_image (
      ORDERLY_TABLE_PICTURE (find_widget (ORDERLY_TYPE_TABLE_PICTURE)));
}

static void
test_a_huge_picture_comes_to_the_map (void)
{
  static const char cut_short[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\4\0\0\0\3";
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "table.png", NULL);
  cairo_surface_t *huge = cairo_image_surface_create (CAIRO_FORMAT_A1, 12000, 9000);
  GtkWindow *window = open_scenario ("division");

  g_assert_cmpint (cairo_surface_write_to_png (huge, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (huge);
  click ("Map");
  g_assert_true (orderly_controller_run_one (get_controller (window), "picture %s", path));
  settle ();
  wait_for_work ();
  g_assert_cmpint (cairo_image_surface_get_width (get_table_image ()), ==, 2048);
  g_assert_cmpint (cairo_image_surface_get_height (get_table_image ()), ==, 1536);

  g_assert_true (g_file_set_contents (path, cut_short, sizeof cut_short, NULL));
  g_assert_true (orderly_controller_run_one (get_controller (window), "picture %s", path));
  assert_shows ("Unusable Picture");
  g_assert_null (get_table_image ());
  g_assert_true (orderly_controller_run_one (get_controller (window), "picture none"));
  g_assert_false (shows ("Unusable Picture"));
  close_window (window);
}

/* Half red and half blue, in either format. */
static void
test_a_picture_is_shrunk_as_it_is_read (gconstpointer format)
{
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 320, 160);
  g_autoptr (GdkPixbuf) right = gdk_pixbuf_new_subpixbuf (whole, 160, 0, 160, 160);
  g_autoptr (GBytes) picture = NULL;
  cairo_surface_t *image = NULL;
  const guint32 *pixels = NULL;
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (whole, 0xff0000ff);
  gdk_pixbuf_fill (right, 0x0000ffff);
  g_assert_true (gdk_pixbuf_save_to_buffer (whole, &data, &size, format, NULL, NULL));
  picture = g_bytes_new_take (data, size);
  image = orderly_image_decode (picture, 30, NULL);

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 30);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, 15);
  pixels = (void *)cairo_image_surface_get_data (image);
  g_assert_cmphex (pixels[0] & 0xfff0f0f0, ==, 0xfff00000);
  g_assert_cmphex (pixels[30 * 15 - 1] & 0xfff0f0f0, ==, 0xff0000f0);
  cairo_surface_destroy (image);
}

static void
test_a_games_own_picture_has_the_limit_too (void)
{
  static const char vast[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30";
  g_autoptr (GBytes) picture = g_bytes_new_static (vast, sizeof vast);
  g_autoptr (GError) error = NULL;

  g_assert_null (orderly_image_decode (picture, 2048, &error));
  assert_contains (error->message, "limit of 250 million");
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_data_func ("/waiting/finished", GINT_TO_POINTER (FALSE), test_waiting);
  g_test_add_data_func ("/waiting/cancelled", GINT_TO_POINTER (TRUE), test_waiting);
  g_test_add_func ("/waiting/quick-work", test_quick_work_is_finished_before_the_next_key);
  g_test_add_func ("/waiting/large-game", test_a_large_game_is_printed_for_the_right_reader);
  g_test_add_data_func ("/waiting/game/finished", NULL, test_work_on_the_game);
  g_test_add_data_func ("/waiting/game/cancelled", "", test_work_on_the_game);
  g_test_add_data_func ("/waiting/import/finished", NULL, test_a_large_import);
  g_test_add_data_func ("/waiting/import/cancelled", "", test_a_large_import);
  g_test_add_func ("/waiting/locked", test_a_locked_game_says_so);
  g_test_add_func ("/waiting/quick-command", test_a_quick_command_shows_nothing);
  g_test_add_func ("/waiting/long-log", test_a_long_log_is_read_in_parts);
  g_test_add_func ("/waiting/huge-picture", test_a_huge_picture_comes_to_the_map);
  g_test_add_data_func ("/waiting/shrunk/png", "png", test_a_picture_is_shrunk_as_it_is_read);
  g_test_add_data_func ("/waiting/shrunk/jpeg", "jpeg", test_a_picture_is_shrunk_as_it_is_read);
  g_test_add_func ("/waiting/picture-limit", test_a_games_own_picture_has_the_limit_too);
  return g_test_run ();
}
