/* What becomes of leaders and HQs on their way into a scenario, and out of a game. */

#include "test-cli.h"
#include "test-game.h"
#include "test-pdf.h"

static OrderlySession *
start_from_output (const char *const *arguments)
{
  g_autoptr (CliResult) result = run_cli ("", arguments);

  g_assert_cmpint (result->status, ==, 0);
  return start_game_from_xml (result->output);
}

static void
test_an_import_can_be_played (void)
{
  g_autofree char *path =
      write_scratch ("army.csv", "Name,Parent,Side,Echelon,Type\n"
                                 "Valley Army,,South,army,\n"
                                 "First Corps,Valley Army,South,corps,\n"
                                 "Stone,First Corps,South,,leader\n"
                                 "Rifles,First Corps,South,brigade,infantry\n"
                                 "Rangers,First Corps,South,brigade,cavalry\n"
                                 "Sixth Corps,,North,corps,\n"
                                 "Zouaves,Sixth Corps,North,brigade,infantry\n");
  g_autoptr (OrderlySession) session =
      start_from_output (WORDS ("import", path, "--rules", "wbts", "-o", "-"));

  expect (session, "units.first-corps.leader", "\"stone\"");
  expect (session, "units.valley-army.leader", "null");
  expect (session, "units.sixth-corps.leader", "\"leader-of-sixth-corps\"");
  expect (session, "elements.stone.span", "3");
  expect (session, "elements.rifles.unit", "\"first-corps\"");
  expect (session, "elements.rangers.unit", "null");
  play (session, "next", "chit 1", "activate stone", "move stone 1212", NULL);
  expect (session, "elements.rifles.hex", "\"1212\"");
}

static void
test_an_export_keeps_the_wounded_and_the_printed_ratings (void)
{
  g_autoptr (OrderlySession) played = start_game ("river-line");
  g_autoptr (OrderlySession) next = NULL;

  play (played, "force risk clark killed", "force risk dunn wounded", "capture walker",
        "force assign scouts spare", "bridge 0910 1010", "barrier 1010 1011", NULL);
  next = start_from_output (WORDS ("export", orderly_session_get_path (played), "-o", "-"));

  g_assert_null (orderly_game_find_id (orderly_session_get_game (next), "clark"));
  g_assert_null (orderly_game_find_id (orderly_session_get_game (next), "walker"));
  expect (next, "elements.dunn.fate", "\"wounded\"");
  expect (next, "elements.scouts.unit", "\"spare\"");
  expect (next, "barriers", "[\"1010 1011\"]");
  expect (next, "elements.baker.span", "1");
  play (next, "relinquish baker", NULL);
  expect (next, "elements.baker.span", "2");
}

static void
test_a_scenario_that_breaks_the_rules_is_refused (void)
{
  static const struct
  {
    const char *tags;
    const char *reason;
  } faults[] = {
    { "<barrier between='1010 1012'/><side id='s'/>", "do not touch" },
    { "<barrier between='1010'/><side id='s'/>", "is not two hexes" },
    { "<side id='s'><unit id='h' hex='101'/></side>", "is not a hex" },
    { "<side id='s'><unit id='h' hex='1010'/><element id='a' type='leader' hex='1011' "
      "commands='h'/></side>",
      "cannot command" },
    { "<side id='s'><unit id='h' hex='1010'/><element id='a' type='leader' count='2' "
      "commands='h'/></side>",
      "cannot both" },
    { "<side id='s'><unit id='h' echelon='corps'><element id='a' type='cavalry'/></unit></side>",
      "is cavalry" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *xml =
          g_strdup_printf ("<scenario version='1' rules='wbts'>%s</scenario>", faults[i].tags);
      g_autofree char *path = write_scratch ("fault.xml", xml);

      assert_cli (1, faults[i].reason, WORDS ("check", path));
    }
}

static char *
print (OrderlySession *session, OrderlyPrintKind kind, const char *player)
{
  g_autoptr (PopplerDocument) pdf =
      pdf_print (session, (OrderlyPrintRequest){ kind, .audience = { .player = player } });

  return pdf_read (pdf);
}

static void
test_loose_counters_are_on_their_players_sheets (void)
{
  g_autoptr (OrderlySession) session = start_game ("river-line");
  g_autofree char *ann = NULL;
  g_autofree char *cy = NULL;
  g_autofree char *pack = NULL;

  play (session, "set picket player=Cy", "set recruits player=Ann", NULL);
  ann = print (session, ORDERLY_PRINT_STATUS, "Ann");
  cy = print (session, ORDERLY_PRINT_STATUS, "Cy");
  pack = print (session, ORDERLY_PRINT_PACK, "Cy");
  assert_contains (ann, "Recruits");
  assert_contains (ann, "Wagons");
  assert_lacks (ann, "Picket");
  assert_lacks (ann, "Dragoons");
  assert_contains (cy, "Picket");
  assert_contains (cy, "Wagons");
  assert_lacks (cy, "Recruits");
  assert_lacks (cy, "Abel");
  assert_contains (pack, "Picket");
}

static void
test_the_map_has_what_is_in_sight (void)
{
  g_autoptr (OrderlySession) session = start_game ("river-line");
  g_autofree char *text = NULL;

  play (session, "set wing hidden=yes", NULL);
  text = print (session, ORDERLY_PRINT_MAP, "Ann");
  assert_contains (text, "Clark with Left Corps");
  assert_contains (text, "Walker");
  assert_lacks (text, "Young");
  assert_lacks (text, "Recruits");

  play (session, "unmap", NULL);
  assert_cli (1, "no map to print",
              WORDS ("sheets", orderly_session_get_path (session), "--kind", "map", "-o", "-"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/files/an-import-can-be-played", test_an_import_can_be_played);
  g_test_add_func ("/files/an-export-keeps-the-wounded-and-the-printed-ratings",
                   test_an_export_keeps_the_wounded_and_the_printed_ratings);
  g_test_add_func ("/files/a-scenario-that-breaks-the-rules-is-refused",
                   test_a_scenario_that_breaks_the_rules_is_refused);
  g_test_add_func ("/files/loose-counters-are-on-their-players-sheets",
                   test_loose_counters_are_on_their_players_sheets);
  g_test_add_func ("/files/the-map-has-what-is-in-sight", test_the_map_has_what_is_in_sight);
  return g_test_run ();
}
