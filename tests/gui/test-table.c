/* What the players may be shown, and looking back. */

#include "driver.h"
#include "orderly-import-dialog.h"
#include "orderly-names.h"
#include "orderly-players-display.h"
#include "orderly-scenario.h"
#include "orderly-timekeeper.h"

static gboolean
window_shows (GtkWindow *window, const char *part)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (GTK_WIDGET (window));

  for (guint i = 0; i < widgets->len; i++)
    if (strstr (get_shown_text (widgets->pdata[i]), part) != NULL)
      return TRUE;
  return FALSE;
}

/* In any window but @spared. */
static void
assert_no_name_shows (const OrderlyGame *game, const GtkWindow *spared)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  g_autoptr (GPtrArray) things = orderly_names_list (game, ORDERLY_WANT_FORCES);

  for (const GList *each = windows; each != NULL; each = each->next)
    for (guint i = 0; each->data != spared && i < things->len; i++)
      if (window_shows (each->data, ((const OrderlyThing *)things->pdata[i])->name))
        g_error ("%s shows", ((const OrderlyThing *)things->pdata[i])->name);
}

static GtkWindow *
find_display (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (ORDERLY_IS_PLAYERS_DISPLAY (each->data))
      return each->data;
  return NULL;
}

static GtkWindow *
open_club (void)
{
  g_autofree char *path = source_path ("scenarios/club.xml");

  return open_window (path);
}

static void
run (GtkWindow *window, const char *command)
{
  g_assert_true (orderly_controller_run_one (get_controller (window), "%s", command));
  settle ();
}

static void
test_one_key_hides_everything (void)
{
  GtkWindow *window = open_club ();
  const OrderlyGame *game = orderly_controller_get_game (get_controller (window));

  find_group ("a comp");
  press ("m");
  type_text ("Half a sent");
  press ("F9");
  assert_shows ("British bound");
  assert_no_name_shows (game, NULL);
  press ("n ctrl+w ctrl+p shift+Tab Return Tab space Escape");
  assert_no_name_shows (game, NULL);
  expect_stored (window, "side", "\"british\"");

  press ("F9");
  type_text ("ence");
  press ("Return");
  expect_stored (window, "messages.1.text", "\"Half a sentence\"");

  /* From a dialog, and from a menu. */
  press ("F2 F9");
  assert_no_name_shows (game, NULL);
  press ("F9");
  assert_shows ("Apply");
  press ("Escape");
  click ("Players");
  press ("F9");
  assert_shows ("F9 brings it back");
  assert_no_name_shows (game, NULL);
  close_window (window);
}

static void
test_the_display_follows_the_present (void)
{
  GtkWindow *window = open_club ();
  GtkWidget *view = find_widget (g_type_from_name ("OrderlyGameView"));
  GtkWindow *display = NULL;

  press ("F7");
  display = find_display ();
  g_assert_true (window_shows (display, "Turn 1 · 06:00"));
  gtk_widget_activate_action (view, "table.pause", NULL);
  gtk_widget_activate_action (view, "table.countdown", "i", 5);
  run (window, "next");
  g_assert_true (window_shows (display, "German bound"));
  g_assert_true (window_shows (display, "5:00, paused"));
  assert_no_name_shows (orderly_controller_get_game (get_controller (window)), window);

  gtk_widget_activate_action (view, "game.look-earlier", NULL);
  handle_input ();
  wait_for_work ();
  g_assert_true (window_shows (window, "British bound"));
  g_assert_true (window_shows (display, "German bound"));

  gtk_widget_activate_action (view, "table.pause", NULL);
  while (window_shows (display, "5:00"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (window_shows (display, "4:5"));
  close_window (window);
  g_assert_null (find_display ());
}

static void
test_a_slip_is_shown_alone (void)
{
  GtkWindow *window = open_club ();

  run (window, "order bn a Dig in");
  click ("Players");
  click_part ("Order 1 to A Company");
  assert_shows ("Esc puts the slip away");
  assert_no_name_shows (orderly_controller_get_game (get_controller (window)), NULL);
  press ("Escape");
  assert_shows ("F9 brings it back");
  press ("F9");
  assert_shows ("A Company");
  close_window (window);
}

static gboolean
is_dimmed (const char *label)
{
  GtkWidget *widget = find_label (label, TRUE);

  g_assert_nonnull (widget);
  while (widget != NULL && !gtk_widget_has_css_class (widget, "past"))
    widget = gtk_widget_get_parent (widget);
  return widget != NULL;
}

static void
test_looking_back_and_branching (void)
{
  GtkWindow *window = open_club ();
  g_autoptr (OrderlySession) first = open_stored_game (window);
  const char *const views[] = { "Messages", "Nets", "Map", "Artillery", "Log", "Forces", "Play" };

  run (window, "order bn c Advance");
  run (window, "next");
  run (window, "next");
  run (window, "add unit Latecomers to bn");
  run (window, "next");

  press ("alt+Left");
  assert_shows ("Looking back");
  assert_shows ("Turn 2 · 06:10 · British bound");
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    {
      click (views[i]);
      g_assert_false (shows ("Latecomers"));
    }
  find_group ("a comp");
  g_assert_true (is_dimmed ("Cold"));
  press ("h n ctrl+z");
  expect_stored (window, "units.a.situation", "\"cold\"");
  expect_stored (window, "side", "\"german\"");

  press ("alt+Right");
  g_assert_false (shows ("Looking back"));
  assert_shows ("Latecomers");
  g_assert_false (is_dimmed ("Cold"));

  press ("alt+Left alt+Left");
  click ("Start a New Game from Here");
  assert_shows ("What if, turn 1, Club night");
  g_assert_cmpstr (
      orderly_session_get_path (orderly_controller_get_session (get_controller (window))), !=,
      orderly_session_get_path (first));
  expect_stored (window, "turn", "1");
  expect_stored (window, "messages.1.text", "\"Advance\"");
  press ("n");
  expect_stored (window, "turn", "2");
  g_assert_true (orderly_session_refresh (first, NULL));
  expect (first, "units.latecomers.parent", "\"bn\"");
  close_window (window);
}

static void
test_what_finishes_later_stays_hidden (void)
{
  static const char list[] = "Ambushers\n  2 x afv\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (list, strlen (list));
  g_autoptr (OrderlySession) other = start_game ("division");
  GtkWindow *window = open_club ();

  press ("F9");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-path", "^ay",
                              orderly_session_get_path (other));
  assert_shows ("Blue bound");
  wait_for_work ();
  assert_no_name_shows (orderly_session_get_game (other), NULL);

  orderly_import_dialog_read (window, get_controller (window), NULL, bytes);
  for (int i = 0; i < 5; i++)
    settle ();
  g_assert_true (get_front_window () == window);
  press ("F9");
  assert_shows ("Ambushers");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/table/one-key-hides-everything", test_one_key_hides_everything);
  g_test_add_func ("/table/display", test_the_display_follows_the_present);
  g_test_add_func ("/table/slip", test_a_slip_is_shown_alone);
  g_test_add_func ("/table/looking-back", test_looking_back_and_branching);
  g_test_add_func ("/table/what-finishes-later-stays-hidden",
                   test_what_finishes_later_stays_hidden);
  return g_test_run ();
}
