#include "orderly-application.h"
#include "orderly-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;

  orderly_locale_init ();
  application = orderly_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
