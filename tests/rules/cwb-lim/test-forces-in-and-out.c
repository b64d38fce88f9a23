/* What these rules make of an import, and what an export carries into the next game. */

#include "test-cli.h"
#include "test-game.h"
#include "test-pdf.h"

static OrderlySession *
start_from (const char *path)
{
  g_autofree char *xml = read_text (path);

  return start_game_from_xml (xml);
}

static void
test_an_import_is_playable (void)
{
  g_autofree char *list = write_scratch ("army.txt", "Lee\n"
                                                     "  Supply wagons\n"
                                                     "  Reserve Artillery\n"
                                                     "    Long Battery\n"
                                                     "  Hill\n"
                                                     "    Heth Division\n"
                                                     "      Archer\n"
                                                     "      North Battery\n"
                                                     "      South Battery\n");
  g_autofree char *path = scratch_path ("army.xml");
  g_autoptr (OrderlySession) game = NULL;

  assert_cli (0, "", WORDS ("import", list, "-o", path, "--rules", "cwb-lim"));
  game = start_from (path);
  expect (game, "units.hill.echelon", "\"corps\"");
  expect (game, "elements.supply-wagons.role", "\"wagon\"");
  expect (game, "elements.south-battery.unit", "\"artillery-of-heth-division\"");

  play (game, "set hill reserve-artillery order=Attack order-level=LA", "next", NULL);
  expect (game, "cup", "[\"reserve-artillery\", \"heth-division\"]");
  play (game, "draw heth-division", "activate archer with north-battery", NULL);
  expect (game, "elements.south-battery.acted", "false");
}

static void
test_an_export_keeps_the_orders_in_force (void)
{
  g_autoptr (OrderlySession) game = start_game ("guns-and-wagons");
  g_autoptr (OrderlySession) sequel = NULL;
  g_autofree char *path = scratch_path ("sequel.xml");
  g_autofree char *xml = NULL;

  play (game, "capture train", "next", "next", "next", "order army corps Attack",
        "accept 1 roll=64", "commit 1", NULL);
  assert_cli (0, "", WORDS ("export", orderly_session_get_path (game), "-o", path));
  xml = read_text (path);
  assert_lacks (xml, "Blue Train");
  assert_contains (xml, "arrives=\"2\"");

  sequel = start_from (path);
  expect (sequel, "messages.1.text", "\"Attack\"");
  expect (sequel, "messages.1.committed", "\"PA\"");
}

static void
test_a_commanders_sheet_has_what_he_sent_and_not_its_fate (void)
{
  g_autoptr (OrderlySession) session = start_game ("two-corps");
  g_autoptr (PopplerDocument) pdf = NULL;
  g_autofree char *text = NULL;

  play (session, "set army player=Ann", "set corps player=Bob", "order army corps Advance",
        "accept 1 roll=11", NULL);
  pdf = pdf_print (session,
                   (OrderlyPrintRequest){ ORDERLY_PRINT_STATUS, .audience = { .player = "Ann" } });
  text = pdf_read (pdf);
  assert_contains (text, "Turn 1, to I Corps: “Advance”");
  assert_lacks (text, "istorted");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/forces/an-import-is-playable", test_an_import_is_playable);
  g_test_add_func ("/forces/an-export-keeps-the-orders-in-force",
                   test_an_export_keeps_the_orders_in_force);
  g_test_add_func ("/forces/a-commanders-sheet-has-what-he-sent",
                   test_a_commanders_sheet_has_what_he_sent_and_not_its_fate);
  return g_test_run ();
}
