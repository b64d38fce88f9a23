/* The print dialog. */

#include "driver.h"
#include "orderly-printer.h"

static GtkWindow *
open_club (void)
{
  g_autofree char *path = source_path ("scenarios/club.xml");

  return open_window (path);
}

/* Gives the text of the PDF. */
static char *
save_as (const char *name)
{
  g_autofree char *path = scratch_path (name);

  click ("Save as PDF…");
  press ("ctrl+a");
  type_text (path);
  press ("Return");
  return await_pdf (path);
}

static void
test_the_pile_is_saved_and_then_only_changes (void)
{
  GtkWindow *window = open_club ();
  g_autofree char *pile = NULL;

  press ("ctrl+p");
  assert_shows ("Each player’s own");
  assert_controls_are_named (5);
  pile = save_as ("pile.pdf");
  assert_contains (pile, "Outposts");
  assert_contains (pile, "Anti-tank");
  assert_contains (pile, "keep them off the table");

  press ("ctrl+p");
  click ("Only what has changed");
  assert_shows ("Nothing has changed");
  orderly_controller_run_one (get_controller (window), "hot b");
  settle ();
  assert_shows ("1 page");
  g_free (save_as ("changes.pdf"));

  press ("ctrl+p");
  assert_shows ("Nothing has changed");
  press ("Escape");
  close_window (window);
}

static void
test_the_debrief_does_not_leave_the_umpire_chosen (void)
{
  GtkWindow *window = open_club ();

  press ("ctrl+p");
  click ("Status sheets");
  click ("Debrief");
  assert_shows ("The umpire’s copy");
  click ("Debrief");
  click ("Group cards");
  assert_shows ("Each player’s own");
  assert_shows ("5 pages");
  press ("Escape");
  close_window (window);
}

static void
test_a_page_is_named_for_its_reader (void)
{
  GtkWindow *window = open_club ();
  g_autofree char *name = NULL;

  press ("ctrl+p");
  assert_shows ("Each player’s own");
  click ("Whose");
  click_part ("Player: Outposts");
  click ("Save as PDF…");
  while (!GTK_IS_FILE_CHOOSER (get_front_window ()))
    await_change ();
  name = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (get_front_window ()));
  assert_contains (name, "Status sheets, Player Outposts, turn 1.pdf");
  press ("Escape Escape");
  close_window (window);
}

static void
test_an_earlier_moment_is_printed (void)
{
  GtkWindow *window = open_club ();
  g_autofree char *text = NULL;

  orderly_controller_run (get_controller (window),
                          (const char *[]){ "order bn a Later", "next", "next", NULL });
  g_assert_true (orderly_session_look_back (
      orderly_controller_get_session (get_controller (window)), 0, NULL));
  press ("ctrl+p");
  assert_shows ("of the earlier moment");
  text = save_as ("earlier.pdf");
  assert_contains (text, "Turn 1 · 06:00");
  assert_lacks (text, "Later");
  close_window (window);
}

static void
test_a_name_on_both_sides_is_two_readers (void)
{
  GtkWindow *window = open_club ();
  g_autofree char *text = NULL;

  orderly_controller_run_one (get_controller (window), "set a k2 player=Sam");
  press ("ctrl+p");
  click ("Whose");
  click ("Player: Sam (British)");
  text = save_as ("sam.pdf");
  assert_contains (text, "A Company");
  assert_lacks (text, "Kompanie");
  close_window (window);
}

static void
test_the_next_job_is_of_all_pages_once (void)
{
  g_autoptr (GtkPrintSettings) job = gtk_print_settings_new ();
  g_autoptr (GtkPrintSettings) next = NULL;

  gtk_print_settings_set_printer (job, "Hall");
  gtk_print_settings_set_print_pages (job, GTK_PRINT_PAGES_RANGES);
  gtk_print_settings_set_page_ranges (job, &(GtkPageRange){ 2, 2 }, 1);
  gtk_print_settings_set_page_set (job, GTK_PAGE_SET_ODD);
  gtk_print_settings_set_n_copies (job, 2);
  next = orderly_printer_carry_over (job);

  g_assert_cmpstr (gtk_print_settings_get_printer (next), ==, "Hall");
  g_assert_cmpint (gtk_print_settings_get_print_pages (next), ==, GTK_PRINT_PAGES_ALL);
  g_assert_false (gtk_print_settings_has_key (next, GTK_PRINT_SETTINGS_PAGE_RANGES));
  g_assert_cmpint (gtk_print_settings_get_page_set (next), ==, GTK_PAGE_SET_ALL);
  g_assert_cmpint (gtk_print_settings_get_n_copies (next), ==, 1);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/printing/the-pile-is-saved-and-then-only-changes",
                   test_the_pile_is_saved_and_then_only_changes);
  g_test_add_func ("/printing/the-debrief-does-not-leave-the-umpire-chosen",
                   test_the_debrief_does_not_leave_the_umpire_chosen);
  g_test_add_func ("/printing/a-page-is-named-for-its-reader", test_a_page_is_named_for_its_reader);
  g_test_add_func ("/printing/an-earlier-moment-is-printed", test_an_earlier_moment_is_printed);
  g_test_add_func ("/printing/a-name-on-both-sides-is-two-readers",
                   test_a_name_on_both_sides_is_two_readers);
  g_test_add_func ("/printing/the-next-job-is-of-all-pages-once",
                   test_the_next_job_is_of_all_pages_once);
  return g_test_run ();
}
