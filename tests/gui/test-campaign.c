/* Preparing a game, finishing it and going on to the next. */

#include "driver.h"

static void
test_a_new_things_defaults_fit_its_name (void)
{
  GtkWindow *window = open_shipped ("tutorial");

  press ("ctrl+u");
  enter ("7 Company");
  expect_stored (window, "units.7-company.echelon", "\"company\"");
  press ("ctrl+e");
  enter ("Tactical HQ");
  expect_stored (window, "elements.tactical-hq.type", "\"command\"");
  expect_stored (window, "elements.tactical-hq.radio", "\"long\"");
  close_window (window);
}

static void
test_a_game_is_finished_and_followed (void)
{
  GtkWindow *window = open_shipped ("tutorial");

  orderly_controller_run (get_controller (window),
                          (const char *[]){ "mark a1 destroyed", "casualties a 2", NULL });
  click ("Objectives and result");
  click ("Achieve");
  expect_stored (window, "objectives.hold-orchard.achieved", "true");
  gtk_widget_activate_action (gtk_window_get_focus (window), "game.finish", NULL);
  settle ();
  enter ("Blue holds on");
  expect_stored (window, "verdict", "\"Blue holds on\"");

  click ("Next Game…");
  assert_shows ("A Company carries 2 casualties");
  assert_shows ("A1 is lost");
  click ("A1 is lost");
  click ("Start");
  assert_shows ("Nothing to check");
  expect_stored (window, "title", "\"Tutorial: your first game, day 2\"");
  expect_stored (window, "units.a.casualties", "2");
  expect_stored (window, "elements.a1.markers", "[]");
  close_window (window);
}

static void
test_typed_replacements_count (void)
{
  GtkWindow *window = open_shipped ("tutorial");

  orderly_controller_run_one (get_controller (window), "casualties a 3");
  gtk_widget_activate_action (gtk_window_get_focus (window), "game.next-game", NULL);
  settle ();
  gtk_widget_grab_focus (find_widget (GTK_TYPE_SPIN_BUTTON));
  press ("ctrl+a");
  type_text ("2");
  press ("alt+s");
  while (!shows ("Nothing to check"))
    await_change ();
  expect_stored (window, "units.a.casualties", "1");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/campaign/a-new-things-defaults-fit-its-name",
                   test_a_new_things_defaults_fit_its_name);
  g_test_add_func ("/campaign/a-game-is-finished-and-followed",
                   test_a_game_is_finished_and_followed);
  g_test_add_func ("/campaign/typed-replacements-count", test_typed_replacements_count);
  return g_test_run ();
}
