/* A turn of Civil War Brigade orders with chit pull, played with the mouse and the keys. */

#include "driver.h"

static void
test_a_turn_is_played (void)
{
  GtkWindow *window = open_scenario ("guns-and-wagons");

  click ("Order To");
  press ("Return");
  assert_shows ("Order to Blue Corps");
  press ("Escape");

  find_group ("blue corps");
  press ("o");
  type_text ("Take the ridge");
  press ("Tab");
  type_text ("1");
  click ("Oral order (acceptance -1, cost +2)");
  click ("Write");
  assert_shows ("acceptance number 0: Dt 19%");
  assert_controls_are_named (10);

  click ("d66");
  type_text ("55");
  press ("Return");
  click ("Commit");
  expect_stored (window, "messages.1.committed", "\"LA\"");

  press ("n");
  assert_shows ("North 2 in 2");
  click ("Blue First · LA");
  press ("2");
  click ("Blue Battery 3");
  expect_stored (window, "elements.g-3.acted", "true");
  assert_shows ("Acted: Beech Brigade");
  press ("d");
  assert_shows ("Which brigade has its chance?");
  click ("End Order");

  press ("n");
  click ("Capture");
  expect_stored (window, "elements.train.captured", "true");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/cwb-lim/a-turn-is-played", test_a_turn_is_played);
  return g_test_run ();
}
