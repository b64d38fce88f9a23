/* Games and scenarios as they were written in each format, which every later Orderly must read.
 * Those of a released format never change. ORDERLY_MAKE_FIXTURES=1 makes the others afresh. */

#include "disk.h"
#include "orderly-format.h"
#include "orderly-news.h"
#include "orderly-scenario.h"
#include "orderly-view-builder.h"
#include "outside.h"
#include "script.h"
#include "test-cli.h"

#define LAST_RELEASED_FORMAT 2

static char *
fixture_path (int format, const OrderlyRules *rules, const char *suffix)
{
  g_autofree char *name =
      g_strdup_printf ("tests/fixtures/format-%d/%s%s", format, rules->id, suffix);

  return source_path (name);
}

static void
copy_file (const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = read_bytes (from);

  overwrite (to, bytes);
}

static char *
read_schema (const char *path)
{
  return run_sql (path, "PRAGMA application_id; PRAGMA user_version;"
                        "SELECT sql || ';' FROM sqlite_schema ORDER BY name");
}

static void
make_fixtures (const OrderlyRules *rules)
{
  g_autoptr (Script) script = read_script (rules);
  g_autofree char *played = play_script (rules);
  g_autofree char *schema = read_schema (played);
  g_autofree char *game = fixture_path (ORDERLY_FORMAT, rules, ".orderly");
  g_autofree char *scenario = fixture_path (ORDERLY_FORMAT, rules, ".xml");
  g_autofree char *pin = fixture_path (ORDERLY_FORMAT, rules, "-schema.txt");
  g_autofree char *folder = g_path_get_dirname (game);

  if (ORDERLY_FORMAT == LAST_RELEASED_FORMAT && g_file_test (game, G_FILE_TEST_EXISTS))
    return;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  copy_file (played, game);
  copy_file (script->scenario, scenario);
  g_assert_true (g_file_set_contents (pin, schema, -1, NULL));
}

static void
test_the_schema_is_as_pinned (const OrderlyRules *rules)
{
  g_autoptr (Script) script = read_script (rules);
  g_autoptr (OrderlySession) game = start_script (script);
  g_autofree char *schema = read_schema (orderly_session_get_path (game));
  g_autofree char *path = fixture_path (ORDERLY_FORMAT, rules, "-schema.txt");
  g_autofree char *pinned = read_text (path);

  assert_same_lines (schema, pinned);
}

/* Leaves out the seed, which differs each time that a scenario is read. */
static char *
dump_unseeded (OrderlySession *game)
{
  g_autofree char *dump = dump_session (game);
  g_autoptr (GRegex) seed = g_regex_new ("fresh-seed=[0-9]+", 0, 0, NULL);

  return g_regex_replace_literal (seed, dump, -1, 0, "", 0, NULL);
}

static void
assert_same_state (OrderlySession *game, const char *wanted)
{
  g_autofree char *state = dump_unseeded (game);

  assert_same_lines (state, wanted);
}

static void
assert_moments_read_as_the_clock (OrderlySession *game)
{
  g_autoptr (GPtrArray) moments = orderly_session_list_moments (game, NULL);
  g_autofree char *last = NULL;
  guint n_moments = 0;

  for (int step = 0; step <= orderly_session_count_present_steps (game); step++)
    {
      g_autofree char *before = g_steal_pointer (&last);
      const OrderlyMoment *moment = NULL;

      g_assert_true (orderly_session_look_back (game, step, NULL));
      last = orderly_clock_describe (orderly_session_get_game (game));
      if (g_strcmp0 (last, before) == 0)
        continue;

      g_assert_cmpuint (n_moments, <, moments->len);
      moment = moments->pdata[n_moments++];
      g_assert_cmpint (moment->step, ==, step);
      g_assert_cmpstr (moment->text, ==, last);
    }
  g_assert_cmpuint (n_moments, ==, moments->len);
  g_assert_true (orderly_session_return_to_present (game, NULL));
}

static void
undo_to_scenario (int format, const OrderlyRules *rules)
{
  g_autofree char *fixture = fixture_path (format, rules, ".orderly");
  g_autofree char *scenario = fixture_path (format, rules, ".xml");
  g_autofree char *xml = read_text (scenario);
  g_autoptr (OrderlySession) fresh = start_game_from_xml (xml);
  g_autofree char *start = dump_unseeded (fresh);
  g_autofree char *path = scratch_path ("fixture.orderly");
  g_autoptr (OrderlySession) game = NULL;
  g_autofree char *end = NULL;
  g_autofree char *schema = NULL;
  g_autofree char *fresh_schema = read_schema (orderly_session_get_path (fresh));

  copy_file (fixture, path);
  assert_sound (path);
  schema = read_schema (path);
  assert_same_lines (schema, fresh_schema);
  game = open_game (path);
  end = dump_unseeded (game);
  g_assert_cmpint (orderly_session_count_steps (game), >=, 10);
  assert_moments_read_as_the_clock (game);

  while (orderly_session_count_steps (game) > 0)
    play (game, "undo", NULL);
  assert_same_state (game, start);
  while (orderly_session_can_redo (game))
    play (game, "redo", NULL);
  assert_same_state (game, end);
  assert_agrees_with_file (game);
}

/* A rule system has no games in the formats that are older than it is. */
static void
test_a_game_is_undone_to_its_scenario (const OrderlyRules *rules)
{
  for (int format = 1; format <= ORDERLY_FORMAT; format++)
    {
      g_autofree char *fixture = fixture_path (format, rules, ".orderly");

      if (format == ORDERLY_FORMAT || g_file_test (fixture, G_FILE_TEST_EXISTS))
        undo_to_scenario (format, rules);
    }
}

/* Format 1 had no copies. In this game 1st Battalion has had an order, which its companies saw at
 * once, and one for 2nd Battalion has got as far as the regiment. Two more bounds are undone. */
static void
test_an_old_order_gains_its_copies (void)
{
  g_autofree char *fixture = source_path ("tests/fixtures/format-1/formation.orderly");
  g_autofree char *path = scratch_path ("formation.orderly");
  g_autoptr (OrderlySession) game = NULL;

  copy_file (fixture, path);
  game = open_game (path);
  expect (game, "units.a.acting-on", "\"Hold the orchard\"");
  expect (game, "units.c.acting-on", "\"Attack\"");
  expect (game, "messages.1.onward", "{}");
  expect (game, "messages.2.onward.tanks.route", "[\"div\", \"regt\", \"bn2\", \"tanks\"]");
  expect (game, "messages.2.onward.tanks.acts", "4");

  play (game, "redo", "redo", NULL);
  expect (game, "units.tanks.acting-on", "\"Withdraw\"");
  play (game, "undo", "undo", "next", "next", NULL);
  expect (game, "units.bn2.acting-on", "\"Withdraw\"");
  expect (game, "units.tanks.acting-on", "null");
  play (game, "next", "next", NULL);
  expect (game, "units.tanks.acting-on", "\"Withdraw\"");

  while (orderly_session_count_steps (game) > 0)
    play (game, "undo", NULL);
  expect (game, "units.c.acting-on", "null");
  expect (game, "messages", "[]");
}

/* This game has seats and a printing, and the first of North's two items is ticked off. */
static void
test_what_is_outside_the_journal_lasts (void)
{
  g_autofree char *fixture = source_path ("tests/fixtures/format-2/hosted.orderly");
  g_autofree char *path = scratch_path ("hosted.orderly");
  g_autoptr (OrderlySession) game = NULL;
  g_autoptr (OrderlyView) view = NULL;

  copy_file (fixture, path);
  assert_sound (path);
  assert_cli (0, "Deputy", WORDS ("seats", path));
  assert_cli (0, "9c85dfdba96a0b80cfbc51fbf42b4ee3", WORDS ("seats", path));

  game = open_game (path);
  view = orderly_view_new (orderly_session_get_survey (game),
                           &(OrderlyAudience){ .player = "North" }, ORDERLY_VIEW_TELL, NULL);
  g_assert_cmpuint (view->tell->len, ==, 2);
  g_assert_true (((const OrderlyTellItem *)view->tell->pdata[0])->is_told);
  g_assert_false (((const OrderlyTellItem *)view->tell->pdata[1])->is_told);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  install_disk ();
  if (g_getenv ("ORDERLY_MAKE_FIXTURES") != NULL)
    add_test_for_each_rules ("/fixtures/make", make_fixtures);
  add_test_for_each_rules ("/fixtures/the-schema-is-as-pinned", test_the_schema_is_as_pinned);
  add_test_for_each_rules ("/fixtures/a-game-is-undone-to-its-scenario",
                           test_a_game_is_undone_to_its_scenario);
  g_test_add_func ("/fixtures/an-old-order-gains-its-copies", test_an_old_order_gains_its_copies);
  g_test_add_func ("/fixtures/what-is-outside-the-journal-lasts",
                   test_what_is_outside_the_journal_lasts);
  return g_test_run ();
}
