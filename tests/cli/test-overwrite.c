/* What -o replaces, and what it leaves alone. */

#include "test-cli.h"
#include "test-game.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define ARMY "Name,Parent\nBrigade,\nFirst,Brigade\n"

typedef struct
{
  const char *call;
  const char *output;
} Writer;

static const Writer writers[] = {
  { "sheets", "out.pdf" },
  { "export", "out.xml" },
  { "export", "out.csv" },
  { "import", "out.xml" },
};

/* Each time from another input, so that no two outputs are alike. */
static void
assert_writes (const Writer *writer, const char *output, const char *flag, int status)
{
  static int serial;
  g_autoptr (OrderlySession) session = start_game ("division");
  g_autofree char *rename = g_strdup_printf ("set a name=Take%d", ++serial);
  g_autofree char *rows = g_strdup_printf (ARMY "Take%d,Brigade\n", serial);
  g_autofree char *list = write_scratch ("list.csv", rows);
  const char *input =
      g_str_equal (writer->call, "import") ? list : orderly_session_get_path (session);
  g_autoptr (GBytes) before = g_file_test (output, G_FILE_TEST_EXISTS) ? read_bytes (output) : NULL;
  g_autoptr (GBytes) after = NULL;

  play (session, rename, NULL);
  assert_cli (status, status == 0 ? "" : "--overwrite",
              WORDS (writer->call, input, "-o", output, flag));
  after = read_bytes (output);
  g_assert_cmpint (before != NULL && g_bytes_equal (before, after), ==, status != 0);
}

static void
put (const char *path, const char *data, gsize size)
{
  g_assert_true (
      g_file_set_contents_full (path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

static void
test_only_unchanged_output_is_replaced (gconstpointer data)
{
  const Writer *writer = data;
  g_autofree char *path = scratch_path (writer->output);
  g_autofree char *copy_name = g_strconcat ("copy-", writer->output, NULL);
  g_autofree char *copy = scratch_path (copy_name);
  g_autofree char *text = NULL;
  gsize size = 0;

  put (path, "", 0);
  assert_writes (writer, path, NULL, 0);
  assert_writes (writer, path, NULL, 0);

  g_assert_true (g_file_get_contents (path, &text, &size, NULL));
  put (copy, text, size);
  assert_writes (writer, copy, NULL, 0);

  text[size] = '\n';
  put (path, text, size + 1);
  assert_writes (writer, path, NULL, 1);
  text[size / 2] ^= 1;
  put (path, text, size);
  assert_writes (writer, path, NULL, 1);
  put (path, ARMY, strlen (ARMY));
  assert_writes (writer, path, NULL, 1);
  assert_writes (writer, path, "--overwrite", 0);
  assert_writes (writer, path, NULL, 0);
}

static void
test_another_user_knows_the_output (gconstpointer data)
{
  const Writer *writer = data;
  g_autofree char *path = write_scratch (writer->output, "");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *own = g_strdup (g_getenv ("XDG_STATE_HOME"));
  g_autofree char *other = scratch_path ("other-home");

  if (g_str_has_suffix (path, ".csv")
      && !g_file_set_attribute_string (file, "xattr::trial", "1", 0, NULL, NULL))
    {
      g_test_skip ("The file system has no extended attributes");
      return;
    }
  assert_writes (writer, path, NULL, 0);
  g_setenv ("XDG_STATE_HOME", other, TRUE);
  assert_writes (writer, path, NULL, 0);
  g_setenv ("XDG_STATE_HOME", own, TRUE);
}

static void
test_one_kind_does_not_replace_another (void)
{
  g_autofree char *scenario = scratch_path ("own.xml");
  g_autofree char *table = scratch_path ("own.csv");

  assert_writes (&writers[1], scenario, NULL, 0);
  assert_writes (&writers[0], scenario, NULL, 1);
  assert_writes (&writers[1], scenario, "--format=csv", 1);
  assert_cli (0, "A valid scenario", WORDS ("check", scenario));
  assert_writes (&writers[2], table, NULL, 0);
  assert_writes (&writers[3], table, NULL, 1);
}

static void
test_an_input_or_a_game_is_never_replaced (void)
{
  static const char *const names[] = { "army.csv", "./army.csv", "soft.xml", "hard.xml" };
  g_autoptr (OrderlySession) session = start_game ("division");
  const char *game = orderly_session_get_path (session);
  g_autofree char *army = write_scratch ("army.csv", ARMY);
  g_autofree char *soft = scratch_path ("soft.xml");
  g_autofree char *hard = scratch_path ("hard.xml");
  g_autofree char *disguise = scratch_path ("game.pdf");
  g_autoptr (GBytes) before = read_bytes (army);

  g_assert_no_errno (symlink (army, soft));
  g_assert_no_errno (link (army, hard));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    assert_cli (1, "being imported", WORDS ("import", army, "-o", names[i], "--overwrite"));
  assert_file_holds (army, before);

  g_assert_no_errno (link (game, disguise));
  assert_cli (1, "This is a game", WORDS ("sheets", game, "-o", disguise));
  assert_cli (1, "This is a game", WORDS ("sheets", game, "-o", disguise, "--overwrite"));
  assert_cli (0, "A sound game", WORDS ("check", disguise));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      g_autofree char *unchanged =
          g_strdup_printf ("/overwrite/only-unchanged/%s-%s", writers[i].call, writers[i].output);
      g_autofree char *user =
          g_strdup_printf ("/overwrite/another-user/%s-%s", writers[i].call, writers[i].output);

      g_test_add_data_func (unchanged, &writers[i], test_only_unchanged_output_is_replaced);
      g_test_add_data_func (user, &writers[i], test_another_user_knows_the_output);
    }
  g_test_add_func ("/overwrite/one-kind-does-not-replace-another",
                   test_one_kind_does_not_replace_another);
  g_test_add_func ("/overwrite/an-input-or-a-game-is-never-replaced",
                   test_an_input_or_a_game_is_never_replaced);
  return g_test_run ();
}
