/* The commands behind the Forces editor. */

#include "orderly-completion.h"
#include "orderly-sides.h"
#include "test-forces.h"

#define BRITISH_SUPPORT "Carrier Platoon, Mortar Platoon, Tank Squadron, Field Battery"

static void
test_a_copy_follows_its_original (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "mark b1 destroyed", "order bn b Halt", "next", "duplicate b", NULL);
  expect_below (game, "bn",
                "Battalion HQ, Signals, A Company, B Company, E Company, C Company, D "
                "Company, " BRITISH_SUPPORT);
  expect_below (game, "e-company", "E HQ, E1, E2, E3, E PIAT, Pioneers");
  expect (game, "elements.e1.standing", "\"in-command\"");
  expect (game, "units.e-company.order",
          "\"Advance past the wood and attack the village from the right\"");
  expect_attribute (game, "e-company", "terrain", "brush");
}

static void
test_copies_refer_to_each_other (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "duplicate sqn", NULL);
  expect_attribute (game, "tank-squadron-2", "supports", "b");
  play (game, "undo", "duplicate bn a", NULL);
  expect_below (game, "side:british", "5th Battalion, 6th Battalion, Fire net, Fire net 2");
  expect_attribute (game, "tank-squadron", "supports", "b-company");
  expect_attribute (game, "fire-net-2", "members", "observer battery-hq");
  expect_attribute (game, "fire", "members", "foo bty-hq");
  play (game, "undo", "duplicate a", NULL);
  expect_below (game, "side:british", "5th Battalion, Fire net");
}

static void
test_several_are_duplicated_in_one_step (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "duplicate a3 a1 a-piat fire", NULL);
  expect_below (game, "a", "A HQ, A1, A4, A2, A3, A5, A PIAT, A PIAT 2, Observer");
  expect_attribute (game, "fire-net-2", "members", "foo bty-hq");
  play (game, "undo", NULL);
  expect_below (game, "a", "A HQ, A1, A2, A3, A PIAT, Observer");
  refuse (game, "duplicate british", ORDERLY_ERROR_INPUT, "british");
}

static void
test_reordering (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "transfer d c before a", "transfer b2 before a1", NULL);
  expect_below (
      game, "bn",
      "Battalion HQ, Signals, D Company, C Company, A Company, B Company, " BRITISH_SUPPORT);
  expect_below (game, "a", "A HQ, B2, A1, A2, A3, A PIAT, Observer");
  play (game, "add element Last to a", "transfer a-hq before foo", NULL);
  expect_below (game, "a", "B2, A1, A2, A3, A PIAT, A HQ, Observer, Last");
  refuse (game, "transfer a before a", ORDERLY_ERROR_INPUT, "before itself");
  refuse (game, "transfer a1 before b", ORDERLY_ERROR_INPUT, "listed apart");
  refuse (game, "transfer bn before a", ORDERLY_ERROR_INPUT, "under itself");
}

static void
test_changing_sides (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  refuse (game, "transfer a to kg", ORDERLY_ERROR_REFUSED, "different sides");
  play (game, "force transfer a b to kg", NULL);
  expect (game, "elements.a1.side", "\"german\"");
  expect_attribute (game, "fire", "members", "bty-hq");
  expect_attribute (game, "sqn", "supports", "");
  play (game, "undo", "force transfer a bty to german", NULL);
  expect (game, "nets.fire.side", "\"german\"");
  expect_attribute (game, "fire", "members", "foo bty-hq");
  play (game, "report c bn Ready", "mark d1 suppressed", NULL);
  refuse (game, "force transfer c to kg", ORDERLY_ERROR_INPUT, "C Company has taken part in play");
  refuse (game, "force transfer d to kg", ORDERLY_ERROR_INPUT, "D1 has taken part in play");
}

static void
test_sides_come_and_go (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (OrderlySession) reopened = NULL;
  g_autofree char *log = NULL;

  play (game, "add side Free French id=ffi", "add unit Maquis to ffi", "next", "next", NULL);
  expect (game, "side", "\"ffi\"");
  refuse (game, "remove maquis ffi", ORDERLY_ERROR_INPUT, "before play moves on");
  play (game, "undo", "undo", NULL);
  refuse (game, "remove british", ORDERLY_ERROR_INPUT, "still has forces");
  play (game, "remove british bn", NULL);
  expect (game, "side", "\"german\"");
  refuse (game, "remove maquis ffi kg german", ORDERLY_ERROR_INPUT, "at least one side");

  reopened = open_game (orderly_session_get_path (game));
  log = orderly_session_write_log (reopened, NULL);
  assert_contains (log, "Free French");
  play (reopened, "undo", NULL);
  expect_below (reopened, "british", "5th Battalion, Fire net");
}

static void
test_sides_close_up_after_a_removal (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  const OrderlyGame *game = orderly_session_get_game (session);

  play (session, "add side Maquis", "remove british bn", NULL);
  g_assert_cmpstr (orderly_sides_get_at (game, 0)->thing.id, ==, "german");
  g_assert_cmpstr (orderly_sides_get_at (game, 1)->thing.id, ==, "maquis");
  g_assert_null (orderly_sides_get_at (game, 2));
  g_assert_cmpuint (orderly_sides_get_place (game, orderly_sides_get_at (game, 1)), ==, 1);
}

static void
test_what_belongs_to_the_scenario (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "add morale Pinned down activates=no",
        "add event Fall back to the wood to scenario turn=3 order-for=a",
        "add reference Points rows='Place | VP\nFarm | 2'",
        "set scenario description='One.\n\nTwo.'", "morale b pinned-down", NULL);
  expect_attribute (game, "fall-back-to-the-wood", "turn", "3");
  expect_attribute (game, "points", "rows", "Place | VP\nFarm | 2");
  assert_export_is_faithful (orderly_session_get_game (game));
  play (game, "remove points", "add reference Empty", NULL);
  assert_export_is_faithful (orderly_session_get_game (game));
  refuse (game, "add message Hello to a", ORDERLY_ERROR_INPUT, "one of: morale, side, unit");
  refuse (game, "add unit Lost", ORDERLY_ERROR_INPUT, "write “to”");
}

static void
test_other_rules (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("bluegrass");

  play (game, "add barrier 0101 0102", "duplicate d11", "force transfer d11 to side:csa", NULL);
  expect_attribute (game, "0101-0102", "between", "0101 0102");
  expect_attribute (game, "12th-division", "hex", "1009");
  expect (game, "elements.d11.side", "\"csa\"");
  play (game, "duplicate buell", "set 'Buell 2' id=copy", NULL);
  expect (game, "elements.copy.commands", "null");
}

static void
test_a_unit_passes_attributes_to_its_elements (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "set bn k1-hq radio=none gap=5", NULL);
  expect_attribute (game, "bn-hq", "radio", "none");
  expect_attribute (game, "firefly", "radio", "none");
  expect_attribute (game, "k1-hq", "radio", "none");
  expect_attribute (game, "kg-hq", "radio", "long");
  expect_attribute (game, "bn", "gap", "5");
  expect_attribute (game, "bn-hq", "gap", "0");
  refuse (game, "set a radio=loud", ORDERLY_ERROR_INPUT, "“loud”");
  play (game, "add unit Empty to bn", NULL);
  refuse (game, "set empty radio=long", ORDERLY_ERROR_INPUT, "Empty has none");
}

static void
test_importing_into_a_game (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *path = write_scratch (
      "more.xml", "<scenario version='1' rules='mission-command'><side name='Axis'><unit "
                  "id='tigers' name='Tigers'/></side>"
                  "<side name='BRITISH'><unit id='a' name='AVREs'><element id='x' name='X' "
                  "radio='long'/></unit><net name='Fire net' members='x'/></side>"
                  "<side name='Maquis'><unit name='Band'/></side></scenario>");
  g_autofree char *list = write_scratch ("list.txt", "E Company\n  2 x integrated\n");
  g_autofree char *whole = g_strdup_printf ("import '%s'", path);
  g_autofree char *under = g_strdup_printf ("import '%s' to kg", list);

  play (game, whole, under, NULL);
  expect_below (game, "side:british", "5th Battalion, AVREs, Fire net, Fire net 2");
  expect_below (game, "side:german", "Kampfgruppe, Tigers");
  expect_below (game, "side:maquis", "Band");
  expect_attribute (game, "a", "name", "A Company");
  expect_attribute (game, "Fire net 2", "members", "x");
  expect (game, "units.e-company.parent", "\"kg\"");
  refuse (game, "import missing.csv to a", ORDERLY_ERROR_INPUT, "missing.csv");
  refuse (game, "import my file.csv", ORDERLY_ERROR_INPUT, "quotes");
}

static void
test_completion_quotes_as_commands_do (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  static const char *const cases[][2] = {
    { "order “A Company” “field b", "order “A Company” bty " },
    { "hot\u00a0sq", "hot\u00a0sqn " },
    { "add ref", "add reference " },
    { "order Bob's \"field b", "order Bob's bty " },
    { "muster soviet-tank-b", "muster soviet-tank-battalion " },
    { "transfer a bef", "transfer a before " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) found =
          orderly_completion_list (orderly_session_get_game (game), cases[i][0], 1);

      g_assert_cmpuint (found->len, ==, 1);
      g_assert_cmpstr (((const OrderlyCompletion *)found->pdata[0])->line, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/editing/a-copy-follows-its-original", test_a_copy_follows_its_original);
  g_test_add_func ("/editing/copies-refer-to-each-other", test_copies_refer_to_each_other);
  g_test_add_func ("/editing/several-are-duplicated-in-one-step",
                   test_several_are_duplicated_in_one_step);
  g_test_add_func ("/editing/other-rules", test_other_rules);
  g_test_add_func ("/editing/reordering", test_reordering);
  g_test_add_func ("/editing/changing-sides", test_changing_sides);
  g_test_add_func ("/editing/sides-come-and-go", test_sides_come_and_go);
  g_test_add_func ("/editing/what-belongs-to-the-scenario", test_what_belongs_to_the_scenario);
  g_test_add_func ("/editing/a-unit-passes-attributes-to-its-elements",
                   test_a_unit_passes_attributes_to_its_elements);
  g_test_add_func ("/editing/importing-into-a-game", test_importing_into_a_game);
  g_test_add_func ("/editing/completion-quotes-as-commands-do",
                   test_completion_quotes_as_commands_do);
  g_test_add_func ("/editing/sides-close-up", test_sides_close_up_after_a_removal);
  return g_test_run ();
}
