/* Long work shows its progress, and can be cancelled. */

#include "driver.h"
#include "orderly-wait.h"

typedef struct
{
  GAsyncQueue *release;
  gboolean is_finished;
  gboolean is_freed;
} Errand;

static void
work (gpointer errand)
{
  g_async_queue_pop (((Errand *)errand)->release);
}

static void
finish (GtkWidget *owner, gpointer errand)
{
  ((Errand *)errand)->is_finished = TRUE;
}

static void
free_errand (gpointer errand)
{
  ((Errand *)errand)->is_freed = TRUE;
}

static const OrderlyLongTask task = { work, finish, free_errand };

static void
test_waiting (const void *cancels)
{
  GtkWindow *window = open_window (NULL);
  g_autoptr (GAsyncQueue) release = g_async_queue_new ();
  Errand errand = { release };

  orderly_wait_for (GTK_WIDGET (window), "Digging", &task, &errand);
  while (get_front_window () == window)
    g_main_context_iteration (NULL, TRUE);
  if (GPOINTER_TO_INT (cancels))
    {

      gtk_window_close (get_front_window ());
      g_assert_true (get_front_window () == window);
    }

  g_async_queue_push (release, &errand);
  while (!errand.is_freed)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (errand.is_finished, !=, GPOINTER_TO_INT (cancels));
  g_assert_true (get_front_window () == window);
  close_window (window);
}

/* It is large enough for its pages to be laid out on a thread, from a second session. */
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

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_data_func ("/waiting/finished", GINT_TO_POINTER (FALSE), test_waiting);
  g_test_add_data_func ("/waiting/cancelled", GINT_TO_POINTER (TRUE), test_waiting);
  g_test_add_func ("/waiting/large-game", test_a_large_game_is_printed_for_the_right_reader);
  return g_test_run ();
}
