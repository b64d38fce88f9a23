/* A turn of Civil War Brigade orders with chit pull, played with the mouse and the keys. */

#include "driver.h"

#include "orderly-scenario.h"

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
  click ("Now, if it arrives at once");
  press ("Up Return");
  click ("Write");
  assert_shows ("acceptance number 0: Dt 19%");
  assert_controls_are_named (10);

  click ("d66");
  type_text ("55");
  press ("Return");
  click ("Commit");
  expect_stored (window, "messages.1.committed", "\"LA\"");

  press ("shift+n");
  assert_shows ("North 2 in 2");
  click ("Blue First · LA");
  press ("2");
  click ("Blue Battery 3");
  expect_stored (window, "elements.g-3.acted", "true");
  assert_shows ("Acted: Beech Brigade");
  press ("d");
  assert_shows ("Which brigade has its chance?");
  click ("End Order");

  press ("shift+n");
  click ("Capture");
  expect_stored (window, "elements.train.captured", "true");
  close_window (window);
}

static void
test_a_turn_with_an_order_takes_few_inputs (void)
{
  GtkWindow *window = open_shipped ("harlan-ford");
  int start = 0;

  orderly_controller_run_one (get_controller (window), "set scenario seed=1");

  /* Typing is not counted, so each of the two fields counts once: here, and by its Tab. */
  start = count_inputs () - 1;
  click ("Order Sumrall's Corps…");
  type_text ("Take the crossroads");
  press ("Tab");
  enter ("2");
  expect_stored (window, "messages.6.acceptance", "2");
  while (orderly_clock_get_turn (orderly_controller_get_game (get_controller (window))) == 1
         && count_inputs () - start <= 15)
    press ("n");

  expect_stored (window, "messages.6.committed", "\"PA\"");
  g_test_message ("%d inputs", count_inputs () - start);
  expect_stored (window, "turn", "2");
  g_assert_cmpint (count_inputs () - start, <=, 15);
  close_window (window);
}

static void
test_checks_are_recorded (void)
{
  GtkWindow *window = open_shipped ("harlan-ford");

  orderly_controller_run (get_controller (window),
                          (const char *[]){ "next", "force next turn", NULL });
  click ("Stoppage Check");
  press ("Down Return");
  expect_stored (window, "units.i.order", "null");
  find_group ("sumrall's corps");
  click ("Initiative Check");
  press ("Return");
  expect_stored (window, "units.sumrall.initiative-check", "\"passed\"");
  close_window (window);
}

static void
test_a_form_marks_the_field_at_fault (void)
{
  GtkWindow *window = open_scenario ("guns-and-wagons");
  GtkWidget *row = NULL;

  find_group ("blue corps");
  press ("o");
  type_text ("turn=3");
  press ("Tab");
  type_text ("lots");
  click ("Write");
  assert_shows ("Acceptance number: “lots” is not a whole number");
  row = gtk_widget_get_ancestor (gtk_window_get_focus (get_front_window ()), ADW_TYPE_ENTRY_ROW);
  g_assert_cmpstr (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), ==,
                   "Acceptance number");
  g_assert_true (gtk_widget_has_css_class (row, "error"));

  press ("ctrl+a");
  enter ("2");
  expect_stored (window, "messages.1.acceptance", "2");
  expect_stored (window, "messages.1.text", "\"turn=3\"");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/cwb-lim/a-turn-is-played", test_a_turn_is_played);
  g_test_add_func ("/cwb-lim/a-form-marks-the-field-at-fault",
                   test_a_form_marks_the_field_at_fault);
  g_test_add_func ("/cwb-lim/a-turn-with-an-order-takes-few-inputs",
                   test_a_turn_with_an_order_takes_few_inputs);
  g_test_add_func ("/cwb-lim/checks-are-recorded", test_checks_are_recorded);
  return g_test_run ();
}
