#include "orderly-scanner.h"

#include <string.h>

OrderlyScanner
orderly_scanner_start (const char *line)
{
  return (OrderlyScanner){ g_string_new (NULL), line, line };
}

void
orderly_scanner_clear (OrderlyScanner *scanner)
{
  g_string_free (scanner->word, TRUE);
}

static gboolean
ends_word (const char *text)
{
  return *text == '\0' || g_unichar_isspace (g_utf8_get_char (text));
}

/* Just after the “=” of a word that is an option, or else NULL. */
static const char *
find_value (const char *word)
{
  const char *end = word;

  while (g_ascii_isalnum (*end) || *end == '-' || *end == '_')
    end++;
  return g_ascii_isalpha (*word) && *end == '=' ? end + 1 : NULL;
}

static void
take_letter (OrderlyScanner *scanner)
{
  g_string_append_unichar (scanner->word, g_utf8_get_char (scanner->end));
  scanner->end = g_utf8_next_char (scanner->end);
}

static void
take_escape (OrderlyScanner *scanner)
{
  scanner->end++;
  if (*scanner->end == '\0')
    scanner->is_open = TRUE;
  else if (*scanner->end == '\n')
    scanner->end++;
  else
    take_letter (scanner);
}

static void
take_double_quotation (OrderlyScanner *scanner)
{
  for (scanner->end++; *scanner->end != '\0' && *scanner->end != '"'; take_letter (scanner))
    if (*scanner->end == '\\' && scanner->end[1] != '\0'
        && strchr ("\"\\$`\n", scanner->end[1]) != NULL)
      scanner->end++;

  if (*scanner->end == '"')
    scanner->end++;
  else
    scanner->is_open = TRUE;
}

/* One without escapes, which ends at the mark at @close, or with the line if that is NULL. */
static void
take_quotation (OrderlyScanner *scanner, const char *close)
{
  const char *inside = g_utf8_next_char (scanner->end);
  const char *end = close != NULL ? close : inside + strlen (inside);

  g_string_append_len (scanner->word, inside, end - inside);
  scanner->end = close != NULL ? g_utf8_next_char (close) : end;
  scanner->is_open = close == NULL;
}

/* The same mark is an apostrophe, so only one that ends a word will do. */
static const char *
find_curly_single_close (const char *text)
{
  const char *mark = strstr (text, "’");

  while (mark != NULL && !ends_word (g_utf8_next_char (mark)))
    mark = strstr (g_utf8_next_char (mark), "’");
  return mark;
}

/* A curly quote that nothing closes is a letter. */
static void
take_curly_quotation (OrderlyScanner *scanner, const char *close)
{
  if (close != NULL || scanner->is_half_typed)
    take_quotation (scanner, close);
  else
    take_letter (scanner);
}

static void
take_word (OrderlyScanner *scanner)
{
  const char *value = find_value (scanner->start);
  gunichar first = g_utf8_get_char (value != NULL ? value : scanner->start);
  gboolean began_with_quote = first == '\'' || first == '"' || first == U'“';

  while (!ends_word (scanner->end))
    {
      const char *here = scanner->end;
      gunichar mark = g_utf8_get_char (here);

      if (mark == '\\')
        take_escape (scanner);
      else if (mark == '"')
        take_double_quotation (scanner);
      else if (mark == '\'' && began_with_quote)
        take_quotation (scanner, strchr (here + 1, '\''));
      else if (mark == U'“')
        take_curly_quotation (scanner, strstr (here, "”"));
      else if (mark == U'‘' && here == value)
        take_curly_quotation (scanner, find_curly_single_close (here));
      else
        take_letter (scanner);
    }
}

/* A backslash before a line break joins two lines, and is no word. */
static const char *
skip_spaces (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)) || (text[0] == '\\' && text[1] == '\n'))
    text = g_utf8_next_char (text);
  return text;
}

gboolean
orderly_scanner_next (OrderlyScanner *scanner)
{
  g_string_truncate (scanner->word, 0);
  scanner->start = scanner->end = skip_spaces (scanner->end);
  take_word (scanner);
  return scanner->end > scanner->start;
}
