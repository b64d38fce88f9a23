#include "orderly-decode.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

#define SAMPLE_SIZE 512

gboolean
orderly_decode_reject_size (GError **error)
{
  return orderly_reject (error, _ ("It holds more than the limit of %d MB"),
                         ORDERLY_MOST_MEGABYTES);
}

/* By its byte-order mark, or else by where the zero bytes of Latin letters fall. */
static const char *
find_wide_encoding (const char *data, gsize size)
{
  gsize n_pairs = MIN (size, SAMPLE_SIZE) / 2;
  gsize zeros[2] = { 0 };

  if (size >= 4 && memcmp (data, "\xff\xfe\0\0", 4) == 0)
    return "UTF-32LE";
  if (size >= 4 && memcmp (data, "\0\0\xfe\xff", 4) == 0)
    return "UTF-32BE";
  if (size >= 2 && memcmp (data, "\xff\xfe", 2) == 0)
    return "UTF-16LE";
  if (size >= 2 && memcmp (data, "\xfe\xff", 2) == 0)
    return "UTF-16BE";
  if (size >= 4 && data[1] == '\0' && data[2] == '\0' && (data[0] == '\0') != (data[3] == '\0'))
    return data[0] != '\0' ? "UTF-32LE" : "UTF-32BE";

  for (gsize i = 0; i < 2 * n_pairs; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) <= n_pairs / 2 || MIN (zeros[0], zeros[1]) > n_pairs / 8)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static gunichar
from_windows_1252 (guchar byte)
{
  static const gunichar2 unlike_latin_1[] = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

  return byte >= 0x80 && byte < 0xa0 ? unlike_latin_1[byte - 0x80] : byte;
}

/* What is valid UTF-8 stays so, since a file that two programs have edited may have both. */
static char *
mend (const char *data, gsize size)
{
  GString *text = g_string_sized_new (size);
  const char *end = data + size;

  while (data < end)
    {
      const char *bad = NULL;

      g_utf8_validate_len (data, (gsize)(end - data), &bad);
      g_string_append_len (text, data, bad - data);
      if (bad == end)
        break;
      g_string_append_unichar (text, from_windows_1252 ((guchar)*bad));
      data = bad + 1;
    }
  return g_string_free (text, FALSE);
}

static char *
tidy_lines (char *text)
{
  const char *from = text;
  char *to = text;

  while (g_str_has_prefix (from, "\xef\xbb\xbf"))
    from += 3;
  if (from == text && strchr (text, '\r') == NULL)
    return text;
  for (; *from != '\0'; from++)
    if (*from != '\r')
      *to++ = *from;
    else if (from[1] != '\n' && (from[1] != '\r' || from[2] != '\n'))
      *to++ = '\n';
  *to = '\0';
  return text;
}

/* Gives UTF-8 with no byte-order mark, whose lines end with a line feed alone. */
char *
orderly_decode (GBytes *bytes, OrderlyImportNotes *notes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *encoding = find_wide_encoding (data, size);
  g_autofree char *converted = NULL;

  if (encoding != NULL)
    data = converted = g_convert (data, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
  while (data != NULL && size > 0 && data[size - 1] == '\0')
    size--;
  if (data == NULL || memchr (data, '\0', size) != NULL)
    {
      g_set_error_literal (
          error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
          _ ("This is not text, a spreadsheet or a roster, or else it is damaged"));
      return NULL;
    }

  if (g_utf8_validate_len (data, size, NULL))
    return tidy_lines (g_strndup (data, size));
  orderly_import_notes_add (notes, _ ("The text is not UTF-8, so it was read as Windows-1252"),
                            NULL);
  return tidy_lines (mend (data, size));
}

/* Takes out the codes that colour text on a terminal, which a program's saved output may keep. */
void
orderly_decode_drop_colours (char *text)
{
  char *to = strchr (text, '\033');
  const char *from = to;

  if (to == NULL)
    return;

  while (*from != '\0')
    {
      const char *last =
          from[0] == '\033' && from[1] == '[' ? from + 2 + strspn (from + 2, "0123456789;:") : NULL;

      if (last != NULL && (*last == 'm' || *last == 'K'))
        from = last + 1;
      else
        *to++ = *from++;
    }
  *to = '\0';
}

static gboolean
is_invisible (gunichar c)
{
  return c == 0xad || c == 0x200b || c == 0x200e || c == 0x200f || c == 0x2060 || c == 0xfeff
         || c == 0xfffe || c == 0xffff;
}

/* Whether @text is so plain that cleaning and squeezing would leave it as it is. It may also give
 * FALSE for text that they would. */
gboolean
orderly_decode_is_plain (const char *text)
{
  for (const guchar *p = (const guchar *)text; *p != '\0'; p++)
    if (*p < ' ' || *p > '~' || (*p == ' ' && (p[1] == ' ' || p[1] == '\0')))
      return FALSE;
  return *text != ' ' && *text != '\0';
}

/* Makes any text fit to be stored: trimmed, with nothing invisible and no control characters but
 * its line breaks. */
char *
orderly_decode_clean (const char *text, gssize length)
{
  char *clean = g_utf8_make_valid (text, length);
  char *to = clean;
  const char *next = NULL;

  for (const char *from = clean; *from != '\0'; from = next)
    {
      gunichar c = (guchar)*from < 0x80 ? (guchar)*from : g_utf8_get_char (from);

      next = g_utf8_next_char (from);
      if (c == '\n' || (c >= ' ' && c < 0x7f))
        *to++ = (char)c;
      else if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
        *to++ = ' ';
      else if (!is_invisible (c))
        to += g_unichar_to_utf8 (c, to);
    }
  *to = '\0';
  return g_strstrip (clean);
}
