/* Replays the fuzzers' corpus. A file whose name begins with “good” must be accepted, which shows
 * that its target reaches past the parser. The others once found a fault. */

#include "targets.h"
#include "test-files.h"

static void
test_target (const void *data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder = g_strconcat ("tests/fuzz/corpus/", target->name, NULL);
  g_autoptr (GPtrArray) paths = list_source_files (folder, "");

  g_assert_cmpuint (paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) input = read_bytes (paths->pdata[i]);
      const char *name = strrchr (paths->pdata[i], '/') + 1;

      if (!target->run (input) && g_str_has_prefix (name, "good"))
        g_test_fail_printf ("%s was refused", name);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *name = g_strconcat ("/corpus/", target->name, NULL);

      g_test_add_data_func (name, target, test_target);
    }
  return g_test_run ();
}
