#include "orderly-decode.h"

#include "orderly-error.h"

#include <glib/gi18n.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#define SAMPLE_SIZE 65536
#define INVISIBLE "\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff"

/* Of a hundred. A few accents tell ICU little, and it may then name any encoding. */
#define LEAST_CONFIDENCE 35
#define USUAL_ENCODING "windows-1252"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UConverter, ucnv_close)

gboolean
orderly_decode_check_size (gsize size, GError **error)
{
  return size <= ORDERLY_MOST_BYTES
         || orderly_reject (error, _ ("It holds more than the limit of %d MB"),
                            ORDERLY_MOST_MEGABYTES);
}

/* The name lasts for ever. Editors save XML as UTF-8 or UTF-16 and leave its declaration as it was,
 * so only a declaration of something else is believed. */
const char *
orderly_decode_detect (GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *head = g_strndup (data, MIN (size, SAMPLE_SIZE));
  g_auto (GStrv) declared =
      g_regex_split_simple ("^<\\?xml [^>]*encoding *= *['\"](?!utf)([a-z0-9_.-]+)", head,
                            G_REGEX_RAW | G_REGEX_CASELESS, 0);
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UCharsetDetector) detector = NULL;
  const UCharsetMatch *match = NULL;

  if (g_utf8_validate_len (data, size, NULL))
    return "UTF-8";
  if (g_strv_length (declared) > 1)
    return g_intern_string (declared[1]);

  detector = ucsdet_open (&status);
  ucsdet_setText (detector, data, (int)MIN (size, SAMPLE_SIZE), &status);
  match = ucsdet_detect (detector, &status);
  if (match == NULL || ucsdet_getConfidence (match, &status) < LEAST_CONFIDENCE
      || g_str_equal (ucsdet_getName (match, &status), "ISO-8859-1"))
    return USUAL_ENCODING;
  return g_intern_string (ucsdet_getName (match, &status));
}

static char *
tidy_lines (char *text)
{
  const char *from = text;
  char *to = text;

  while (g_str_has_prefix (from, "\xef\xbb\xbf"))
    from += 3;
  for (; *from != '\0'; from++)
    if (*from != '\r')
      *to++ = *from;
    else if (from[1] != '\n' && (from[1] != '\r' || from[2] != '\n'))
      *to++ = '\n';
  *to = '\0';
  return text;
}

char *
orderly_decode (GBytes *bytes, const char *encoding, GError **error)
{
  int size = (int)MIN (g_bytes_get_size (bytes), ORDERLY_MOST_BYTES + 1);
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UConverter) converter = ucnv_open (encoding, &status);
  g_autofree char *text = g_malloc (4 * (gsize)size + 1);
  const char *data = g_bytes_get_data (bytes, NULL);
  int length = 0;

  if (!orderly_decode_check_size ((gsize)size, error)
      || !(converter != NULL
           || orderly_reject (error, _ ("“%s” is not an encoding, such as utf-8 or windows-1250"),
                              encoding)))
    return NULL;
  ucnv_setToUCallBack (converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
  length = ucnv_toAlgorithmic (UCNV_UTF8, converter, text, 4 * size + 1, data != NULL ? data : "",
                               size, &status);
  while (U_SUCCESS (status) && length > 0 && text[length - 1] == '\0')
    length--;
  if (U_SUCCESS (status) && memchr (text, '\0', (gsize)length) == NULL)
    return tidy_lines (g_strndup (text, (gsize)length));

  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("This is not text in %s, a spreadsheet or a roster, or else it is damaged"),
               encoding);
  return NULL;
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
      else if (g_utf8_strchr (INVISIBLE, -1, c) == NULL)
        to += g_unichar_to_utf8 (c, to);
    }
  *to = '\0';
  return g_strstrip (clean);
}
