/* The controls for specialist actions, signals, jamming, the timetable and terrain. */

#include "driver.h"

static GtkWindow *
open_airborne (void)
{
  g_autofree char *path = source_path ("scenarios/airborne.xml");

  return open_window (path);
}

static void
test_an_action_is_given_details (void)
{
  GtkWindow *window = open_airborne ();

  find_group ("vickers");
  click ("Action");
  click ("Special…");
  assert_shows ("Vickers");
  g_assert_nonnull (find_label ("Vickers", TRUE));
  type_text ("Dig in");
  click ("Length in actions, if more than one");
  type_text ("x");
  press ("Return");
  assert_shows ("if more than one: “x”");
  press ("BackSpace");
  type_text ("5");
  press ("Return");
  assert_shows ("Special (Dig in), 1 of 5 actions");

  click ("Action");
  click ("Stop Task or Retreat");
  expect_stored (window, "elements.vickers.task", "null");
  close_window (window);
}

static void
test_a_form_can_overrule (void)
{
  GtkWindow *window = open_airborne ();

  find_group ("observer");
  click ("Action");
  click ("Register fire…");
  press ("Return");
  assert_shows ("(§56)");
  click ("Do It Anyway");
  g_assert_true (get_front_window () == window);
  expect_stored (window, "elements.foo.actions", "[\"register-fire\", \"communicate\"]");
  close_window (window);
}

static void
test_a_signal_is_defined_and_made (void)
{
  GtkWindow *window = open_airborne ();

  find_group ("glider co");
  click ("More");
  click ("Events");
  click ("Signals");
  click ("New Signal for the Selected Groups…");
  type_text ("Star");
  click ("The order that it stands for");
  type_text ("Charge");
  press ("Return");
  expect_stored (window, "signals.star.for", "[\"glider\"]");

  click ("More");
  click ("Events");
  click ("Signals");
  click ("Star: Charge");
  click ("Made, and Seen by All Who Know It");
  expect_stored (window, "units.glider.order", "\"Charge\"");
  close_window (window);
}

static void
test_the_table_is_kept (void)
{
  GtkWindow *window = open_airborne ();

  find_group ("glider co");
  assert_shows ("Foot: difficult going, obscured, good cover");
  click ("More");
  click ("Events");
  click ("Jamming");
  click ("Jam Fire net");
  expect_stored (window, "nets.fire.jammed", "true");

  click ("More");
  click ("Events");
  click ("Schedule");
  click ("A reminder…");
  click ("Text");
  type_text ("Tea");
  press ("Return");
  assert_shows ("Turn 2: Tea");

  orderly_controller_run_one (get_controller (window), "schedule 2 reminder Tea");
  click ("More");
  click ("Events");
  click ("Turn 2: Tea (2)");
  click ("Put Off by a Turn");
  expect_stored (window, "events.event-3.turn", "2");
  expect_stored (window, "events.event-4.turn", "3");

  click ("More");
  click ("Terrain");
  click ("Obstacles");
  click ("Barbed wire");
  expect_stored (window, "units.glider.obstacles", "[\"river\", \"wire\"]");

  click ("More");
  click ("Events");
  click ("Reference Tables");
  assert_shows ("A steep, rocky embankment");
  press ("Escape");
  close_window (window);
}

static void
test_an_order_names_its_turn (void)
{
  GtkWindow *window = open_airborne ();

  find_group ("glider co");
  click ("Order…");
  type_text ("Retire");
  click_by_tooltip ("The turn in which it is to take effect, if not at once");
  type_text ("3");
  assert_shows ("holds it until turn 3");
  press ("Return");
  expect_stored (window, "messages.1.text", "\"Retire\"");
  expect_stored (window, "messages.1.acts", "3");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/events/an-action-is-given-details", test_an_action_is_given_details);
  g_test_add_func ("/events/a-signal-is-defined-and-made", test_a_signal_is_defined_and_made);
  g_test_add_func ("/events/the-table-is-kept", test_the_table_is_kept);
  g_test_add_func ("/events/an-order-names-its-turn", test_an_order_names_its_turn);
  g_test_add_func ("/events/a-form-can-overrule", test_a_form_can_overrule);
  return g_test_run ();
}
