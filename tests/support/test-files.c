#include "test-files.h"

#include "orderly-locale.h"

#include <glib/gstdio.h>

static char *scratch_root;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
remove_scratch (void)
{
  remove_tree (scratch_root);
}

static const char *
get_scratch_root (void)
{
  if (scratch_root == NULL)
    {
      scratch_root = g_dir_make_tmp ("orderly-test-XXXXXX", NULL);
      g_assert_nonnull (scratch_root);
      atexit (remove_scratch);
    }
  return scratch_root;
}

/* The user's own games and settings are out of reach, and an abort leaves the files to look at.
 * G_TEST_OPTION_ISOLATE_DIRS would do the same, but it leaks in GLib 2.74. */
void
init_tests (int *argc, char ***argv)
{
  g_setenv ("XDG_CONFIG_HOME", get_scratch_root (), TRUE);
  g_setenv ("XDG_DATA_HOME", get_scratch_root (), TRUE);
  g_setenv ("XDG_STATE_HOME", get_scratch_root (), TRUE);

  orderly_locale_init ();
  g_test_init (argc, argv, NULL);
}

/* @relative starts from the top of the checkout, which is where to run a test without meson. */
char *
source_path (const char *relative)
{
  return g_canonicalize_filename (relative, g_getenv ("ORDERLY_SOURCE_DIR"));
}

char *
scenario_path (const char *name)
{
  g_autofree char *relative = g_strdup_printf ("tests/scenarios/%s.xml", name);

  return source_path (relative);
}

static int
compare_paths (const void *a, const void *b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

/* Whole paths, sorted. A folder that is not there has none. */
GPtrArray *
list_source_files (const char *folder, const char *suffix)
{
  g_autofree char *path = source_path (folder);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

/* In a folder that is the running test's own. */
char *
scratch_path (const char *name)
{
  g_autofree char *folder = g_build_filename (get_scratch_root (), g_test_get_path (), NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_build_filename (folder, name, NULL);
}

/* Returns the file's path. */
char *
write_scratch (const char *name, const char *text)
{
  char *path = scratch_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

char *
read_text (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

GBytes *
read_bytes (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *data = NULL;
  gsize size = 0;

  g_file_get_contents (path, &data, &size, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (data, size);
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is missing from: %s", part, text);
}

void
assert_lacks (const char *text, const char *part)
{
  if (strstr (text, part) != NULL)
    g_error ("“%s” should not be in: %s", part, text);
}

/* For long texts: it shows only the first line that differs. */
void
assert_same_lines (const char *text, const char *wanted)
{
  g_auto (GStrv) lines = NULL;
  g_auto (GStrv) wanted_lines = NULL;

  if (g_str_equal (text, wanted))
    return;

  lines = g_strsplit (text, "\n", -1);
  wanted_lines = g_strsplit (wanted, "\n", -1);
  for (int i = 0; lines[i] != NULL || wanted_lines[i] != NULL; i++)
    g_assert_cmpstr (lines[i], ==, wanted_lines[i]);
}

void
assert_file_holds (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) present = read_bytes (path);

  g_assert_true (g_bytes_equal (present, bytes));
}
