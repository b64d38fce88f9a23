/* Book of War's forces on their way in and out: import, review, a side's status and its tokens. */

#include "orderly-finding.h"
#include "orderly-view-builder.h"
#include "test-cli.h"
#include "test-game.h"

static void
test_an_import_keeps_what_is_given_and_assumes_the_rest (void)
{
  g_autofree char *table = write_scratch ("hosts.csv", "Side,Name,Will,Class,Traits,Command\n"
                                                       "Good,Paladin,,,hero,\n"
                                                       "Good,Spears,4,close-infantry,drilled,\n"
                                                       "Good,Bows,,loose-missile,,\n"
                                                       "Evil,Lich,2,,,1\n"
                                                       "Evil,Bones,2,close-infantry,,\n");
  g_autoptr (CliResult) result =
      run_cli ("", WORDS ("import", table, "--rules", "book-of-war", "-o", "-"));
  g_autoptr (OrderlySession) session = start_game_from_xml (result->output);

  assert_contains (result->errors, "Made general, with Command 2: Paladin");
  expect (session, "units.spears.will", "4");
  expect (session, "units.bows.will", "3");
  expect (session, "pools.evil.general", "\"lich\"");
  expect (session, "bag", "{\"good\": 5, \"evil\": 2}");
}

static void
test_likely_slips_are_pointed_out (void)
{
  g_autoptr (OrderlySession) session = start_game ("four-hosts");
  g_autoptr (GArray) findings = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  play (session, "set r1 command=1", "set levy class=", "add unit General Ney to orcs",
        "add unit \"The Duke of York's Foot\" to orcs class=foot",
        "add unit Duke Guard to orcs class=foot models=12", NULL);
  findings = orderly_findings_list (orderly_session_get_game (session));
  for (guint i = 0; i < findings->len; i++)
    g_string_append (text, g_array_index (findings, OrderlyFinding, i).text);
  assert_contains (text->str, "Sea Raiders has no hero with a command rating");
  assert_contains (text->str, "First Crew is not a hero");
  assert_contains (text->str, "Levy has no class");
  assert_contains (text->str, "General Ney is named like a leader");
  assert_lacks (text->str, "Duke");
}

static void
test_a_side_sees_its_own_tokens_and_the_units_in_sight (void)
{
  g_autoptr (OrderlySession) session = start_game ("undead-and-knights");
  g_autoptr (CliResult) result = NULL;
  g_autoptr (CliResult) hidden = NULL;
  g_autoptr (JsonNode) status = NULL;
  g_autofree char *bag = NULL;
  g_autofree char *test = NULL;

  play (session, "draw undead", "activate z1", "command move enemy=3 roll=1", NULL);
  result = run_cli (
      "", WORDS ("status", orderly_session_get_path (session), "--json", "--side", "knights"));
  status = json_from_string (result->output, NULL);
  bag = look_up (status, "bag");
  test = look_up (status, "test");
  g_assert_cmpstr (bag, ==, "{\"knights\":10}");
  g_assert_cmpstr (test, ==, "{\"target\":2,\"passed\":true}");
  assert_contains (result->output, "z1");

  play (session, "set z1 hidden=yes", NULL);
  hidden = run_cli (
      "", WORDS ("status", orderly_session_get_path (session), "--json", "--side", "knights"));
  assert_contains (hidden->output, "\"test\" : null");
  assert_lacks (hidden->output, "z1");
}

static void
test_the_enemy_is_given_no_count_of_hidden_units (void)
{
  g_autoptr (OrderlySession) session = start_game ("undead-and-knights");
  const char *path = orderly_session_get_path (session);
  g_autoptr (CliResult) enemy = NULL;
  g_autoptr (CliResult) side = NULL;

  play (session, "set z1 z2 hidden=yes", NULL);
  side = run_cli ("", WORDS ("status", path, "--side", "undead"));
  enemy = run_cli ("", WORDS ("status", path, "--side", "knights"));
  assert_contains (side->output, "Undead has 5 units yet to act");
  assert_contains (enemy->output, "Zombies 3");
  assert_lacks (enemy->output, "Undead has");
  assert_lacks (enemy->output, "Hidden");
}

static void
test_the_printed_tokens_fill_the_bag (void)
{
  static const int wanted[] = { 10, 3, 6, 2 };
  g_autoptr (OrderlySession) session = start_game ("four-hosts");
  g_autoptr (OrderlyView) view = NULL;
  guint n_sides = 0;

  play (session, "draw crown", "melee mob", NULL);
  view = orderly_view_new (orderly_session_get_survey (session), &(OrderlyAudience){ 0 },
                           ORDERLY_VIEW_COUNTERS, NULL);
  for (guint i = 0; i < view->counters->len; i++)
    {
      const OrderlyCounter *counter = view->counters->pdata[i];

      if (!g_str_equal (counter->title, "Order"))
        continue;
      g_assert_cmpint (counter->copies, ==, wanted[counter->side->key - 1]);
      n_sides++;
    }
  g_assert_cmpuint (n_sides, ==, G_N_ELEMENTS (wanted));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/forces/an-import-keeps-what-is-given-and-assumes-the-rest",
                   test_an_import_keeps_what_is_given_and_assumes_the_rest);
  g_test_add_func ("/forces/likely-slips-are-pointed-out", test_likely_slips_are_pointed_out);
  g_test_add_func ("/forces/a-side-sees-its-own-tokens-and-the-units-in-sight",
                   test_a_side_sees_its_own_tokens_and_the_units_in_sight);
  g_test_add_func ("/forces/the-enemy-is-given-no-count-of-hidden-units",
                   test_the_enemy_is_given_no_count_of_hidden_units);
  g_test_add_func ("/forces/the-printed-tokens-fill-the-bag", test_the_printed_tokens_fill_the_bag);
  return g_test_run ();
}
