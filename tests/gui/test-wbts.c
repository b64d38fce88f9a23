#include "driver.h"

#include "orderly-canvas.h"

static OrderlyPoint
locate (GtkWindow *window, const char *id)
{
  const OrderlyThing *thing =
      orderly_game_find_id (orderly_controller_get_game (get_controller (window)), id);
  OrderlyPoint at = { 0 };

  g_assert_true (orderly_canvas_locate (ORDERLY_CANVAS (find_widget (ORDERLY_TYPE_CANVAS)),
                                        &thing->record, &at.x, &at.y));
  return at;
}

static void
test_a_turn_by_keys_and_buttons (void)
{
  GtkWindow *window = open_scenario ("river-line");

  press ("n");
  press ("1");
  expect_stored (window, "points", "1");
  find_group ("abel");
  press ("a");
  find_group ("left corps");
  press ("c");
  expect_stored (window, "elements.clark.commanded-by", "\"abel\"");
  assert_shows ("Span used: 1 of 3");

  press ("n");
  press ("2");
  click ("Attack 1210");
  click ("Declare Young (2)");
  assert_controls_are_named (10);
  press ("5");
  assert_shows ("Risk roll for Young");
  expect_stored (window, "elements.young.risk", "\"due\"");
  press ("r");
  expect_stored (window, "elements.young.risk", "null");
  close_window (window);
}

static void
test_a_counter_is_dragged_on_the_map (void)
{
  GtkWindow *window = open_scenario ("river-line");
  GtkWidget *canvas = NULL;
  OrderlyPoint from;
  OrderlyPoint to;

  orderly_controller_run (get_controller (window),
                          (const char *[]){ "next", "chit 1", "activate clark", NULL });
  click ("Map");
  canvas = find_widget (ORDERLY_TYPE_CANVAS);
  assert_contains (orderly_canvas_repaint (ORDERLY_CANVAS (canvas))->words->str,
                   "Clark may command: Foot, Wagons.");

  from = locate (window, "clark");
  to = locate (window, "dunn");
  click_at (canvas, from.x, from.y);
  assert_shows ("Scouts is cavalry, which does not obey");
  drag (canvas, from.x, from.y, to.x, to.y);
  expect_stored (window, "units.left.hex", "\"1011\"");
  assert_controls_are_named (10);
  close_window (window);
}

static void
test_a_form_names_its_counter (void)
{
  static const char *const keys[] = { "m", "p", "b" };
  GtkWindow *window = open_scenario ("river-line");

  find_group ("clark");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      press (keys[i]);
      g_assert_true (get_front_window () != window);
      g_assert_nonnull (find_label ("Clark", TRUE));
      press ("Escape");
    }

  press ("p");
  enter ("1011");
  expect_stored (window, "units.left.hex", "\"1011\"");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/wbts/a-turn-by-keys-and-buttons", test_a_turn_by_keys_and_buttons);
  g_test_add_func ("/wbts/a-counter-is-dragged-on-the-map", test_a_counter_is_dragged_on_the_map);
  g_test_add_func ("/wbts/a-form-names-its-counter", test_a_form_names_its_counter);
  return g_test_run ();
}
