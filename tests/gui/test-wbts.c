#include "driver.h"

#include "orderly-canvas.h"
#include "orderly-wbts-state.h"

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

  click ("End Movement");
  press ("2");
  click ("Attack 1210");
  click ("Declare Young (2)");
  assert_controls_are_named (10);
  press ("5");
  assert_shows ("The battle's die is 5 · Net modifier 2 for the defender");
  assert_shows ("Risk roll for Young");
  expect_stored (window, "elements.young.risk", "\"due\"");
  press ("r");
  expect_stored (window, "elements.young.risk", "null");
  close_window (window);
}

static const OrderlyWbtsScenario *
get_scenario (GtkWindow *window)
{
  return orderly_wbts_scenario (orderly_controller_get_game (get_controller (window)));
}

/* Draws, spends the points and rolls. It gives how many counters may then move. */
static int
activate_by_the_big_button (GtkWindow *window)
{
  int n_moves = 0;

  assert_shows ("Draw a Chit");
  press ("n");
  while (get_scenario (window)->points > 0)
    press ("n");
  assert_shows ("Roll for the Other Leaders");
  press ("n");
  ORDERLY_WBTS_FOR_EACH_LEADER (leader, get_scenario (window)->base.side)
    n_moves += orderly_wbts_is_activated (&leader->thing);
  return n_moves;
}

static void
test_a_turn_without_hexes_takes_few_inputs (void)
{
  GtkWindow *window = open_shipped ("bluegrass");
  int n_moves = 0;
  int start = 0;

  orderly_controller_run_one (get_controller (window), "set scenario seed=3");
  click ("Leave Hexes to the Board");

  start = count_inputs ();
  press ("n");
  n_moves = activate_by_the_big_button (window);
  press ("n");
  assert_shows ("Roll to Attack");
  press ("n");
  click ("Attack");
  press ("n");
  assert_shows ("The battle's die is");
  press ("n");
  n_moves += activate_by_the_big_button (window);
  click ("End Turn Without Combat");

  g_test_message ("%d inputs for %d moves and a battle", count_inputs () - start, n_moves);
  expect_stored (window, "turn", "2");
  g_assert_cmpint (n_moves, >=, 6);
  g_assert_cmpint (count_inputs () - start, <=, 15);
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

static void
test_all_in_range_are_commanded (void)
{
  GtkWindow *window = open_scenario ("river-line");

  g_assert_true (orderly_controller_run_one (get_controller (window), "set abel span=9"));
  press ("n 1");
  find_group ("abel");
  press ("a");
  click ("Command");
  click ("All of These");
  expect_stored (window, "elements.clark.commanded-by", "\"abel\"");
  expect_stored (window, "elements.foot.commanded-by", "\"abel\"");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/wbts/a-turn-by-keys-and-buttons", test_a_turn_by_keys_and_buttons);
  g_test_add_func ("/wbts/a-counter-is-dragged-on-the-map", test_a_counter_is_dragged_on_the_map);
  g_test_add_func ("/wbts/a-form-names-its-counter", test_a_form_names_its_counter);
  g_test_add_func ("/wbts/a-turn-without-hexes-takes-few-inputs",
                   test_a_turn_without_hexes_takes_few_inputs);
  g_test_add_func ("/wbts/all-in-range-are-commanded", test_all_in_range_are_commanded);
  return g_test_run ();
}
