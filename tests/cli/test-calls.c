#include "test-cli.h"
#include "test-game.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define GAME "Müller's game.orderly"

static void
make_game (void)
{
  g_autofree char *scenario = scenario_path ("division");

  assert_cli (0, "13 units, 26 elements", WORDS ("new", scenario, GAME));
}

static GBytes *
read_game (void)
{
  g_autofree char *path = scratch_path (GAME);

  return read_bytes (path);
}

static void
assert_game_holds (GBytes *bytes)
{
  g_autofree char *path = scratch_path (GAME);

  assert_file_holds (path, bytes);
}

static void
test_help_and_version (void)
{
  assert_cli (0, "orderly-cli " ORDERLY_VERSION "\n", WORDS ("--version"));
  assert_cli (0, "sheets GAME -o PDF", WORDS ("--help"));
  assert_cli (0, "--paper", WORDS ("sheets", "--help"));
  assert_cli (0, "readdress NUMBER TO", WORDS ("do", "--help"));
}

static void
test_wrong_usage_exits_with_2 (void)
{
  make_game ();
  assert_cli (2, "Usage", (const char *[]){ NULL });
  assert_cli (2, "“fight” is not a call", WORDS ("fight"));
  assert_cli (2, "do GAME COMMAND", WORDS ("do", GAME));
  assert_cli (2, "--colour", WORDS ("status", GAME, "--colour"));
  assert_cli (2, "-o", WORDS ("sheets", GAME));
  assert_cli (2, "a4, letter", WORDS ("sheets", GAME, "-o", "x.pdf", "--paper", "a0"));
}

static void
test_bad_input_exits_with_1 (void)
{
  make_game ();
  assert_cli (1, "lost.orderly: No such file", WORDS ("status", "lost.orderly"));
  assert_cli (1, "lost.xml: No such file", WORDS ("check", "lost.xml"));
  assert_cli (1, "Is a directory", WORDS ("check", "."));
  assert_cli (1, "a scenario is needed", WORDS ("new", GAME, "other.orderly"));
  assert_cli (1, "No side is called “green”", WORDS ("status", GAME, "--side", "green"));
  assert_cli (1, "North, South", WORDS ("sheets", GAME, "-o", "x.pdf", "--player", "East"));
}

static void
test_a_bad_scenario_writes_nothing (void)
{
  g_autofree char *path = scratch_path (GAME);

  g_free (write_scratch ("bad.xml", "<scenario version='1' rules='mission-command'>\n"
                                    "<side id='s'><unit id='u' gap='far'/></side></scenario>"));
  assert_cli (1, "bad.xml, line 2: gap", WORDS ("new", "bad.xml", GAME));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_nothing_overwrites_a_game (void)
{
  g_autofree char *scenario = scenario_path ("command-ranges");
  g_autoptr (GBytes) before = NULL;

  make_game ();
  before = read_game ();
  assert_cli (1, "exists already", WORDS ("new", scenario, GAME));
  assert_cli (1, "never overwrites", WORDS ("sheets", GAME, "-o", GAME));
  assert_game_holds (before);
}

static void
test_do_is_all_or_none_and_one_step (void)
{
  g_autoptr (GBytes) before = NULL;

  make_game ();
  before = read_game ();
  assert_cli (1, "(§21)\nTo do it anyway", WORDS ("do", GAME, "hot a", "activate r"));
  assert_game_holds (before);
  assert_cli (0, "A Company is hot\nB Company is hot\n", WORDS ("do", GAME, "hot a", "hot b"));
  assert_cli (0, "Undone: hot a; hot b", WORDS ("do", GAME, "undo"));
  assert_cli (0, "Nothing has happened yet", WORDS ("log", GAME));
}

static void
test_names_survive_the_c_locale (void)
{
  make_game ();
  assert_cli (0, "Kampfgruppe Müller is hot", WORDS ("do", GAME, "hot 'kampfgruppe MÜLLER'"));
  assert_cli (0, "戦車", WORDS ("do", GAME, "set red name=戦車"));
  assert_cli (0, "\"Kampfgruppe Müller\"", WORDS ("status", GAME, "--json", "--side", "戦車"));
}

static void
test_status_log_and_check (void)
{
  g_autofree char *scenario = scenario_path ("division");

  make_game ();
  assert_cli (0, "Red bound", WORDS ("do", GAME, "order bn1 c Dig", "next"));
  assert_cli (0, "Dig · arrives turn 3, acts turn 3", WORDS ("status", GAME));
  assert_cli (0, "Turn 1 · 06:00 · Blue bound\n  Order 1 from", WORDS ("log", GAME));
  assert_cli (0, "\"courier-left\"", WORDS ("log", GAME, "--json"));
  assert_cli (0, "A sound game", WORDS ("check", GAME));
  assert_cli (0, "A valid scenario", WORDS ("check", scenario));
}

static void
test_a_side_learns_nothing_of_a_hidden_enemy (void)
{
  g_autoptr (CliResult) plain = NULL;
  g_autoptr (CliResult) json = NULL;

  make_game ();
  assert_cli (0, "Ambush",
              WORDS ("do", GAME, "set r name=Ambush hidden=yes", "place r 0,0", "place a 300,0",
                     "order kg r Wait", "casualties r 9", "force report a r Surrender"));
  assert_cli (0, "but Ambush is only", WORDS ("status", GAME));
  plain = run_cli ("", WORDS ("status", GAME, "--side", "blue"));
  json = run_cli ("", WORDS ("status", GAME, "--side", "blue", "--json"));
  assert_contains (plain->output, "A Company");
  assert_contains (json->output, "A Company");
  assert_lacks (plain->output, "Ambush");
  assert_lacks (json->output, "Ambush");
  assert_lacks (json->output, "Wait");
}

static void
test_sheets_go_to_a_file_or_standard_output (void)
{
  g_autofree char *path = scratch_path ("c.pdf");
  g_autofree char *file = NULL;
  g_autoptr (CliResult) result = NULL;

  make_game ();
  assert_cli (0, "c.pdf: 1 page\n", WORDS ("sheets", GAME, "--unit", "c", "-o", "c.pdf"));
  file = read_text (path);
  g_assert_true (g_str_has_prefix (file, "%PDF-"));

  result = run_cli ("", WORDS ("sheets", GAME, "--side", "red", "--paper", "letter", "-o", "-"));
  g_assert_cmpint (result->status, ==, 0);
  g_assert_true (g_str_has_prefix (result->output, "%PDF-"));
  g_assert_cmpmem ((const char *)g_bytes_get_data (result->bytes, NULL)
                       + g_bytes_get_size (result->bytes) - 6,
                   6, "%%EOF\n", 6);
}

static void
test_a_path_is_followed_through_a_link (void)
{
  g_autofree char *scenario = scenario_path ("division");
  g_autofree char *inner = scratch_path ("disk/inner");
  g_autofree char *shortcut = scratch_path ("shortcut");

  g_assert_no_errno (g_mkdir_with_parents (inner, 0700));
  g_assert_no_errno (symlink (inner, shortcut));
  assert_cli (0, "13 units", WORDS ("new", scenario, "shortcut/../game"));
  g_free (write_scratch ("game", "Something else"));
  assert_cli (0, "Note", WORDS ("do", "shortcut/../game", "note Here"));
  assert_cli (0, "Here", WORDS ("log", "disk/game"));
  assert_cli (1, "never overwrites",
              WORDS ("export", "disk/game", "--format", "xml", "-o", "shortcut/../game"));
}

static void
test_a_name_that_would_lose_a_file_is_refused (void)
{
  g_autofree char *scenario = scenario_path ("division");
  g_autofree char *too_long = g_strnfill (250, 'a');
  g_autofree char *aside = scratch_path ("campaign-journal (2)");
  g_autofree char *diary = NULL;

  assert_cli (1, "“-journal”", WORDS ("new", scenario, "campaign-journal"));
  assert_cli (1, "too long", WORDS ("new", scenario, too_long));
  assert_cli (1, "Only a game", WORDS ("import", scenario, "-o", "forces.orderly"));

  g_free (write_scratch ("campaign-journal", "Dear diary"));
  assert_cli (0, "13 units", WORDS ("new", scenario, "campaign"));
  assert_cli (0, "Note", WORDS ("do", "campaign", "note Here"));
  diary = read_text (aside);
  g_assert_cmpstr (diary, ==, "Dear diary");
}

static void
test_a_saved_command_is_done_though_nobody_listens (void)
{
  g_autoptr (GSubprocess) process = NULL;
  GOutputStream *script = NULL;

  make_game ();
  process = spawn_cli (WORDS ("play", GAME));
  script = g_subprocess_get_stdin_pipe (process);
  g_assert_true (g_input_stream_close (g_subprocess_get_stdout_pipe (process), NULL, NULL));
  g_assert_true (g_output_stream_printf (script, NULL, NULL, NULL, "note First\nnote Second\n"));
  g_assert_true (g_output_stream_close (script, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  assert_cli (0, "Second", WORDS ("log", GAME));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/calls/help-and-version", test_help_and_version);
  g_test_add_func ("/calls/wrong-usage-exits-with-2", test_wrong_usage_exits_with_2);
  g_test_add_func ("/calls/bad-input-exits-with-1", test_bad_input_exits_with_1);
  g_test_add_func ("/calls/a-bad-scenario-writes-nothing", test_a_bad_scenario_writes_nothing);
  g_test_add_func ("/calls/nothing-overwrites-a-game", test_nothing_overwrites_a_game);
  g_test_add_func ("/calls/do-is-all-or-none-and-one-step", test_do_is_all_or_none_and_one_step);
  g_test_add_func ("/calls/names-survive-the-c-locale", test_names_survive_the_c_locale);
  g_test_add_func ("/calls/status-log-and-check", test_status_log_and_check);
  g_test_add_func ("/calls/a-side-learns-nothing-of-a-hidden-enemy",
                   test_a_side_learns_nothing_of_a_hidden_enemy);
  g_test_add_func ("/calls/sheets-go-to-a-file-or-standard-output",
                   test_sheets_go_to_a_file_or_standard_output);
  g_test_add_func ("/calls/a-path-is-followed-through-a-link",
                   test_a_path_is_followed_through_a_link);
  g_test_add_func ("/calls/a-name-that-would-lose-a-file-is-refused",
                   test_a_name_that_would_lose_a_file_is_refused);
  g_test_add_func ("/calls/a-saved-command-is-done-though-nobody-listens",
                   test_a_saved_command_is_done_though_nobody_listens);
  return g_test_run ();
}
