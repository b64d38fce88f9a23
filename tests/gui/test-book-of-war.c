/* Book of War's Play and Armies views, with real keys and clicks. */

#include "driver.h"

static void
test_an_activation_with_real_draws_and_dice (void)
{
  GtkWindow *window = open_scenario ("undead-and-knights");

  click ("Undead × 12");
  click ("A Group…");
  click ("Zombies 1 · close-infantry");
  click ("Zombies 2 · close-infantry");
  click ("Activate");
  expect_stored (window, "active", "[\"z1\", \"z2\"]");

  press ("e");
  click ("Move: test, 50%");
  assert_shows ("Will 2 · Enemy over 8″ away, within 12″ +1");
  assert_controls_are_named (20);
  press ("4");
  assert_shows ("failed, with 4 against target 3");

  press ("p");
  press ("e");
  click ("Few losses");
  press ("End");
  press ("Return");
  press ("m");
  assert_shows ("Target 0: 1 and then 1–3, 8%");
  press ("1");
  press ("3");
  expect_stored (window, "dice", "[1, 3]");
  expect_stored (window, "units.z2.commands", "1");
  expect_stored (window, "units.z2.stress", "1");
  expect_stored (window, "bag.undead", "10");
  close_window (window);
}

static void
test_a_taunt_ends_in_melee (void)
{
  GtkWindow *window = open_scenario ("undead-and-knights");

  press ("ctrl+2");
  click ("Taunt Ghouls");
  press ("c");
  expect_stored (window, "units.ghouls.commands", "1");

  find_group ("crossbows");
  press ("t");
  assert_shows ("Target 3: 3 or less, 50%");
  press ("r");
  expect_stored (window, "test.target", "3");
  press ("l");
  press ("n");
  expect_stored (window, "bag.knights", "9");

  click ("Armies");
  assert_shows ("Crossbows · Melee");
  click ("Add Token");
  expect_stored (window, "bag.undead", "13");
  close_window (window);
}

static void
test_a_group_takes_an_id_with_a_quote (void)
{
  GtkWindow *window = open_scenario ("undead-and-knights");

  orderly_controller_run_one (get_controller (window), "set z1 \"id=o'nine\"");
  settle ();
  click ("Undead × 12");
  click ("A Group…");
  click ("Zombies 1 · close-infantry");
  click ("Zombies 2 · close-infantry");
  click ("Activate");
  expect_stored (window, "active", "[\"o'nine\", \"z2\"]");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/book-of-war/an-activation-with-real-draws-and-dice",
                   test_an_activation_with_real_draws_and_dice);
  g_test_add_func ("/book-of-war/a-taunt-ends-in-melee", test_a_taunt_ends_in_melee);
  g_test_add_func ("/book-of-war/an-id-with-a-quote", test_a_group_takes_an_id_with_a_quote);
  return g_test_run ();
}
