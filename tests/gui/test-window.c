#include "driver.h"

#include "orderly-files.h"
#include "orderly-picker.h"

static const char *
get_focused_text (GtkWindow *window)
{
  return gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (window)));
}

static void
test_two_turns (void)
{
  GtkWindow *window = open_window (NULL);

  click ("Tutorial: your first game");
  assert_shows ("Turn 1");
  assert_shows ("Saved as you play, in");

  click ("A Company");
  click ("Order…");
  type_text ("Withdraw");
  assert_shows ("A Company is hot, so it is briefed in turn 2 and acts in turn 3 (§78).");
  click ("Send");
  expect_stored (window, "messages.1.route", "[\"bn\", \"a\"]");

  find_group ("b co");
  click ("Action");
  click ("Move");
  press ("1");
  click ("More");
  click ("Done");
  expect_stored (window, "units.b.activation", "\"done\"");

  click ("End Bound");
  assert_shows ("Tell the players");
  assert_shows ("A Company has Order 1");
  press ("n");
  assert_shows ("A Company: every element in command must communicate Order 1 (§78)");

  find_group ("a co");
  press ("2");
  expect_stored (window, "elements.a1.actions", "[\"shoot\", \"communicate\"]");
  press ("n F12");

  assert_shows ("Turn 3");
  expect_stored (window, "turn", "3");
  expect_stored (window, "units.a.order", "\"Withdraw\"");
  expect_stored (window, "messages.1.acts", "3");

  close_window (window);
}

static void
test_recent_game_carries_on (void)
{
  GtkWindow *window = open_scenario ("division");

  press ("n n");
  close_window (window);

  window = open_window (NULL);
  click ("A division's chain of command · turn 2");
  assert_shows ("Turn 2 · 06:10 · Blue bound");
  press ("ctrl+z");
  expect_stored (window, "side", "\"red\"");
  close_window (window);
}

/* Each line is all the input that its job takes, with the group selected. */
static void
test_tempo (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("tank");

  press ("h");
  expect_stored (window, "units.tanks.situation", "\"hot\"");
  press ("c");
  expect_stored (window, "units.tanks.situation", "\"cold\"");
  press ("2 1");
  expect_stored (window, "elements.t-hq.actions", "[\"shoot\", \"move\"]");
  expect_stored (window, "elements.t2.actions", "[\"shoot\", \"move\"]");
  press ("m Return");
  expect_stored (window, "messages.1.route", "[\"bn2\", \"tanks\"]");
  press ("k");
  expect_stored (window, "units.tanks.casualties", "1");
  press ("d");
  expect_stored (window, "units.tanks.activation", "\"done\"");
  press ("n");
  expect_stored (window, "side", "\"red\"");
  close_window (window);
}

static void
test_refusal_shows_in_place (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("1. komp");
  press ("a");
  assert_shows ("1. Kompanie cannot act in the Blue bound (§21)");
  g_assert_true (get_front_window () == window);
  expect_stored (window, "units.r.activation", "\"waiting\"");

  click ("Do It Anyway");
  expect_stored (window, "units.r.activation", "\"active\"");
  g_assert_false (shows ("Do It Anyway"));
  close_window (window);
}

static void
test_slots (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("c co");
  click ("+");
  click ("Overwatch");
  expect_stored (window, "elements.c-hq.actions", "[\"overwatch\", null]");
  click ("+");
  click ("Move");
  expect_stored (window, "elements.c-hq.actions", "[\"overwatch\", \"move\"]");
  press ("u");
  expect_stored (window, "elements.c-hq.actions", "[null, null]");
  close_window (window);
}

static void
test_command_bar (void)
{
  GtkWindow *window = open_scenario ("division");

  press ("colon");
  type_text ("ord");
  press ("Tab");
  type_text ("1st");
  press ("Tab");
  type_text ("c Advance");
  g_assert_cmpstr (get_focused_text (window), ==, "order bn1 c Advance");
  assert_shows ("arriving in turn 3 (§76)");
  expect_stored (window, "messages", "[]");

  press ("Return");
  expect_stored (window, "messages.1.text", "\"Advance\"");
  press ("ctrl+z");
  expect_stored (window, "messages", "[]");
  close_window (window);
}

static void
test_draft_survives (void)
{
  GtkWindow *window = open_scenario ("division");
  g_autoptr (OrderlySession) other = open_stored_game (window);

  find_group ("b co");
  press ("m");
  type_text ("Hold the");
  play (other, "report a b 'Tanks on the left'", "next", NULL);
  assert_shows ("B Company has Report 1 from A Company");
  press ("F12");

  type_text (" wood");
  press ("Return");
  expect_stored (window, "messages.2.text", "\"Hold the wood\"");
  expect_stored (window, "messages.2.to", "\"b\"");
  close_window (window);
}

static void
test_message_is_corrected (void)
{
  GtkWindow *window = open_scenario ("division");

  orderly_controller_run (get_controller (window),
                          (const char *[]){ "order div a Advnce", "next", "next", NULL });
  find_group ("a co");
  click ("Order 1 from Division: Advnce");
  press ("ctrl+a");
  type_text ("Advance");
  press ("Return");
  expect_stored (window, "messages.1.text", "\"Advance\"");

  click ("Order 1 from Division: Advance");
  for (int i = 0;
       i < 5
       && gtk_widget_get_ancestor (gtk_window_get_focus (window), ORDERLY_TYPE_PICKER) == NULL;
       i++)
    press ("shift+Tab");
  press ("space");
  type_text ("b co");
  press ("Return Return");
  expect_stored (window, "messages.1.route", "[\"div\", \"regt\", \"bn1\", \"b\"]");

  find_group ("b co");
  click ("Order 1 from Division: Advance");
  click ("Cancel It");
  expect_stored (window, "messages.1.problem", "\"cancelled\"");
  close_window (window);
}

static void
test_five_elements_one_undo (void)
{
  GtkWindow *window = open_scenario ("division");
  const char *const ids[] = { "a1", "a2", "a-hmg", "x-1", "x-2" };

  orderly_controller_run_one (get_controller (window), "add element X to a count=2");
  find_group ("a co");
  click ("A1");
  click_with ("shift", "X 2");
  press ("s");

  for (int is_undone = FALSE; is_undone <= TRUE; is_undone++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
        {
          g_autofree char *path = g_strdup_printf ("elements.%s.suppressed", ids[i]);

          expect_stored (window, path, is_undone ? "false" : "true");
        }
      expect_stored (window, "elements.a-hq.suppressed", "false");
      press ("ctrl+z");
    }
  close_window (window);
}

static void
test_ctrl_click_adds_an_element (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("a co");
  click ("A1");
  click_with ("ctrl", "A HMG");
  press ("s");
  expect_stored (window, "elements.a1.suppressed", "true");
  expect_stored (window, "elements.a2.suppressed", "false");
  expect_stored (window, "elements.a-hmg.suppressed", "true");
  close_window (window);
}

static void
test_keys_work_after_a_submenu (void)
{
  GtkWindow *window = open_scenario ("division");

  click ("More");
  click ("Events");
  click ("Jamming");
  click ("Jam Fire net");
  press ("n");
  expect_stored (window, "side", "\"red\"");
  click ("Nets");
  assert_shows ("Jammed: Fire net");
  close_window (window);
}

static void
test_tree_keeps_its_place (void)
{
  GtkWindow *window = open_scenario ("division");
  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (find_widget (GTK_TYPE_LIST_VIEW)));

  click ("2nd Battalion");
  orderly_controller_run_one (get_controller (window), "add element Signals to div count=12");
  settle ();
  g_assert_cmpfloat (gtk_adjustment_get_upper (scroll), >, gtk_adjustment_get_page_size (scroll));
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 0);
  close_window (window);
}

static void
test_forces_are_edited (void)
{
  GtkWindow *window = open_window (NULL);

  click ("Blank game: Mission Command");
  click ("Play");
  click ("Add Unit…");
  type_text ("\"A\" Sqn <HQ> & 4/7 RDG");
  press ("Return");
  assert_shows ("\"A\" Sqn <HQ> & 4/7 RDG");
  expect_stored (window, "units.a-sqn-hq-4-7-rdg.name", "\"\\\"A\\\" Sqn <HQ> & 4/7 RDG\"");

  press ("ctrl+u");
  type_text ("Troop");
  press ("Return ctrl+e");
  type_text ("Tank");
  press ("Return F2");
  type_text ("Firefly");
  press ("Return");
  expect_stored (window, "elements.tank.name", "\"Firefly\"");
  expect_stored (window, "elements.tank.unit", "\"troop\"");

  press ("ctrl+m space");
  type_text ("sqn");
  press ("Return");
  click ("Move");
  expect_stored (window, "elements.tank.unit", "\"a-sqn-hq-4-7-rdg\"");

  find_group ("firefly");
  press ("Delete");
  expect_stored (window, "elements", "[]");
  close_window (window);
}

static void
test_bad_value_keeps_the_dialog (void)
{
  GtkWindow *window = open_scenario ("division");

  press ("F2 BackSpace Return");
  g_assert_true (get_front_window () != window);
  assert_shows ("Name: It cannot be empty");
  press ("Escape");
  g_assert_true (get_front_window () == window);
  close_window (window);
}

static void
test_log_is_searched (void)
{
  GtkWindow *window = open_scenario ("division");

  orderly_controller_run (
      get_controller (window),
      (const char *[]){ "note 'The <b>bridge</b> is down'", "hot c", "next", NULL });
  orderly_controller_say (get_controller (window), "", FALSE);
  click ("Log");
  assert_shows ("C Company is hot");
  press ("ctrl+f");
  type_text ("bridge");
  for (int i = 0; i < 20 && shows ("C Company is hot"); i++)
    settle ();
  assert_shows ("Note: The <b>bridge</b> is down");
  g_assert_false (shows ("C Company is hot"));
  close_window (window);
}

static void
test_bad_file_is_explained (void)
{
  g_autofree char *path = write_scratch (
      "cut.xml", "<scenario version='1' rules='mission-command'>\n<side id='a'>\n<unit");
  GtkWindow *window = open_window (path);

  assert_shows ("cut.xml, line 3");
  assert_shows ("Start from a scenario");
  close_window (window);
}

static void
test_select_all_of_5000 (void)
{
  g_autoptr (GString) xml =
      g_string_new ("<scenario version='1' rules='mission-command'><side id='blue'>");
  g_autofree char *path = NULL;
  g_autoptr (GPtrArray) selected = NULL;
  GtkWindow *window = NULL;
  clock_t start = 0;

  /* Each has a unit below it, so that it starts open and all 5,000 are rows of the tree. */
  for (int i = 0; i < 50; i++)
    g_string_append_printf (
        xml, "<unit name='Group %d'><element name='E%d' count='100'/><unit name='Tail %d'/></unit>",
        i, i, i);
  g_string_append (xml, "</side><side id='red'/></scenario>");
  path = write_scratch ("large.xml", xml->str);
  window = open_window (path);

  start = clock ();
  press ("ctrl+a s");
  g_test_message ("Selecting and marking took %.2f s of the processor's time",
                  (double)(clock () - start) / CLOCKS_PER_SEC);
  /* Far above the usual time, to allow for sanitizers. Work that grows with the square takes
   * minutes. */
  g_assert_cmpint (clock () - start, <, 15 * CLOCKS_PER_SEC);

  selected = orderly_controller_list_selected (get_controller (window));
  g_assert_cmpuint (selected->len, ==, 5102);
  expect_stored (window, "elements.e49-100.suppressed", "true");
  close_window (window);
}

static void
test_controls_are_named (void)
{
  GtkWindow *window = open_scenario ("division");

  orderly_controller_run_one (get_controller (window), "order div a Advance");
  press ("m");
  assert_controls_are_named (40);
  press ("Escape ctrl+e");
  assert_controls_are_named (6);
  press ("Escape ctrl+p");
  assert_controls_are_named (3);
  press ("Escape");
  click ("Log");
  assert_controls_are_named (10);
  press ("ctrl+w");
  assert_controls_are_named (4);
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/window/two-turns", test_two_turns);
  g_test_add_func ("/window/recent-game-carries-on", test_recent_game_carries_on);
  g_test_add_func ("/window/tempo", test_tempo);
  g_test_add_func ("/window/refusal-shows-in-place", test_refusal_shows_in_place);
  g_test_add_func ("/window/slots", test_slots);
  g_test_add_func ("/window/command-bar", test_command_bar);
  g_test_add_func ("/window/draft-survives", test_draft_survives);
  g_test_add_func ("/window/message-is-corrected", test_message_is_corrected);
  g_test_add_func ("/window/five-elements-one-undo", test_five_elements_one_undo);
  g_test_add_func ("/window/ctrl-click-adds-an-element", test_ctrl_click_adds_an_element);
  g_test_add_func ("/window/keys-work-after-a-submenu", test_keys_work_after_a_submenu);
  g_test_add_func ("/window/tree-keeps-its-place", test_tree_keeps_its_place);
  g_test_add_func ("/window/forces-are-edited", test_forces_are_edited);
  g_test_add_func ("/window/bad-value-keeps-the-dialog", test_bad_value_keeps_the_dialog);
  g_test_add_func ("/window/log-is-searched", test_log_is_searched);
  g_test_add_func ("/window/bad-file-is-explained", test_bad_file_is_explained);
  g_test_add_func ("/window/select-all-of-5000", test_select_all_of_5000);
  g_test_add_func ("/window/controls-are-named", test_controls_are_named);
  return g_test_run ();
}
