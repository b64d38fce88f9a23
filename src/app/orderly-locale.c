#include "orderly-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The first thing that each program does. */
void
orderly_locale_init (void)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, ORDERLY_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
