#include "orderly-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A program that is still in BUILD/src uses the catalogues in BUILD/po, never installed ones. */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *built = program != NULL ? g_canonicalize_filename ("../../po", program) : NULL;

  if (built != NULL && g_file_test (built, G_FILE_TEST_IS_DIR))
    return g_steal_pointer (&built);
  return g_strdup (ORDERLY_LOCALE_DIR);
}

/* The first thing that each program does. */
void
orderly_locale_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
