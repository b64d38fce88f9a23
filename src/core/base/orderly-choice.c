#include "orderly-choice.h"

#include "orderly-error.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_yes_or_no[] = {
  [FALSE] = { "no", N_ ("No") },
  [TRUE] = { "yes", N_ ("Yes") },
  { NULL },
};

int
orderly_choice_find (const OrderlyChoice *choices, const char *text)
{
  g_autofree char *word = g_strdelimit (orderly_text_make_plain (text), " _", '-');

  for (int i = 0; choices[i].id != NULL; i++)
    if (g_ascii_strcasecmp (choices[i].id, word) == 0)
      return i;
  return -1;
}

gboolean
orderly_choice_parse (const OrderlyChoice *choices, const char *text, int *index, GError **error)
{
  g_autoptr (GString) allowed = NULL;

  *index = orderly_choice_find (choices, text);
  if (*index >= 0)
    return TRUE;

  allowed = g_string_new (NULL);
  for (const OrderlyChoice *choice = choices; choice->id != NULL; choice++)
    orderly_text_append (allowed, ", ", choice->id);
  return orderly_reject (error, _ ("“%s” is not one of: %s"), text, allowed->str);
}

const char *
orderly_choice_get_label (const OrderlyChoice *choices, int index)
{
  return _ (choices[index].label);
}

/* The choice at the start of @words, which may be two of them: “very heavy”. Returns how many. */
static int
parse_first (const OrderlyChoice *choices, char **words, int *index, GError **error)
{
  g_autofree char *pair =
      words[1] != NULL && *words[1] != '\0' ? g_strconcat (words[0], "-", words[1], NULL) : NULL;

  *index = pair != NULL ? orderly_choice_find (choices, pair) : -1;
  if (*index >= 0 && orderly_choice_find (choices, words[0]) < 0)
    return 2;
  return orderly_choice_parse (choices, words[0], index, error) ? 1 : 0;
}

gboolean
orderly_choice_parse_set (const OrderlyChoice *choices, const char *text, int *bits, GError **error)
{
  g_autofree char *squeezed = orderly_text_squeeze (text);
  g_auto (GStrv) words = g_strsplit_set (squeezed, " ,;", -1);
  int n_taken = 1;

  *bits = 0;
  for (int i = 0; n_taken > 0 && words[i] != NULL; i += n_taken)
    {
      int index = -1;

      n_taken = *words[i] != '\0' ? parse_first (choices, words + i, &index, error) : 1;
      if (index >= 0)
        *bits |= 1 << index;
    }
  return n_taken > 0;
}

char *
orderly_choice_format_set (const OrderlyChoice *choices, int bits)
{
  GString *words = g_string_new (NULL);

  for (int i = 0; choices[i].id != NULL; i++)
    if (bits & (1 << i))
      orderly_text_append (words, " ", choices[i].id);
  return g_string_free (words, FALSE);
}
