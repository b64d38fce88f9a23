#include "driver.h"

#include "orderly-mc-element-cell.h"
#include "orderly-notice-column.h"

static GtkWindow *
open_club (void)
{
  g_autofree char *path = source_path ("scenarios/club.xml");

  return open_window (path);
}

static GtkAdjustment *
get_notices_scroll (void)
{
  return gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_last_child (find_widget (ORDERLY_TYPE_NOTICE_COLUMN))));
}

static void
test_a_hidden_group_is_revealed (void)
{
  GtkWindow *window = open_club ();

  g_assert_false (shows ("Reveal"));
  find_group ("anti-tank");
  assert_shows ("Hidden");
  click ("Reveal");
  g_assert_false (
      orderly_thing_as_unit (orderly_controller_get_first_selected (get_controller (window)))
          ->hidden);
  g_assert_false (shows ("Reveal"));
  close_window (window);
}

static void
test_notices_appear_as_they_are_scrolled_to (void)
{
  GtkWindow *window = open_club ();

  for (int i = 1; i <= 60; i++)
    orderly_controller_run_one (get_controller (window), "report c bn Sighting %d.", i);
  orderly_controller_say (get_controller (window), "", FALSE);
  find_group ("tank squadron");
  assert_shows ("Sighting 1.");
  g_assert_false (shows ("Sighting 60."));
  for (int i = 0; i < 20 && !shows ("Sighting 60."); i++)
    {
      gtk_adjustment_set_value (get_notices_scroll (), G_MAXINT);
      settle ();
    }
  assert_shows ("Sighting 60.");
  close_window (window);
}

static void
test_a_new_bound_shows_what_is_due (void)
{
  GtkWindow *window = open_club ();

  for (int i = 1; i <= 20; i++)
    orderly_controller_run_one (get_controller (window), "report c bn Sighting %d.", i);
  settle ();
  gtk_adjustment_set_value (get_notices_scroll (), 40);
  press ("h");
  g_assert_cmpfloat (gtk_adjustment_get_value (get_notices_scroll ()), ==, 40);
  press ("n");
  g_assert_cmpfloat (gtk_adjustment_get_value (get_notices_scroll ()), ==, 0);
  close_window (window);
}

static void
test_the_roll_keeps_its_rows_for_another_group (void)
{
  GtkWindow *window = open_club ();
  g_autoptr (GtkWidget) cell = NULL;

  find_group ("a company");
  assert_shows ("A HQ");
  cell = g_object_ref (find_widget (ORDERLY_TYPE_MC_ELEMENT_CELL));
  find_group ("b company");
  assert_shows ("B HQ");
  g_assert_false (shows ("A HQ"));
  g_assert_true (find_widget (ORDERLY_TYPE_MC_ELEMENT_CELL) == cell);
  g_clear_object (&cell);
  close_window (window);
}

static void
test_badges_that_do_not_fit_are_counted (void)
{
  GtkWindow *window = open_club ();

  g_assert_true (orderly_controller_run (
      get_controller (window),
      (const char *[]){ "order bn a Withdraw", "hot a", "jam a", "mark a1 separated", NULL }));
  assert_shows ("+2");
  g_assert_false (shows ("Split"));
  close_window (window);
}

static void
test_fire_is_asked_for_from_the_board (void)
{
  GtkWindow *window = open_club ();

  find_group ("a company");
  click ("Artillery");
  click ("Ask for Fire");
  click ("Field Battery");
  type_text ("The farm");
  press ("Return");
  click ("Play");
  assert_shows ("Request 1 to Field Battery: The farm");
  close_window (window);
}

static void
test_a_right_click_leaves_no_row_pressed (void)
{
  GtkWindow *window = open_club ();
  GtkWidget *row = find_label ("C Company", TRUE);

  right_click ("C Company");
  assert_shows ("Duplicate");
  press ("Escape");
  click ("D Company");
  for (; row != NULL; row = gtk_widget_get_parent (row))
    g_assert_false (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_ACTIVE);
  close_window (window);
}

static void
test_what_is_abandoned_does_not_linger (void)
{
  GtkWindow *window = open_club ();

  press ("colon");
  type_text ("hot a");
  assert_shows ("A Company is hot");
  press ("Escape");
  g_assert_false (shows ("A Company is hot"));

  click ("C Company");
  press ("m");
  type_text ("Half");
  press ("Escape");
  click ("D Company");
  press ("m");
  enter ("Advance");
  expect_stored (window, "messages.1.text", "\"Advance\"");
  close_window (window);
}

static void
test_the_focus_leaves_a_refusal_that_is_overruled (void)
{
  GtkWindow *window = open_club ();

  find_group ("a comp");
  click ("A1");
  press ("1 1 1 colon Tab");
  press ("alt+y");
  assert_shows ("The umpire overrules");
  g_assert_true (has_focus ("A Company"));
  close_window (window);
}

static void
test_a_distance_is_typed (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("a comp");
  press ("g");
  enter ("1.5km");
  expect_stored (window, "units.a.gap", "1500");
  press ("g");
  press ("Tab");
  enter ("100,200");
  g_assert_cmpint (
      orderly_session_count_steps (orderly_controller_get_session (get_controller (window))), ==,
      2);
  g_assert_false (shows ("Or its position on the table"));
  close_window (window);
}

static void
test_a_mistyped_name_is_not_acted_on (void)
{
  GtkWindow *window = open_scenario ("division");
  OrderlySession *session = orderly_controller_get_session (get_controller (window));
  int n_steps = orderly_session_count_steps (session);

  find_group ("a compz");
  press ("k");
  g_assert_cmpint (orderly_session_count_steps (session), ==, n_steps);

  press ("BackSpace");
  press ("BackSpace");
  press ("Return");
  press ("k");
  expect_stored (window, "units.a.casualties", "1");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/play/reveal", test_a_hidden_group_is_revealed);
  g_test_add_func ("/play/many-notices", test_notices_appear_as_they_are_scrolled_to);
  g_test_add_func ("/play/a-new-bound", test_a_new_bound_shows_what_is_due);
  g_test_add_func ("/play/rows-are-kept", test_the_roll_keeps_its_rows_for_another_group);
  g_test_add_func ("/play/many-badges", test_badges_that_do_not_fit_are_counted);
  g_test_add_func ("/play/ask-for-fire", test_fire_is_asked_for_from_the_board);
  g_test_add_func ("/play/right-click", test_a_right_click_leaves_no_row_pressed);
  g_test_add_func ("/play/abandoned", test_what_is_abandoned_does_not_linger);
  g_test_add_func ("/play/overruled", test_the_focus_leaves_a_refusal_that_is_overruled);
  g_test_add_func ("/play/a-distance-is-typed", test_a_distance_is_typed);
  g_test_add_func ("/play/a-mistyped-name", test_a_mistyped_name_is_not_acted_on);
  return g_test_run ();
}
