/* real-window GAME: Orderly's own window, with the probe in it. With BENCH_SERVES set, its work is
 * to start serving the phones. */

#include "orderly-application.h"
#include "orderly-locale.h"
#include "orderly-window.h"
#include "probe.h"

#include <unistd.h>

#define PATIENCE_SECONDS 60

/* Ten commands that leave the state as large as it was. */
static void
play_ten (GtkWindow *window)
{
  static const char *const commands[] = {
    "hot company1",  "note Nothing to report",
    "cold company1", "casualties company2 1",
    "undo",          "order battalion1 company3 Dig in",
    "undo",          "activate company4",
    "undo",          "note All quiet",
  };
  OrderlyController *controller = orderly_window_get_controller (ORDERLY_WINDOW (window));

  orderly_controller_select_one (
      controller, orderly_game_find_id (orderly_controller_get_game (controller), "company1"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (!orderly_controller_run_one (controller, "%s", commands[i]))
      g_error ("%s: %s", commands[i], orderly_controller_get_answer (controller)->text);
}

static void
serve_phones (GtkWindow *window)
{
  g_autoptr (GList) windows = NULL;

  gtk_widget_activate_action (gtk_window_get_focus (window), "game.phones", NULL);
  windows = gtk_window_list_toplevels ();
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window)
      gtk_window_destroy (link->data);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;
  OrderlyWindow *window = NULL;

  orderly_locale_init ();
  application = orderly_application_new ();
  if (argc != 2 || !g_application_register (G_APPLICATION (application), NULL, NULL))
    return EXIT_FAILURE;

  window = orderly_window_new (GTK_APPLICATION (application), argv[1]);
  alarm (PATIENCE_SECONDS);
  while (orderly_window_get_controller (window) == NULL)
    g_main_context_iteration (NULL, TRUE);
  alarm (0);
  probe_serve (GTK_WINDOW (window), g_getenv ("BENCH_SERVES") != NULL ? serve_phones : play_ten);
  return EXIT_SUCCESS;
}
