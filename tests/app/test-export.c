/* The present forces, for the next game. */

#include "orderly-export.h"
#include "orderly-files.h"
#include "test-forces.h"

static char *
export_text (OrderlySession *session, OrderlyOutputKind format)
{
  g_autoptr (GBytes) bytes = orderly_export (orderly_session_get_game (session), format);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static OrderlySession *
start_next_game (OrderlySession *session)
{
  g_autofree char *xml = export_text (session, ORDERLY_OUTPUT_SCENARIO);

  return start_game_from_xml (xml);
}

/* Before play, nothing is lost at all. */
static void
test_shipped_scenario (const void *path)
{
  g_autofree char *xml = read_text (path);
  g_autoptr (OrderlySession) game = start_game_from_xml (xml);
  g_autoptr (OrderlySession) next = start_next_game (game);
  g_autofree char *before = dump_forces (orderly_session_get_game (game), FALSE);
  g_autofree char *after = dump_forces (orderly_session_get_game (next), FALSE);

  assert_same_lines (after, before);
  assert_export_is_faithful (orderly_session_get_game (game));
}

static void
test_losses_are_left_behind (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (OrderlySession) next = NULL;

  play (game, "mark a-hq foo b-hq b1 b2 b3 b-piat pioneers destroyed", "remove car",
        "mark a1 suppressed", NULL);
  next = start_next_game (game);
  expect_below (next, "bn",
                "Battalion HQ, Signals, A Company, C Company, D Company, Mortar Platoon, Tank "
                "Squadron, Field Battery");
  expect_below (next, "a", "A1, A2, A3, A PIAT");
  expect_attribute (next, "fire", "members", "bty-hq");
  expect_attribute (next, "sqn", "supports", "");
  expect (next, "elements.a1.suppressed", "false");
  expect (game, "elements.foo.standing", "\"destroyed\"");
}

static void
test_commanders_and_orders_last (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (OrderlySession) next = NULL;
  g_autofree char *xml = NULL;

  play (game, "mark a-hq destroyed", "appoint a2", "force appoint c2", "order bn d Dig in",
        "schedule 2 arrival mor", "schedule 9 arrival sqn", "schedule 2 reminder Past",
        "schedule 9 reminder Future", "next", "next", "next", NULL);
  next = start_next_game (game);
  expect (next, "turn", "1");
  expect (next, "units.a.commander", "\"a2\"");
  expect (next, "units.c.commander", "\"c2\"");
  expect (next, "units.d.order", "\"Dig in\"");
  expect (next, "units.mor.arrives", "null");
  expect (next, "units.sqn.arrives", "9");
  xml = export_text (game, ORDERLY_OUTPUT_SCENARIO);
  assert_contains (xml, "Future");
  assert_lacks (xml, "Past");
}

static void
test_names_stay_text (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *csv = NULL;

  play (game, "set a name='\"A\" Sqn <HQ> & 4/7 RDG' order='One, two.\n\nThree'",
        "set a1 name==1+1", "set a2 name=+44", "set a3 name=-x id=-x", "set b1 name=@SUM",
        "set b2 name=\"'Tis\"", "set british name==Müller", NULL);
  assert_export_is_faithful (orderly_session_get_game (game));
  csv = export_text (game, ORDERLY_OUTPUT_TABLE);
  g_assert_true (g_str_has_prefix (csv, "\xef\xbb\xbf"
                                        "tag,side,parent,id,name,"));
  assert_contains (csv, "\r\nelement,'=Müller,a,a1,'=1+1,");
  assert_contains (csv, ",\"\"\"A\"\" Sqn <HQ> & 4/7 RDG\",");
  assert_contains (csv, ",''Tis,");
  g_assert_false (g_regex_match_simple ("(^|,)\"?[-=+@]", csv, G_REGEX_MULTILINE, 0));
}

static void
test_the_name_gives_the_format (void)
{
  g_autoptr (GError) error = NULL;
  OrderlyOutputKind format = ORDERLY_OUTPUT_SCENARIO;

  g_assert_true (orderly_export_choose_format ("Forces.CSV", &format, NULL));
  g_assert_cmpint (format, ==, ORDERLY_OUTPUT_TABLE);
  g_assert_true (orderly_export_choose_format ("-", &format, NULL));
  g_assert_cmpint (format, ==, ORDERLY_OUTPUT_SCENARIO);
  g_assert_false (orderly_export_choose_format ("forces.pdf", &format, &error));
  assert_contains (error->message, ".csv");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) shipped = list_source_files ("scenarios", ".xml");

  init_tests (&argc, &argv);
  g_test_add_func ("/export/losses-are-left-behind", test_losses_are_left_behind);
  g_test_add_func ("/export/commanders-and-orders-last", test_commanders_and_orders_last);
  g_test_add_func ("/export/names-stay-text", test_names_stay_text);
  g_test_add_func ("/export/the-name-gives-the-format", test_the_name_gives_the_format);
  for (guint i = 0; i < shipped->len; i++)
    {
      g_autofree char *name =
          g_strconcat ("/export/shipped", strrchr (shipped->pdata[i], '/'), NULL);

      g_test_add_data_func (name, shipped->pdata[i], test_shipped_scenario);
    }
  return g_test_run ();
}
