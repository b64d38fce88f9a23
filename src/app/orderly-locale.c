#include "orderly-locale.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#define CODE_LENGTH 2

static const char *own_languages; /* as the environment had them */
static const char *spoken;
static int n_holds;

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

void
orderly_locale_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Once it is there, changing it does not move the environment from under other threads. */
  g_setenv ("LANGUAGE", "", FALSE);
}

const char *
orderly_locale_get_code (void)
{
  /* Translators: the code of your language, as in the name of this catalogue. */
  return C_ ("language", "en");
}

static gboolean
has_catalogue (const char *code)
{
  g_autofree char *path = g_build_filename (bindtextdomain (GETTEXT_PACKAGE, NULL), code,
                                            "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

  return g_str_equal (code, "en") || g_file_test (path, G_FILE_TEST_EXISTS);
}

const char *
orderly_locale_choose (const char *accepted)
{
  g_auto (GStrv) tags = g_strsplit (accepted != NULL ? accepted : "", ",", 12);

  for (int i = 0; tags[i] != NULL; i++)
    {
      const char *tag = g_strstrip (tags[i]);
      g_autofree char *code = g_ascii_strdown (tag, (gssize)strcspn (tag, "-; "));

      if (strlen (code) == CODE_LENGTH && g_ascii_isalpha (code[0]) && g_ascii_isalpha (code[1])
          && has_catalogue (code))
        return g_str_equal (code, orderly_locale_get_code ()) ? NULL : g_intern_string (code);
    }
  return NULL;
}

void
orderly_locale_speak (const char *language)
{
  static locale_t translating;

  if (language == spoken || n_holds > 0)
    return;

  if (own_languages == NULL)
    {
      own_languages = g_intern_string (g_getenv ("LANGUAGE") != NULL ? g_getenv ("LANGUAGE") : "");
      /* In the plain C locale, gettext translates nothing. */
      if (g_str_equal (setlocale (LC_MESSAGES, NULL), "C"))
        translating = newlocale (LC_MESSAGES_MASK, "C.UTF-8", duplocale (LC_GLOBAL_LOCALE));
    }
  spoken = language;
  setenv ("LANGUAGE", language != NULL ? language : own_languages, TRUE);
  uselocale (language != NULL && translating != NULL ? translating : LC_GLOBAL_LOCALE);
  /* This makes it forget what it has looked up. */
  textdomain (GETTEXT_PACKAGE);
}

const char *
orderly_locale_get_spoken (void)
{
  return spoken;
}

void
orderly_locale_hold (void)
{
  n_holds++;
}

void
orderly_locale_release (void)
{
  n_holds--;
}
