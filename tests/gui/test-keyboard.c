/* Games that are played with no pointer. */

#include "driver.h"

static void
choose (const char *start)
{
  tab_to (start);
  press ("Return");
}

static void
overrule_and_undo (GtkWindow *window)
{
  find_group ("red co");
  press ("a");
  assert_shows ("cannot act in the Blue bound");
  press ("alt+y");
  assert_shows ("The umpire overrules §21");
  expect_stored (window, "units.r.activation", "\"active\"");
  press ("ctrl+z");
  expect_stored (window, "units.r.activation", "\"waiting\"");
}

static void
give_orders (GtkWindow *window)
{
  find_group ("a co");
  press ("m");
  enter ("Withdraw");
  find_group ("b co");
  press ("m");
  enter ("Cover the road");
  press ("1 1 d n");
  expect_stored (window, "units.b.order", "\"Cover the road\"");
  expect_stored (window, "units.a.order", "\"Hold the orchard\"");

  find_group ("red co");
  press ("a 2 1 d");
  expect_stored (window, "elements.r1.actions", "[\"shoot\", \"move\"]");
  find_group ("a co");
  press ("k");
  find_group ("a3");
  press ("s n");
}

static void
fight (GtkWindow *window)
{
  find_group ("a co");
  press ("r");
  enter ("Smoke, please");
  expect_stored (window, "messages.3.text", "\"Smoke, please\"");
  find_group ("b co");
  press ("h");
  find_group ("r2");
  press ("x n n");
  expect_stored (window, "turn", "3");
  expect_stored (window, "units.a.order", "\"Withdraw\"");

  press ("colon");
  enter ("note Blue leaves the orchard");
  press ("Escape n n");
  expect_stored (window, "turn", "4");
}

static char *
save_debrief (void)
{
  g_autofree char *path = scratch_path ("debrief.pdf");

  press ("ctrl+p");
  choose ("Kind");
  press ("End Up Up Up Return");
  choose ("Save as PDF");
  press ("ctrl+a");
  enter (path);
  return await_pdf (path);
}

static void
test_mission_command_from_start_to_debrief (void)
{
  GtkWindow *window = open_window (NULL);
  g_autofree char *debrief = NULL;

  choose ("Tutorial: your first game");
  wait_for_work ();
  overrule_and_undo (window);
  give_orders (window);
  fight (window);

  debrief = save_debrief ();
  assert_contains (debrief, "Debrief");
  assert_contains (debrief, "Cover the road");
  assert_contains (debrief, "Blue leaves the orchard");
  press ("ctrl+w");
  assert_shows ("Start from a scenario");
  close_window (window);
}

/* Where Draw was, the pane now has other buttons, and Enter must not set off just any of them. */
static void
test_the_focus_follows_the_chit (void)
{
  GtkWindow *window = open_scenario ("guns-and-wagons");

  orderly_controller_run (get_controller (window),
                          (const char *[]){ "order army corps Go acceptance=1", "accept 1 roll=55",
                                            "commit 1", "next", NULL });
  choose ("Draw a Chit");
  g_assert_true (has_focus ("Amber Brigade Has Acted"));

  /* A button that goes leaves the focus where the keys work. */
  choose ("Acts (1)");
  g_assert_true (has_focus ("Blue Army"));
  close_window (window);
}

static void
test_a_button_keeps_the_focus (void)
{
  GtkWindow *window = open_scenario ("undead-and-knights");

  orderly_controller_run (get_controller (window),
                          (const char *[]){ "draw undead", "activate z1", NULL });
  tab_to ("Occupy");
  press ("shift+Tab Return");
  g_assert_true (has_focus ("Move"));
  press ("e Return");
  tab_to ("Roll");
  press ("4");
  expect_stored (window, "dice", "[4]");

  /* Roll was removed while it had the focus. */
  press ("alt+4");
  choose ("Add Unit");
  enter ("Wights");
  assert_shows ("Wights");
  close_window (window);
}

static void
test_tab_passes_the_tree_by (void)
{
  GtkWindow *window = open_scenario ("river-line");

  press ("n 2");
  expect_stored (window, "points", "2");
  find_group ("abel");
  g_assert_nonnull (gtk_widget_get_ancestor (gtk_window_get_focus (window), GTK_TYPE_LIST_VIEW));
  press ("Tab");
  g_assert_null (gtk_widget_get_ancestor (gtk_window_get_focus (window), GTK_TYPE_LIST_VIEW));
  press ("shift+Tab");
  g_assert_true (has_focus ("Abel"));
  close_window (window);
}

static void
test_more_comes_into_view (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("a co");
  press ("F2 alt+m");
  settle ();
  g_assert_true (shows_in_view ("Hidden from the enemy"));
  press ("Escape");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/keyboard/the-focus-follows-the-chit", test_the_focus_follows_the_chit);
  g_test_add_func ("/keyboard/a-button-keeps-the-focus", test_a_button_keeps_the_focus);
  g_test_add_func ("/keyboard/tab-passes-the-tree-by", test_tab_passes_the_tree_by);
  g_test_add_func ("/keyboard/more-comes-into-view", test_more_comes_into_view);
  g_test_add_func ("/keyboard/mission-command-from-start-to-debrief",
                   test_mission_command_from_start_to_debrief);
  return g_test_run ();
}
