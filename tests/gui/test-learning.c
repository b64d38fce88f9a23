/* The tutorial, the manual, the links from refusals, and the preferences. */

#include "driver.h"
#include "orderly-manual.h"
#include "orderly-preferences.h"

#include "orderly-distance.h"
#include "orderly-registry.h"
#include "orderly-rules.h"
#include "orderly-views.h"
#include "test-cli.h"

#define LAST_PARAGRAPH 122

/* It does just what the bar says. */
static void
test_the_tutorial_leads_to_its_end (void)
{
  GtkWindow *window = open_shipped ("tutorial");
  g_autofree char *pdf = g_build_filename (g_get_user_runtime_dir (), "sheets.pdf", NULL);
  g_autoptr (CliResult) printing = NULL;

  assert_shows ("Click A Company");
  click ("A Company");
  assert_shows ("Press M");
  press ("m");
  type_text ("Withdraw");
  press ("Return");
  for (int n_bounds = 0; shows ("Step 2 of 5"); n_bounds++)
    {
      g_assert_cmpint (n_bounds, <, 6);
      press ("n");
    }
  expect_stored (window, "units.a.order", "\"Withdraw\"");
  assert_shows ("Step 3 of 5");
  click ("B Company");
  press ("h");
  assert_shows ("Click B2");
  click ("B2");
  press ("p");
  assert_shows ("Step 5 of 5");
  press ("ctrl+z");
  assert_shows ("Step 4 of 5");
  press ("p");

  printing = run_cli ("", WORDS ("sheets",
                                 orderly_session_get_path (
                                     orderly_controller_get_session (get_controller (window))),
                                 "-o", pdf));
  g_assert_cmpint (printing->status, ==, 0);
  assert_shows ("That is all you need");
  press ("c");
  expect_stored (window, "units.b.situation", "\"cold\"");
  assert_shows ("That is all you need");
  click ("End the Tutorial");
  g_assert_false (shows ("That is all you need"));
  close_window (window);
}

static void
test_a_citation_leads_to_its_account (void)
{
  GtkWindow *window = open_shipped ("tutorial");
  g_autoptr (GPtrArray) widgets = NULL;
  gboolean is_handled = FALSE;

  find_group ("b comp");
  press ("1 1 1");
  assert_shows ("(§26)");
  widgets = list_shown_widgets (GTK_WIDGET (window));
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i])
        && strstr (gtk_label_get_label (widgets->pdata[i]), "<a href=\"§26\">") != NULL)
      g_signal_emit_by_name (widgets->pdata[i], "activate-link", "§26", &is_handled);
  assert_shows ("An element has two actions");
  click ("Open the Manual");
  assert_shows ("The rules behind the refusals");
  press ("Escape");
  close_window (window);
}

static void
test_every_rule_has_an_account (void)
{
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autoptr (GPtrArray) page = orderly_manual_read ((*rules)->rules_page);

      for (int paragraph = 1; (*rules)->sections != NULL ? (*rules)->sections[paragraph] != NULL
                                                         : paragraph <= LAST_PARAGRAPH;
           paragraph++)
        {
          g_autofree char *citation = orderly_rules_name_paragraph (*rules, paragraph);

          if (orderly_manual_find_account (page, citation) == NULL)
            g_test_fail_printf ("%s has no account of %s", (*rules)->id, citation);
        }
    }
}

static gboolean
has_anchor (const GPtrArray *page, const char *wanted)
{
  for (guint i = 0; i < page->len; i++)
    {
      const OrderlyBlock *block = page->pdata[i];
      g_autofree char *anchor =
          block->kind == ORDERLY_BLOCK_HEADING ? orderly_manual_get_anchor (block) : NULL;

      if (g_strcmp0 (anchor, wanted) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
check_links (const char *name, const char *markup)
{
  g_auto (GStrv) parts = g_regex_split_simple ("href=\"([^\"]+)\"", markup, 0, 0);

  for (guint i = 1; i < g_strv_length (parts); i += 2)
    {
      g_auto (GStrv) link = g_strsplit (parts[i], "#", 2);
      g_autoptr (GPtrArray) page = orderly_manual_read (*link[0] != '\0' ? link[0] : name);

      if (!g_str_equal (parts[i], "LICENSE")
          && (page == NULL || (link[1] != NULL && !has_anchor (page, link[1]))))
        g_test_fail_printf ("%s has a broken link to %s", name, parts[i]);
    }
}

static void
test_the_manual_is_whole (void)
{
  g_auto (GStrv) names = orderly_manual_list_pages ();
  g_autoptr (GPtrArray) files = list_source_files ("docs", ".md");

  g_assert_cmpuint (g_strv_length (names), ==, files->len + 1);
  for (int i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) page = orderly_manual_read (names[i]);

      for (guint j = 0; j < page->len; j++)
        for (guint k = 0; k < ((const OrderlyBlock *)page->pdata[j])->cells->len; k++)
          check_links (names[i], ((const OrderlyBlock *)page->pdata[j])->cells->pdata[k]);
    }
}

static void
test_the_manual_opens_and_is_searched (void)
{
  GtkWindow *window = open_window (NULL);

  press ("F1");
  assert_shows ("The miniatures stay on the table");

  type_text ("starts again with each bound");
  assert_shows ("The players' display");

  press ("ctrl+a");
  type_text ("--paper a4|letter");
  assert_shows ("--paper a4|letter");
  settle ();
  g_assert_true (shows_in_view ("--paper a4|letter"));
  g_assert_false (shows_in_view ("orderly-cli sheets"));
  press ("Escape");
  g_assert_true (get_front_window () == window);
  close_window (window);
}

static void
test_preferences_apply_and_last (void)
{
  GtkWindow *window = open_shipped ("tutorial");
  g_autofree char *path = g_strdup (
      orderly_session_get_path (orderly_controller_get_session (get_controller (window))));

  find_group ("a comp");
  assert_shows ("800 m / 40 cm");
  press ("ctrl+comma");
  click ("Distances");
  click ("Metres and inches");
  press ("Escape");
  assert_shows ("800 m / 15.7 in");
  orderly_preference_set (ORDERLY_PREFERENCE_TAPE, ORDERLY_TAPE_CENTIMETRES);

  click ("Forces");
  gtk_window_set_default_size (window, 1200, 700);
  settle ();
  close_window (window);
  window = open_window (path);
  g_assert_true (shows ("Templates"));
  g_assert_cmpint (gtk_widget_get_allocated_width (GTK_WIDGET (window)), <=, 1200);
  gtk_window_set_default_size (window, 1280, 720);
  settle ();
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/learning/tutorial", test_the_tutorial_leads_to_its_end);
  g_test_add_func ("/learning/citation", test_a_citation_leads_to_its_account);
  g_test_add_func ("/learning/manual", test_the_manual_opens_and_is_searched);
  g_test_add_func ("/learning/preferences", test_preferences_apply_and_last);
  g_test_add_func ("/learning/every-rule-has-an-account", test_every_rule_has_an_account);
  g_test_add_func ("/learning/the-manual-is-whole", test_the_manual_is_whole);
  return g_test_run ();
}
