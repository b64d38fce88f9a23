/* Orders to a formation, in a brigade that is built from templates. */

#include "driver.h"

#include "orderly-canvas.h"

static GtkWindow *
open_brigade (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<scenario version='1' rules='mission-command' title='Brigade'><side id='blue' name='Blue'>"
      "<unit id='bde' name='129 Brigade' echelon='brigade'>"
      "<element name='Brigade HQ' type='command' radio='long'/></unit></side>"
      "<side id='red' name='Red'/></scenario>");

  play (game, "muster british-infantry-battalion to bde id=one name=Wiltshires player=North",
        "muster british-infantry-battalion to bde id=two name=Somersets player=South", NULL);
  return open_window (orderly_session_get_path (game));
}

static const OrderlyUnit *
get_unit (GtkWindow *window, const char *id)
{
  return orderly_thing_as_unit (
      orderly_game_find_id (orderly_controller_get_game (get_controller (window)), id));
}

static void
expect_of (GtkWindow *window, const OrderlyUnit *unit, const char *key, const char *json)
{
  g_autofree char *path = g_strdup_printf ("units.%s.%s", unit->thing.id, key);

  expect_stored (window, path, json);
}

static void
test_an_order_goes_down_the_brigade (void)
{
  GtkWindow *window = open_brigade ();
  const OrderlyUnit *company = get_unit (window, "one")->first_child;

  orderly_controller_run_one (get_controller (window), "set %s order=Stay", company->thing.id);
  orderly_controller_run_one (get_controller (window), "hot %s", company->next_sibling->thing.id);
  find_group ("129");
  press ("m");
  type_text ("Advance");
  assert_shows ("first in turn 1, and last in turn");
  assert_shows ("keeps its own order");
  click ("Everyone below");
  g_assert_false (shows ("keeps its own order"));
  click ("Send");
  press ("n");
  expect_stored (window, "units.two.acting-on", "\"Advance\"");
  expect_of (window, company, "acting-on", "\"Stay\"");
  press ("n");
  assert_shows ("act on Order 1");
  press ("n");
  expect_of (window, company, "acting-on", "\"Advance\"");
  expect_of (window, company->next_sibling, "acting-on", "null");
  click ("Messages");
  click_at (find_widget (ORDERLY_TYPE_CANVAS), 100, 80);
  assert_shows ("It goes down to Wiltshires and Somersets, and 14 groups below");
  close_window (window);
}

static void
test_several_groups_are_ordered_in_one_step (void)
{
  GtkWindow *window = open_brigade ();
  const OrderlyUnit *company = get_unit (window, "one")->first_child;

  click ("Wiltshires");
  click_with ("ctrl", company->thing.name);
  press ("m");
  assert_shows ("2 groups");
  enter ("Dig in");
  expect_stored (window, "messages.1.from", "\"bde\"");
  expect_stored (window, "messages.1.onward", "{}");
  expect_stored (window, "messages.2.to", "\"one\"");
  press ("ctrl+z");
  expect_stored (window, "messages", "[]");
  close_window (window);
}

static GtkWidget *
find_heading (void)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (GTK_WIDGET (get_front_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_has_css_class (widgets->pdata[i], "title-3"))
      return widgets->pdata[i];
  g_assert_not_reached ();
}

static void
test_a_battalion_without_its_hq_is_taken_over (void)
{
  GtkWindow *window = open_brigade ();
  const OrderlyUnit *company = get_unit (window, "one")->first_child;
  g_autofree char *commander = g_strdup_printf ("\"%s\"", company->first_element->thing.id);
  g_autofree char *item = g_strdup_printf ("%s · %s", company->first_element->thing.name,
                                           orderly_unit_get_label (company));
  GtkWidget *name = NULL;
  int room_for_name = 0;

  find_group ("Wiltshires");
  g_assert_false (shows ("Take Over"));
  name = find_heading ();
  room_for_name = gtk_widget_get_width (name);
  click ("Destroyed");
  g_assert_cmpint (gtk_widget_get_width (name), ==, room_for_name);
  assert_shows ("No command");
  assert_shows ("until a subordinate's commander takes it over");
  g_assert_false (shows ("has lost its last element"));
  click ("Take Over");
  click (item);
  expect_stored (window, "units.one.commander", commander);
  g_assert_false (shows ("Take Over"));
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/formations/order", test_an_order_goes_down_the_brigade);
  g_test_add_func ("/formations/several", test_several_groups_are_ordered_in_one_step);
  g_test_add_func ("/formations/take-over", test_a_battalion_without_its_hq_is_taken_over);
  return g_test_run ();
}
