/* Imports, scenarios and scripts that were not saved as UTF-8. */

#include "imports.h"

#include "test-cli.h"

#define GERMAN "Kampfgruppe „Weiß“"
#define POLISH "1 Pułk Ułanów"

static char *
write_encoded (const char *name, const char *text, const char *encoding)
{
  char *path = scratch_path (name);
  gsize size = 0;
  g_autofree char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);

  g_assert_true (g_file_set_contents (path, bytes, (gssize)size, NULL));
  return path;
}

static void
test_import (void)
{
  g_autofree char *path =
      write_encoded ("polish.csv", "Unit;Count\n" POLISH ";2\n", "WINDOWS-1250");

  assert_cli (0, "--encoding: 1 Pu", WORDS ("import", path, "-o", "polish.xml"));
  assert_cli (0, "1 unit",
              WORDS ("import", path, "-o", "polish.xml", "--encoding", "windows-1250"));
  assert_cli (0, "1 unit", WORDS ("new", "polish.xml", "polish.orderly"));
  assert_cli (0, POLISH, WORDS ("export", "polish.orderly", "-o", "-"));
  assert_cli (1, "“runes” is not an encoding",
              WORDS ("import", path, "-o", "-", "--encoding", "runes"));
  assert_cli (1, "not text in utf-8", WORDS ("import", path, "-o", "-", "--encoding", "utf-8"));
}

static void
assert_runs (const char *encoding, const char *const *words)
{
  g_autoptr (CliResult) result = run_cli ("", words);

  g_assert_cmpint (result->status, ==, 0);
  g_assert_cmpint (strstr (result->errors, "read as windows-1252") != NULL, ==,
                   g_str_equal (encoding, "WINDOWS-1252"));
}

static void
test_scenario_and_script (gconstpointer encoding)
{
  g_autofree char *scenario = write_encoded (
      "german.xml",
      "<scenario version='1' rules='mission-command'><side name='A'><unit id='a' name='" GERMAN
      "'/></side><side name='B'/></scenario>",
      encoding);
  g_autofree char *script = write_encoded ("script.txt", "set a player=Jürgen\r\n", encoding);
  g_autofree char *game = g_strconcat (encoding, ".orderly", NULL);

  assert_runs (encoding, WORDS ("new", scenario, game));
  assert_runs (encoding, WORDS ("play", game, script));
  assert_cli (0, GERMAN, WORDS ("export", game, "-o", "-"));
  assert_cli (0, "Jürgen", WORDS ("export", game, "-o", "-"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/encodings/import", test_import);
  g_test_add_data_func ("/encodings/windows-1252", "WINDOWS-1252", test_scenario_and_script);
  g_test_add_data_func ("/encodings/utf-16", "UTF-16", test_scenario_and_script);
  return g_test_run ();
}
