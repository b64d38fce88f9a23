#include "orderly-application.h"
#include "orderly-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;

  /* Or GLib would take “..” in a file's name from the link by which the folder was entered. */
  g_unsetenv ("PWD");
  orderly_locale_init ();
  application = orderly_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
