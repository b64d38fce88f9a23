/* The Forces editor, and the ways of getting an army into it. */

#include "driver.h"
#include "orderly-files.h"
#include "orderly-import-dialog.h"
#include "orderly-names.h"

#define MOST_INPUTS 20

static void
expect_name (GtkWindow *window, const char *name, const char *key, const char *json)
{
  const OrderlyThing *thing = orderly_names_find (
      orderly_controller_get_game (get_controller (window)), ORDERLY_WANT_FORCES, name, NULL);
  g_autofree char *path = NULL;

  g_assert_nonnull (thing);
  path = g_strdup_printf ("%s.%s.%s", orderly_thing_as_unit (thing) != NULL ? "units" : "elements",
                          thing->id, key);
  expect_stored (window, path, json);
}

static GtkWindow *
open_editor (void)
{
  GtkWindow *window = open_scenario ("division");

  click ("Forces");
  return window;
}

static void
test_two_battalions_in_twenty_inputs (void)
{
  GtkWindow *window = open_window (NULL);
  int start = count_inputs ();

  click ("Blank game: Mission Command");
  click ("British");
  click ("Infantry Battalion");
  click ("Player");
  enter ("Ann");
  click ("A Company");
  press ("F2");
  enter ("Able Company");
  click ("B Company");
  click ("Radio");
  click ("None");
  click ("Red");
  click ("German");
  click ("Grenadier Battalion");
  click ("Player");
  enter ("Ben");

  g_test_message ("%d inputs", count_inputs () - start);
  g_assert_cmpint (count_inputs () - start, <=, MOST_INPUTS);
  expect_name (window, "Able Company", "player", "\"Ann\"");
  expect_name (window, "Able Company", "side", "\"blue\"");
  expect_name (window, "A HQ", "radio", "\"long\"");
  expect_name (window, "B HQ", "radio", "\"none\"");
  expect_name (window, "Grenadier Battalion", "side", "\"red\"");
  expect_name (window, "Grenadier Battalion", "player", "\"Ben\"");
  assert_controls_are_named (20);
  close_window (window);
}

static void
test_several_are_edited_at_once (void)
{
  GtkWindow *window = open_editor ();

  click ("A Company");
  click_with ("ctrl", "B Company");
  click ("Player");
  press ("ctrl+a");
  enter ("Cy");
  expect_stored (window, "units.a.player", "\"Cy\"");
  expect_stored (window, "units.b.player", "\"Cy\"");
  press ("Escape ctrl+z");
  expect_stored (window, "units.a.player", "\"North\"");
  expect_stored (window, "units.b.player", "\"North\"");
  close_window (window);
}

static void
test_a_player_from_above_is_named (void)
{
  GtkWindow *window = open_editor ();

  click ("1st Battalion");
  g_assert_false (shows ("run by"));
  orderly_controller_run_one (get_controller (window), "set regt player=Eve");
  assert_shows ("Regiment · run by Eve");
  click ("A Company");
  g_assert_false (shows ("run by"));
  close_window (window);
}

static void
test_typing_is_kept_by_its_own_unit (void)
{
  GtkWindow *window = open_editor ();

  click ("A Company");
  click ("Player");
  press ("ctrl+a");
  type_text ("Di");
  click ("B Company");
  expect_stored (window, "units.a.player", "\"Di\"");
  expect_stored (window, "units.b.player", "\"North\"");

  click ("Distance to its superior");
  press ("ctrl+a");
  enter ("far");
  assert_shows ("Distance to its superior: “far” is not a distance");
  press ("ctrl+a");
  type_text ("1,5 km");
  click ("Play");
  expect_stored (window, "units.b.gap", "1500");
  close_window (window);
}

static void
test_duplicate_drag_and_remove (void)
{
  GtkWindow *window = open_editor ();

  drag_label ("B Company", "2nd Battalion", 0.6);
  expect_stored (window, "units.b.parent", "\"bn2\"");
  press ("ctrl+z");
  expect_stored (window, "units.b.parent", "\"bn1\"");

  click ("2nd Battalion");
  press ("ctrl+d");
  expect_name (window, "3rd Battalion", "echelon", "\"battalion\"");
  press ("alt+Up");
  g_assert_cmpstr (
      orderly_thing_as_unit (orderly_controller_get_first_selected (get_controller (window)))
          ->next_sibling->thing.id,
      ==, "bn2");
  press ("Delete");
  g_assert_null (orderly_names_find (orderly_controller_get_game (get_controller (window)),
                                     ORDERLY_WANT_UNIT, "3rd Battalion", NULL));
  close_window (window);
}

static void
test_a_check_leads_to_its_place (void)
{
  g_autofree char *path = source_path ("scenarios/tutorial.xml");
  GtkWindow *window = open_window (path);

  click ("Forces");
  orderly_controller_run_one (get_controller (window), "add net Lonely to blue members=a-hq");
  settle ();
  click_part ("Lonely has only one");
  assert_shows ("Members");
  click ("Choose…");
  enter ("b-hq");
  g_assert_true (shows ("B HQ · B Company"));
  g_assert_false (shows ("only one"));
  close_window (window);
}

static void
test_house_rules_and_tables (void)
{
  GtkWindow *window = open_editor ();

  click ("Scenario");
  click ("Title");
  press ("ctrl+a");
  enter ("<Ridge> & wood");
  expect_stored (window, "title", "\"<Ridge> & wood\"");
  gtk_widget_activate_action (find_widget (g_type_from_name ("OrderlyInspector")), "editor.add",
                              "s", "side");
  settle ();
  enter ("Partisans");
  assert_shows ("Partisans has no forces yet");
  close_window (window);
}

static void
test_a_unit_becomes_a_template (void)
{
  GtkWindow *window = open_editor ();

  click ("A Company");
  gtk_widget_activate_action (find_widget (g_type_from_name ("OrderlyInspector")),
                              "game.save-template", NULL);
  assert_shows ("is now among your templates");
  assert_shows ("Your own");
  close_window (window);
}

static void
test_a_pasted_list_is_added_under_a_unit (void)
{
  GtkWindow *window = open_editor ();

  click ("2nd Battalion");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "Z <Company> & co\n  - 3 x integrated\n");
  press ("ctrl+v");
  assert_shows ("Z <Company> & co");
  assert_shows ("What was assumed");
  assert_controls_are_named (4);

  /* It names no side, and the selected unit might be the enemy. */
  click ("Add to the Game");
  g_assert_true (get_front_window () != window);
  click ("Put under 2nd Battalion");
  click ("Add to the Game");
  expect_name (window, "Z <Company> & co", "parent", "\"bn2\"");
  press ("ctrl+z");
  assert_shows ("Undone: Z <Company> & co is added");
  g_assert_null (find_label ("Z <Company> & co", TRUE));

  click ("2nd Battalion");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "Red\n  Y Company\n    2 x coherent\n");
  press ("ctrl+v");
  assert_shows ("Y Company");
  click ("Add to the Game");
  expect_name (window, "Y Company", "side", "\"red\"");
  close_window (window);
}

/* As the toolkit does when a file manager lets go of them. */
static void
drop_files (GtkWindow *window, GFile **files, gsize n_files)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array (files, n_files));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &is_taken);
    }
  g_assert_true (is_taken);
}

static void
test_two_dropped_lists_make_two_sides (void)
{
  g_autoptr (GFile) north =
      g_file_new_build_filename (g_get_user_runtime_dir (), "North.txt", NULL);
  g_autoptr (GFile) south =
      g_file_new_build_filename (g_get_user_runtime_dir (), "South.txt", NULL);
  GtkWindow *window = open_window (NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (north), "Guards\n  2 x afv\n", -1, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (south), "Rebels\n  3 x bare\n", -1, NULL));
  drop_files (window, (GFile *[]){ north, south }, 2);
  assert_shows ("Rebels");
  click ("Start the Game");
  assert_shows ("Templates");
  expect_name (window, "Guards", "side", "\"blue\"");
  expect_name (window, "Rebels", "side", "\"red\"");
  close_window (window);
}

static void
test_a_guess_at_a_column_is_corrected (void)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "forces.csv", NULL);
  GtkWindow *window = NULL;

  g_assert_true (g_file_set_contents (path, "Name;Zzz\nFirst;\nSecond;First\n", -1, NULL));
  window = open_window (path);
  assert_shows ("Columns of forces.csv");
  click ("Zzz");
  click ("Parent");
  click ("Start the Game");
  assert_shows ("Templates");
  expect_stored (window, "units.second.parent", "\"first\"");
  close_window (window);
}

static void
test_lines_are_corrected_and_edited (void)
{
  GtkWindow *window = open_window (NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "Fen Company\n  Rifle Platoon (x3)\nRaider Company\n");
  press ("ctrl+v");
  assert_shows ("3 units, 5 elements");
  click ("Next of 1 Doubt");
  press ("alt+e");
  press ("Up");
  assert_shows ("3 units, 6 elements");
  assert_shows ("No Line in Doubt");

  /* A number that is being typed is not left behind. */
  press ("ctrl+a 5 alt+s");
  assert_shows ("3 units, 7 elements");
  press ("alt+e Down");
  assert_shows ("3 units, 6 elements");

  click ("Edit the Text");
  press ("ctrl+Home");
  type_text ("Green side");
  press ("Return");
  assert_shows ("3 units, 6 elements");
  click ("Start the Game");
  assert_shows ("Templates");
  expect_name (window, "Fen Company", "side", "\"green-side\"");
  close_window (window);
}

static void
test_another_encoding_is_chosen (void)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "polish.txt", NULL);
  GtkWindow *window = NULL;

  g_assert_true (g_file_set_contents (path, "Pu\xb3k\n  2 x afv\n", -1, NULL));
  window = open_window (path);
  assert_shows ("read as windows-1252");
  click ("Encoding");
  click ("Central European");
  assert_shows ("Pułk");
  press ("Escape");
  close_window (window);
}

/* Returns its dialog, once that is showing progress. */
static GtkWindow *
start_long_import (GtkWindow *window)
{
  g_autoptr (GString) rows = g_string_new ("Unit,Type,Count\n");
  g_autoptr (GBytes) bytes = NULL;

  for (int i = 0; i < 30000; i++)
    g_string_append_printf (rows, "Company %d,integrated,4\n", i);
  bytes = g_bytes_new (rows->str, rows->len);
  orderly_import_dialog_read (window, NULL, NULL, bytes);
  do
    g_main_context_iteration (NULL, TRUE);
  while (get_front_window () == window || !shows ("Cancel"));
  return get_front_window ();
}

static void
test_a_long_import_shows_progress_and_can_be_cancelled (void)
{
  GtkWindow *window = open_window (NULL);
  GtkWindow *dialog = start_long_import (window);

  g_assert_true (shows ("Reading…"));
  gtk_window_close (dialog);
  settle ();
  g_assert_true (get_front_window () == window);
  g_assert_null (get_controller (window));
  close_window (window);
}

static void
test_a_long_import_may_outlast_its_window (void)
{
  GtkWindow *window = open_window (NULL);
  GtkWindow *dialog = start_long_import (window);

  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *)&dialog);
  gtk_window_destroy (window);
  g_assert_true (dialog == NULL || gtk_window_get_transient_for (dialog) == NULL);
  while (dialog != NULL)
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);

  g_test_add_func ("/forces/two-battalions-in-twenty-inputs", test_two_battalions_in_twenty_inputs);
  g_test_add_func ("/forces/several-at-once", test_several_are_edited_at_once);
  g_test_add_func ("/forces/player-from-above", test_a_player_from_above_is_named);
  g_test_add_func ("/forces/typing-is-kept", test_typing_is_kept_by_its_own_unit);
  g_test_add_func ("/forces/duplicate-drag-and-remove", test_duplicate_drag_and_remove);
  g_test_add_func ("/forces/a-check-leads-to-its-place", test_a_check_leads_to_its_place);
  g_test_add_func ("/forces/scenario", test_house_rules_and_tables);
  g_test_add_func ("/forces/template", test_a_unit_becomes_a_template);
  g_test_add_func ("/forces/paste", test_a_pasted_list_is_added_under_a_unit);
  g_test_add_func ("/forces/drop", test_two_dropped_lists_make_two_sides);
  g_test_add_func ("/forces/columns", test_a_guess_at_a_column_is_corrected);
  g_test_add_func ("/forces/import-lines", test_lines_are_corrected_and_edited);
  g_test_add_func ("/forces/import-encoding", test_another_encoding_is_chosen);
  g_test_add_func ("/forces/long-import", test_a_long_import_shows_progress_and_can_be_cancelled);
  g_test_add_func ("/forces/import-outlasts-window", test_a_long_import_may_outlast_its_window);
  return g_test_run ();
}
