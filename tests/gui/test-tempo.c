/* A busy bound of Mission Command, with six players, in a window of 1280 by 720. */

#include "driver.h"

#include "orderly-tell-list.h"

#define MOST_INPUTS 18

static GtkWindow *
open_brigade (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<scenario version='1' rules='mission-command' title='Hill 112'>"
      "<side id='br' name='British'/><side id='ge' name='German'/></scenario>");
  GtkWindow *window = NULL;

  play (game, "add unit '129 Brigade' to br id=bde echelon=brigade player=Anne",
        "add element 'Brigade HQ' to bde type=command radio=long",
        "muster british-infantry-battalion to bde name='4 Somersets' id=som player=Bill",
        "muster british-infantry-battalion to bde name='5 Wiltshires' id=wil player=Carys",
        "muster british-field-battery to bde name='220 Battery' id=bty",
        "add unit '21 Regiment' to ge id=rgt echelon=regiment player=Dieter",
        "add element 'Regiment HQ' to rgt type=command radio=long",
        "muster german-infantry-battalion to rgt name='I Battalion' id=i player=Eva",
        "muster german-infantry-battalion to rgt name='II Battalion' id=ii player=Femi", NULL);
  window = open_window (orderly_session_get_path (game));
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, 720);
  return window;
}

static void
run (GtkWindow *window, const char *command)
{
  g_assert_true (orderly_controller_run_one (get_controller (window), "%s", command));
  settle ();
}

static void
test_a_busy_bound (void)
{
  static const char *const hot[] = { "a-company", "c-company", "a-company-2", "b-company-2",
                                     "d-company-2" };
  GtkWindow *window = open_brigade ();
  int before = count_inputs ();
  int n_phrases = 4;

  find_group ("som a, som c, wilt a, wilt b, wilt d");
  press ("h");
  click ("5 Wiltshires");
  press ("m");
  enter ("Take the crossroads");
  click ("4 Somersets");
  press ("m");
  enter ("Hold the orchard");
  click ("B Company");
  press ("b");
  enter ("The farm");
  press ("n");
  g_test_message ("%d inputs", count_inputs () - before + n_phrases);
  g_assert_cmpint (count_inputs () - before + n_phrases, <=, MOST_INPUTS);

  for (gsize i = 0; i < G_N_ELEMENTS (hot); i++)
    {
      g_autofree char *path = g_strconcat ("units.", hot[i], ".situation", NULL);

      expect_stored (window, path, "\"hot\"");
    }
  expect_stored (window, "units.b-company.situation", "\"cold\"");
  expect_stored (window, "messages.1.route", "[\"bde\", \"wil\"]");
  expect_stored (window, "messages.2.route", "[\"bde\", \"som\"]");
  expect_stored (window, "messages.3.route", "[\"b-company\", \"som\", \"mortar-platoon\"]");
  expect_stored (window, "side", "\"ge\"");
  close_window (window);
}

static void
test_the_tree_follows_the_bound (void)
{
  GtkWindow *window = open_brigade ();

  g_assert_false (shows_in_view ("II Battalion"));
  press ("n");
  g_assert_true (shows_in_view ("21 Regiment"));
  g_assert_true (shows_in_view ("II Battalion"));
  press ("n");
  g_assert_true (shows_in_view ("4 Somersets"));
  g_assert_cmpstr (orderly_controller_get_first_selected (get_controller (window))->id, ==, "bde");
  close_window (window);
}

static void
test_the_foot_is_short (void)
{
  GtkWindow *window = open_brigade ();

  run (window, "order wil b-company-2 Advance");
  assert_shows ("Order 1 to B Company (5 Wiltshires): arrives turn 1, acts turn 1");
  g_assert_false (shows ("1 hop (§66)"));
  click ("Details");
  assert_shows ("1 hop (§66)");
  press ("Escape n");
  g_assert_cmpstr (orderly_controller_get_answer (get_controller (window))->text, ==,
                   "Turn 1: the German bound begins");
  run (window, "hot i");
  g_assert_false (shows ("Details"));
  close_window (window);
}

static void
test_the_players_are_told (void)
{
  GtkWindow *window = open_brigade ();

  run (window, "report bde som First");
  run (window, "report bde som Second");
  run (window, "report bde wil Third");
  press ("n n n n");
  assert_shows ("Turn 1: 4 Somersets has Report 1");
  press ("t");
  g_assert_false (shows ("4 Somersets has Report 1"));
  click_by_tooltip ("Put back what was last ticked off");
  assert_shows ("4 Somersets has Report 1");

  click_by_tooltip ("Tick off all for this player");
  g_assert_false (shows ("Bill · British"));
  assert_shows ("5 Wiltshires has Report 3");
  click ("Tick All");
  assert_shows ("All told");
  press ("n");
  g_assert_false (shows ("Tell the players"));
  close_window (window);
}

static void
test_much_news_leaves_the_due_list_in_sight (void)
{
  GtkWindow *window = open_brigade ();

  for (int i = 0; i < 30; i++)
    orderly_controller_run_one (get_controller (window), "report bde som Sighting %d.", i);
  press ("n n");
  run (window, "report bde wil Last");
  assert_shows ("has Report 1 from");
  g_assert_true (shows_in_view ("Due this bound"));
  g_assert_true (shows_in_view ("Report 31 reaches"));
  g_assert_cmpint (gtk_widget_get_height (find_widget (ORDERLY_TYPE_TELL_LIST)), <, 360);
  close_window (window);
}

static void
test_a_step_is_retracted_from_the_log (void)
{
  GtkWindow *window = open_brigade ();

  run (window, "hot b-company-2");
  press ("n n");
  click ("Log");
  click ("B Company (5 Wiltshires) is hot");
  click ("Retract Step 10");
  assert_shows ("Timings that have happened since stand");
  expect_stored (window, "units.b-company-2.situation", "\"cold\"");

  click ("Retracted: B Company (5 Wiltshires) is hot");
  click ("Restore Step 10");
  expect_stored (window, "units.b-company-2.situation", "\"hot\"");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/tempo/a-busy-bound", test_a_busy_bound);
  g_test_add_func ("/tempo/the-tree-follows", test_the_tree_follows_the_bound);
  g_test_add_func ("/tempo/the-foot", test_the_foot_is_short);
  g_test_add_func ("/tempo/telling", test_the_players_are_told);
  g_test_add_func ("/tempo/much-news", test_much_news_leaves_the_due_list_in_sight);
  g_test_add_func ("/tempo/retracting", test_a_step_is_retracted_from_the_log);
  return g_test_run ();
}
