#include "driver.h"

#include "orderly-canvas.h"
#include "orderly-mc-message.h"

#include <math.h>

static const OrderlyRecord *
get_record (GtkWindow *window, const char *id)
{
  return &orderly_game_find_id (orderly_controller_get_game (get_controller (window)), id)->record;
}

static OrderlyPoint
locate (const OrderlyRecord *record)
{
  OrderlyPoint at = { 0 };

  g_assert_true (orderly_canvas_locate (ORDERLY_CANVAS (find_widget (ORDERLY_TYPE_CANVAS)), record,
                                        &at.x, &at.y));
  return at;
}

static void
click_record (const OrderlyRecord *record)
{
  OrderlyPoint at = locate (record);

  click_at (find_widget (ORDERLY_TYPE_CANVAS), at.x, at.y);
}

static void
choose (const char *button, const char *letters)
{
  click (button);
  type_text (letters);
  press ("Return");
}

static void
test_messages (void)
{
  GtkWindow *window = open_scenario ("division");

  click ("Messages");
  assert_shows ("No Messages Yet");
  orderly_controller_run (get_controller (window),
                          (const char *[]){ "order div a Withdraw", "order bn1 c Advance", NULL });
  orderly_controller_say (get_controller (window), "", FALSE);
  settle ();

  click_record (orderly_game_get_record (orderly_controller_get_game (get_controller (window)),
                                         &orderly_mc_message_table, 2));
  assert_shows ("A courier covers 1200 m");
  press ("Down");
  assert_shows ("Division → Regiment → 1st Battalion → A Company: 3 hops (§66). A Company is cold");

  orderly_controller_run_one (get_controller (window), "hot a");
  assert_shows ("briefed in turn 4 and acts in turn 5 (§78)");
  choose ("Choose…", "tank");
  assert_shows ("No Such Messages");
  assert_controls_are_named (12);
  close_window (window);
}

static void
test_nets (void)
{
  GtkWindow *window = open_scenario ("division");

  click ("Nets");
  click_record (get_record (window, "regt"));
  choose ("Choose…", "c co");
  assert_shows ("Regiment → 1st Battalion → C Company: 2 hops (§66)");

  click_record (get_record (window, "bn1"));
  click ("Selected");
  assert_shows ("1st Battalion loses command (§92)");
  expect_stored (window, "units.bn1.commanded", "true");
  expect_stored (window, "messages", "[]");
  assert_controls_are_named (14);

  click ("Add…");
  type_text ("Liaison");
  choose ("Choose…", "a-hq");
  choose ("Choose…", "d-hq");
  click ("Add");
  expect_stored (window, "nets.liaison.members", "[\"a-hq\", \"d-hq\"]");
  close_window (window);
}

static void
test_map (void)
{
  GtkWindow *window = open_scenario ("division");
  OrderlyPoint from;
  OrderlyPoint other;

  find_group ("a co");
  click ("Map");
  assert_shows ("Nothing is placed");
  click ("Put on the Map");
  g_assert_false (shows ("Nothing is placed"));
  expect_stored (window, "elements.a-hmg.standing", "\"in-command\"");

  /* The whole group follows one of its elements. */
  press ("plus");
  from = locate (get_record (window, "a1"));
  other = locate (get_record (window, "a2"));
  drag (find_widget (ORDERLY_TYPE_CANVAS), from.x, from.y, from.x - 100, from.y - 60);
  g_assert_cmpfloat_with_epsilon (locate (get_record (window, "a2")).x, other.x - 100, 2);
  g_assert_cmpfloat_with_epsilon (locate (get_record (window, "a2")).y, other.y - 60, 2);

  click ("Elements");
  from = locate (get_record (window, "a-hmg"));
  drag (find_widget (ORDERLY_TYPE_CANVAS), from.x, from.y, from.x + 200, from.y);
  expect_stored (window, "elements.a-hmg.standing", "\"separated\"");
  expect_stored (window, "elements.a2.standing", "\"in-command\"");
  press ("ctrl+z");
  expect_stored (window, "elements.a-hmg.standing", "\"in-command\"");

  /* The next group finds clear ground. */
  press ("ctrl+z");
  choose ("A Company", "b co");
  click ("Put on the Map");
  g_assert_cmpfloat (
      fabs (locate (get_record (window, "b1")).y - locate (get_record (window, "a1")).y), >, 20);
  assert_controls_are_named (16);
  close_window (window);
}

static void
test_artillery (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("d co");
  click ("Artillery");
  assert_contains (
      orderly_canvas_repaint (ORDERLY_CANVAS (find_widget (ORDERLY_TYPE_CANVAS)))->words->str,
      "Field Battery: Fire in turn 2");
  orderly_controller_run_one (get_controller (window), "mark foo destroyed");
  assert_contains (
      orderly_canvas_repaint (ORDERLY_CANVAS (find_widget (ORDERLY_TYPE_CANVAS)))->words->str,
      "Field Battery: Fire in turn 5");

  choose ("D Company", "kampf");
  assert_shows ("No Batteries on This Side");
  close_window (window);
}

static void
test_a_removed_side_leaves_the_list (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  GtkWindow *window = open_window (orderly_session_get_path (session));
  GtkDropDown *sides = NULL;

  click ("Nets");
  sides = GTK_DROP_DOWN (find_widget (GTK_TYPE_DROP_DOWN));
  orderly_controller_run_one (get_controller (window), "add side Maquis");
  orderly_controller_run_one (get_controller (window), "remove british bn");
  settle ();
  g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (sides)), ==, 2);
  g_assert_cmpstr (gtk_string_object_get_string (gtk_drop_down_get_selected_item (sides)), ==,
                   "German");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/views/messages", test_messages);
  g_test_add_func ("/views/nets", test_nets);
  g_test_add_func ("/views/map", test_map);
  g_test_add_func ("/views/artillery", test_artillery);
  g_test_add_func ("/views/a-removed-side", test_a_removed_side_leaves_the_list);
  return g_test_run ();
}
