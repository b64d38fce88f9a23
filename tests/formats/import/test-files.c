/* The files in files/. Each .cases file has any number of these:
 *
 *   === NAME
 *   the text to import; or “< FILE”, for a file beside it
 *   --- the forces, as summarise_forces() gives them; or part of the refusal, after “Refused: ”
 *   ??? part of a doubt, on a line for each. With none, there must be no doubt
 *   !!! ID ATTRIBUTE VALUE
 *
 * Where there is a doubt, the forces may not be what the writer meant: the doubt is what is tested.
 */

#include "imports.h"

static GBytes *
read_file (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/formats/import/files", name, NULL);
  g_autofree char *path = source_path (relative);

  return read_bytes (path);
}

static void
check_doubts (const Imported *imported, GStrv expectations)
{
  g_auto (GStrv) notes = g_strsplit (imported->notes, "\n", -1);
  g_autoptr (GString) doubts = g_string_new (NULL);
  gboolean is_doubted = FALSE;

  for (int i = 0; notes[i] != NULL && g_str_has_prefix (notes[i], "Check! "); i++)
    g_string_append_printf (doubts, "%s\n", notes[i]);
  for (int i = 0; expectations[i] != NULL; i++)
    if (g_str_has_prefix (expectations[i], "??? "))
      {
        is_doubted = TRUE;
        if (strstr (doubts->str, expectations[i] + 4) == NULL)
          g_test_fail_printf ("“%s” is not among the doubts: %s", expectations[i] + 4, doubts->str);
      }
  if (!is_doubted && doubts->len > 0)
    g_test_fail_printf ("There are doubts: %s", doubts->str);
}

static void
test_case (gconstpointer data)
{
  g_auto (GStrv) parts = g_strsplit (strchr (data, '\n') + 1, "\n--- ", 2);
  g_auto (GStrv) expectations = g_strsplit (parts[1], "\n", -1);
  g_autoptr (GBytes) bytes = g_str_has_prefix (parts[0], "< ")
                                 ? read_file (parts[0] + 2)
                                 : g_bytes_new (parts[0], strlen (parts[0]));
  g_auto (Imported) imported = import_bytes (bytes, MC);
  g_autofree char *forces = imported.game != NULL ? summarise_forces (imported.game)
                                                  : g_strconcat ("Refused: ", imported.notes, NULL);

  check_doubts (&imported, expectations);
  if (g_str_has_prefix (expectations[0], "Refused: ")
          ? imported.game != NULL || strstr (forces, expectations[0] + strlen ("Refused: ")) == NULL
          : !g_str_equal (forces, expectations[0]))
    g_test_fail_printf ("The forces are %s and not %s", forces, expectations[0]);
  for (int i = 1; expectations[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (expectations[i], " ", 4);

      if (g_strcmp0 (words[0], "!!!") == 0)
        assert_attribute (&imported, words[1], words[2], words[3]);
    }
}

static void
add_cases (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".cases", NULL);
  g_autoptr (GBytes) bytes = read_file (file);
  g_auto (GStrv) cases = g_strsplit (g_bytes_get_data (bytes, NULL), "\n\n=== ", -1);

  for (int i = 1; cases[i] != NULL; i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/%s/%.*s", name, (int)strcspn (cases[i], "\n"), cases[i]);

      g_test_add_data_func_full (path, g_strdup (cases[i]), test_case, g_free);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_cases ("faults");
  add_cases ("kinds");
  add_cases ("posted");
  add_cases ("clubs");
  add_cases ("workbooks");
  return g_test_run ();
}
