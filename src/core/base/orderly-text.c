#include "orderly-text.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

/* Text that passes can be stored, drawn, printed on a terminal and written as XML. */
gboolean
orderly_text_check (const char *text, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return orderly_reject (error, _ ("The text is not valid UTF-8"));

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if ((g_unichar_iscntrl (c) && c != '\n' && c != '\t' && c != '\r') || c == 0xfffe
          || c == 0xffff)
        return orderly_reject (error, _ ("The text holds the control character U+%04X"), c);
    }
  return TRUE;
}

/* These come along unseen when text is pasted from a web page or the start of a file. */
static gboolean
is_invisible (gunichar c)
{
  return c == 0x200b || c == 0x2060 || c == 0xfeff;
}

/* A quick test that most names pass. */
static gboolean
is_plainly_squeezed (const char *text)
{
  for (const guchar *p = (const guchar *)text; *p != '\0'; p++)
    if (*p < ' ' || *p > '~' || (*p == ' ' && (p[1] == ' ' || p[1] == '\0')))
      return FALSE;
  return *text != ' ';
}

/* Trims the text and makes each run of white space one space. */
char *
orderly_text_squeeze (const char *text)
{
  GString *result = NULL;
  gboolean pending_space = FALSE;

  if (is_plainly_squeezed (text))
    return g_strdup (text);

  result = g_string_new (NULL);
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (is_invisible (c))
        continue;
      if (g_unichar_isspace (c))
        {
          pending_space = result->len > 0;
          continue;
        }
      if (pending_space)
        g_string_append_c (result, ' ');
      g_string_append_unichar (result, c);
      pending_space = FALSE;
    }
  return g_string_free (result, FALSE);
}

/* Squeezes a keyword or a number, and undoes what a word processor makes of its hyphens. */
char *
orderly_text_make_plain (const char *text)
{
  g_autofree char *squeezed = orderly_text_squeeze (text);
  GString *plain = NULL;

  if (g_str_is_ascii (squeezed))
    return g_steal_pointer (&squeezed);

  plain = g_string_new (NULL);
  for (const char *p = squeezed; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (
          plain, c == 0x2212 || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION ? '-' : c);
    }
  return g_string_free (plain, FALSE);
}

/* The form in which two spellings of a name are compared. */
char *
orderly_text_fold (const char *text)
{
  g_autofree char *squeezed = orderly_text_squeeze (text);
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (squeezed))
    return g_ascii_strdown (squeezed, -1);
  folded = g_utf8_casefold (squeezed, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE);
}

/* Whether each word of @search begins a word of @text, with or without its accents. */
gboolean
orderly_text_matches (const char *text, const char *search)
{
  return g_str_match_string (search, text, TRUE);
}

static gboolean
has_space (const char *text)
{
  while (*text != '\0' && !g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text != '\0';
}

/* Makes @word one word of a command, with no more quoting than it needs. */
char *
orderly_text_quote (const char *word)
{
  if (*word != '\0' && !has_space (word) && strpbrk (word, "\"'\\#$`") == NULL
      && strstr (word, "“") == NULL && strstr (word, "‘") == NULL)
    return g_strdup (word);
  if (strpbrk (word, "\"\\#$`") == NULL)
    return g_strdup_printf ("\"%s\"", word);
  return g_shell_quote (word);
}

void
orderly_text_append (GString *list, const char *separator, const char *item)
{
  if (list->len > 0)
    g_string_append (list, separator);
  g_string_append (list, item);
}

void
orderly_text_append_printf (GString *list, const char *separator, const char *format, ...)
{
  va_list arguments;

  orderly_text_append (list, separator, "");
  va_start (arguments, format);
  g_string_append_vprintf (list, format, arguments);
  va_end (arguments);
}

/* As in “A1, A2 and A3”. There is at least one. */
char *
orderly_text_join_names (const GPtrArray *names)
{
  const char *last = names->pdata[names->len - 1];
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint i = 0; i + 1 < names->len; i++)
    orderly_text_append (others, ", ", names->pdata[i]);
  /* Translators: some names with commas between them, and then the last. */
  return names->len > 1 ? g_strdup_printf (_ ("%s and %s"), others->str, last) : g_strdup (last);
}

char *
orderly_text_join_labels (const GPtrArray *labels)
{
  const char *place = strstr (labels->pdata[0], " (");
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < labels->len; i++)
    {
      const char *label = labels->pdata[i];
      gboolean is_last = i + 1 == labels->len;

      if (place == NULL || !g_str_has_suffix (label, place))
        return orderly_text_join_names (labels);
      g_ptr_array_add (names, g_strndup (label, strlen (label) - (is_last ? 0 : strlen (place))));
    }
  return orderly_text_join_names (names);
}

/* The same, but past @most it ends as in “A1, A2 and 7 more”. */
char *
orderly_text_join_few_names (const GPtrArray *names, guint most)
{
  g_autoptr (GPtrArray) few = g_ptr_array_new ();
  g_autofree char *rest = NULL;

  if (names->len <= most)
    return orderly_text_join_names (names);

  while (few->len + 1 < most)
    g_ptr_array_add (few, names->pdata[few->len]);
  /* Translators: the end of a list of names, after “and”. */
  rest = g_strdup_printf (ngettext ("%u more", "%u more", names->len - few->len),
                          names->len - few->len);
  g_ptr_array_add (few, rest);
  return orderly_text_join_names (few);
}

gboolean
orderly_text_parse_number (const char *text, int least, int most, int *number, GError **error)
{
  g_autofree char *trimmed = orderly_text_make_plain (text);
  char *point = strpbrk (trimmed, ".,");
  gint64 value = 0;

  /* A spreadsheet may write 3 as 3,00. With three zeros it might be thousands. */
  if (point != NULL && (g_str_equal (point + 1, "0") || g_str_equal (point + 1, "00")))
    *point = '\0';

  if (!g_ascii_string_to_signed (trimmed, 10, least, most, &value, NULL))
    return orderly_reject (error, _ ("“%s” is not a whole number from %d to %d"), text, least,
                           most);

  *number = (int)value;
  return TRUE;
}

gboolean
orderly_text_is_same_name (const char *a, const char *b)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  /* Every view asks this of every unit. */
  if (g_str_is_ascii (a) && g_str_is_ascii (b))
    return g_ascii_strcasecmp (a, b) == 0;
  first = orderly_text_fold (a);
  second = orderly_text_fold (b);
  return g_str_equal (first, second);
}
