/* The controls for spotting the enemy and for forwarding a message. */

#include "driver.h"

static void
test_spotting_takes_two_inputs (void)
{
  GtkWindow *window = open_scenario ("division");
  int before = 0;

  find_group ("1. komp");
  before = count_inputs ();
  press ("v");
  assert_shows ("Who has spotted 1. Kompanie?");
  click ("Regiment  Division");
  g_assert_cmpint (count_inputs () - before, ==, 2);
  assert_shows ("Regiment spots 1. Kompanie");

  press ("v");
  type_text ("c comp");
  press ("Tab");
  enter ("men by the wood");
  assert_shows ("C Company has spotted: men by the wood");
  close_window (window);
}

static void
test_a_report_is_forwarded_upwards (void)
{
  GtkWindow *window = open_scenario ("division");

  press ("colon");
  enter ("report a bn1 Tanks");
  press ("Escape");
  press ("n");
  find_group ("1st batt");
  click_part ("Report 1 from A Company");
  click ("Forward…");
  click ("Send");
  expect_stored (window, "messages.2.to", "\"regt\"");
  expect_stored (window, "messages.2.author", "\"a\"");
  close_window (window);
}

static void
test_a_report_is_typed_after_its_kind_is_chosen (void)
{
  GtkWindow *window = open_scenario ("division");

  find_group ("a comp");
  press ("r");
  click ("Request");
  click ("Report");
  enter ("Tanks in the wood");
  expect_stored (window, "messages.1.kind", "\"report\"");
  expect_stored (window, "messages.1.text", "\"Tanks in the wood\"");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/contacts/spotting-takes-two-inputs", test_spotting_takes_two_inputs);
  g_test_add_func ("/contacts/a-report-is-forwarded", test_a_report_is_forwarded_upwards);
  g_test_add_func ("/contacts/a-report-is-typed-after-its-kind",
                   test_a_report_is_typed_after_its_kind_is_chosen);
  return g_test_run ();
}
