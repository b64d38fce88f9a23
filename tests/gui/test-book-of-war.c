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
  assert_shows ("Roll for Move: 3 or less, 50%");
  assert_shows ("Will 2 · Enemy over 8″ away, within 12″ +1");
  assert_controls_are_named (20);
  press ("4");
  assert_shows ("failed, with 4 against target 3");

  press ("p");
  press ("e");
  click ("More");
  click ("Losses as recorded");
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

/* The buttons do not take the focus from the field. */
static void
test_a_number_that_is_being_typed_counts (const void *button)
{
  GtkWindow *window = open_scenario ("undead-and-knights");

  click ("Undead × 12");
  find_group ("zombies 1");
  press ("a");
  press ("e");
  click ("More");
  gtk_widget_grab_focus (find_widget (GTK_TYPE_SPIN_BUTTON));
  press ("ctrl+a");
  type_text ("1");
  assert_shows ("Target 3");
  click (button);
  expect_stored (window, "test.target", "2");
  close_window (window);
}

static void
test_a_key_ends_an_activation (void)
{
  GtkWindow *window = open_scenario ("undead-and-knights");

  click ("Undead × 12");
  find_group ("ghouls");
  press ("a");
  expect_stored (window, "active", "[\"ghouls\"]");
  press ("x");
  expect_stored (window, "active", "[]");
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
  press ("shift+n");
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

static GtkWidget *
find_text_in (GtkWidget *top, const char *text)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (top);

  for (guint i = 0; i < widgets->len; i++)
    if (g_str_equal (get_shown_text (widgets->pdata[i]), text))
      return widgets->pdata[i];
  g_error ("There is no “%s”", text);
}

/* Records a real draw, and gives the token with so many commands that need no test. */
static void
give (const char *side_key, const char *name, int n_commands)
{
  GtkWidget *button = NULL;

  press (side_key);
  button = gtk_widget_get_parent (
      find_text_in (find_widget (g_type_from_name ("OrderlyBowPlayPane")), name));
  for (int i = 0; i < n_commands; i++)
    button = gtk_widget_get_next_sibling (button);
  g_assert_true (is_in_view (button));
  click_at (button, 8, 8);
}

static void
test_one_key_never_loses_a_token (void)
{
  GtkWindow *window = open_scenario ("allies");

  click ("Draw a Token");
  expect_stored (window, "phase", "\"activation\"");
  press ("n");
  assert_shows ("There is a choice to make first");
  press ("d");
  assert_shows ("A token is already out");
  press ("ctrl+z");
  expect_stored (window, "phase", "\"draw\"");

  give ("ctrl+1", "Bowmen", 0);
  press ("e");
  press ("w");
  press ("F9");
  assert_shows ("Token: Crown");
  assert_shows ("Bowmen: Move");
  assert_shows ("Needs 6 or less, 100%");
  press ("F9");
  press ("n");
  expect_stored (window, "test", "{\"target\": 6, \"passed\": true}");
  expect_stored (window, "bag.crown", "2");
  press ("n");
  press ("n");
  expect_stored (window, "turn", "1");
  expect_stored (window, "phase", "\"activation\"");
  close_window (window);
}

static void
press_each (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (int i = 0; each[i] != NULL; i++)
    press (each[i]);
}

static void
record_combat (const char *name, const char *result)
{
  GtkWidget *title = find_text_in (find_widget (g_type_from_name ("OrderlyBowPlayPane")), name);
  GtkWidget *button = find_text_in (gtk_widget_get_parent (gtk_widget_get_parent (title)), result);

  g_assert_true (is_in_view (button));
  click_at (button, 4, 4);
}

static void
close_the_distance (GtkWindow *window)
{
  static const char *const commands[] = {
    "draw host",
    "activate drowned1 drowned2 drowned3",
    "command move enemy=10 roll=1",
    "draw host",
    "activate guard spears1 spears2",
    "command move enemy=7 roll=1",
    "draw host",
    "activate riders",
    "command move enemy=11 roll=1",
    "draw duchy",
    "activate pikes bills levy",
    "command move enemy=7 roll=1",
    "draw duchy",
    "activate household",
    "command move enemy=11 roll=1",
    "draw wardens",
    "activate stags",
    "command move enemy=9 roll=1",
    "melee bills spears1",
    "next",
    NULL,
  };

  g_assert_true (orderly_controller_run (get_controller (window), commands));
  settle ();
}

/* With a real bag and real dice: every token is used, with nine tests and two melees. */
static void
test_a_turn_in_contact_takes_fifty_inputs (void)
{
  static const char *const duchy = "ctrl+1";
  static const char *const wardens = "ctrl+2";
  static const char *const host = "ctrl+3";
  GtkWindow *window = open_shipped ("barrow-ford");
  int before = 0;

  close_the_distance (window);
  before = count_inputs ();
  give (duchy, "Crossbowmen", 1);
  give (host, "Ghouls", 3);
  press ("l");
  find_group ("levy");
  press_each ("t 2 l q");
  give (host, "The Drowned and 2 others", 0);
  press_each ("5 2");
  give (duchy, "Household Knights", 0);
  press_each ("3 c");
  give (wardens, "Longbows", 3);
  give (duchy, "Young Lances", 3);
  give (host, "Barrow Guard and 1 other", 0);
  press ("2");
  give (wardens, "Stag Riders", 0);
  press_each ("6 1");
  give (host, "Pale Riders", 0);
  press_each ("4 c");
  give (duchy, "Town Pikes", 0);
  press ("2");
  give (host, "Bone Archers", 3);
  give (duchy, "Poachers", 2);
  give (duchy, "Duke Aymer", 1);
  expect_stored (window, "bag", "{\"duchy\": 0, \"wardens\": 0, \"host\": 0}");
  press ("n");
  record_combat ("Billmen", "Won");
  record_combat ("First Bone Spears", "Lost");
  record_combat ("Ghouls", "Won");
  record_combat ("Valley Levy", "Lost");
  press ("n");

  g_test_message ("%d inputs", count_inputs () - before);
  g_assert_cmpint (count_inputs () - before, <=, 50);
  expect_stored (window, "turn", "3");
  expect_stored (window, "units.ghouls.stress", "2");
  expect_stored (window, "units.levy.melee", "true");
  expect_stored (window, "units.spears1.last-combat", "\"lost\"");
  expect_stored (window, "units.levy.casualties", "1");
  close_window (window);
}

static void
test_a_blank_game_is_soon_playable (void)
{
  g_autofree char *path =
      write_scratch ("blank.xml", "<scenario version='1' rules='book-of-war'>"
                                  "<side name='Blue'/><side name='Red'/></scenario>");
  GtkWindow *window = open_window (path);

  click ("Feudal Army");
  click ("Red");
  click ("Add Leader");
  enter ("Grimgor");
  click ("Single units");
  click ("Spearmen");
  assert_shows ("Nothing to check");
  expect_stored (window, "bag", "{\"blue\": 11, \"red\": 4}");
  expect_stored (window, "pools.red.general", "\"grimgor\"");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/book-of-war/an-activation-with-real-draws-and-dice",
                   test_an_activation_with_real_draws_and_dice);
  g_test_add_func ("/book-of-war/a-key-ends-an-activation", test_a_key_ends_an_activation);
  g_test_add_func ("/book-of-war/a-taunt-ends-in-melee", test_a_taunt_ends_in_melee);
  g_test_add_func ("/book-of-war/an-id-with-a-quote", test_a_group_takes_an_id_with_a_quote);
  g_test_add_func ("/book-of-war/one-key-never-loses-a-token", test_one_key_never_loses_a_token);
  g_test_add_func ("/book-of-war/a-turn-in-contact-takes-fifty-inputs",
                   test_a_turn_in_contact_takes_fifty_inputs);
  g_test_add_func ("/book-of-war/a-blank-game-is-soon-playable",
                   test_a_blank_game_is_soon_playable);
  g_test_add_data_func ("/book-of-war/typed-number/roll", "Roll",
                        test_a_number_that_is_being_typed_counts);
  g_test_add_data_func ("/book-of-war/typed-number/big-button", "Roll for Move: 3 or less, 50%",
                        test_a_number_that_is_being_typed_counts);
  return g_test_run ();
}
