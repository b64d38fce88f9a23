#include "orderly-xlsx-styles.h"

#include "orderly-xml.h"

#define SPACES_AN_INDENT 3
#define LONGEST_FORMAT 255
#define MINUTES_A_DAY 1440

#define LAST_DAY 2900000

typedef struct
{
  GArray *styles;
  GStringChunk *strings;
  GHashTable *formats; /* the workbook's own codes, by their numbers */
  gboolean is_in_styles;
} Reader;

/* As much of a standard format as matters: the dates of the West and of East Asia, and times. */
static const char *
get_standard_format (int id)
{
  if ((id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36
      || (id >= 50 && id <= 58))
    return "d";
  return (id >= 18 && id <= 21) || (id >= 45 && id <= 47) ? "h" : NULL;
}

static gboolean
on_open (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;
  GArray *styles = reader->styles;
  int id = orderly_xml_tag_get_number (tag, "numFmtId", 0);
  g_autofree char *code = orderly_xml_tag_get (tag, "formatCode");
  const char *own = g_hash_table_lookup (reader->formats, GINT_TO_POINTER (id));
  OrderlyXlsxStyle style = { 0, own != NULL ? own : get_standard_format (id) };

  if (code != NULL && own == NULL && strlen (code) <= LONGEST_FORMAT)
    g_hash_table_insert (reader->formats, GINT_TO_POINTER (id),
                         g_string_chunk_insert (reader->strings, code));
  else if (g_str_equal (tag->name, "cellXfs") || g_str_equal (tag->name, "dxfs"))
    reader->is_in_styles = *tag->name == 'c';
  else if (reader->is_in_styles && g_str_equal (tag->name, "xf"))
    g_array_append_val (styles, style);
  else if (reader->is_in_styles && styles->len > 0 && g_str_equal (tag->name, "alignment"))
    g_array_index (styles, OrderlyXlsxStyle, styles->len - 1).indent =
        SPACES_AN_INDENT * MIN (orderly_xml_tag_get_number (tag, "indent", 0), G_MAXUINT8);
  return TRUE;
}

gboolean
orderly_xlsx_styles_read (GBytes *xml, const char *name, GArray *styles, GStringChunk *strings,
                          GError **error)
{
  g_autoptr (GHashTable) formats = g_hash_table_new (NULL, NULL);

  return xml == NULL
         || orderly_xml_stream (xml, name, &(OrderlyXmlHandlers){ on_open },
                                &(Reader){ styles, strings, formats }, error);
}

/* A date is saved as a count of days. Excel takes 1900 for a leap year, which matters only before
 * March of that year. */
static char *
format_date (double days, gboolean counts_from_1904)
{
  g_autoptr (GDateTime) start = counts_from_1904 ? g_date_time_new_utc (1904, 1, 1, 0, 0, 0)
                                                 : g_date_time_new_utc (1899, 12, 30, 0, 0, 0);
  g_autoptr (GDateTime) date = g_date_time_add_days (start, (int)days);

  return g_date_time_format (date, "%F");
}

/* Parts the first section of @format into its @words and its @marks, and gives the place of the
 * number among the words. Settings such as [Red] are neither. */
static gssize
split_format (const char *format, GString *words, GString *marks)
{
  gssize place = 0;

  for (const char *p = format; *p != '\0' && *p != ';'; p += *p != '\0')
    {
      gsize length = *p == '"' || *p == '[' ? strcspn (p + 1, *p == '"' ? "\"" : "]") : 0;

      if (*p == '"')
        g_string_append_len (words, p + 1, (gssize)length);
      if (*p == '"' || *p == '[')
        p += 1 + length;
      else if (*p == '_' || *p == '*')
        p++;
      else if (*p == '\\' || strchr (" -/()'", *p) != NULL || (guchar)*p >= 0x80)
        g_string_append_c (words, *p == '\\' ? *++p : *p);
      else
        {
          place = marks->len == 0 ? (gssize)words->len : place;
          g_string_append_c (marks, g_ascii_tolower (*p));
        }
    }
  return place;
}

char *
orderly_xlsx_format_number (const char *saved, const char *format, gboolean counts_from_1904)
{
  double number = g_ascii_strtod (saved, NULL);
  gboolean is_in_calendar = number >= 0 && number <= LAST_DAY;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GString) marks = g_string_new (NULL);
  gssize place = split_format (format != NULL ? format : "", words, marks);
  gint64 minutes = is_in_calendar ? (gint64)(number * MINUTES_A_DAY + 0.5) : 0;

  if (is_in_calendar && strpbrk (marks->str, "dy") != NULL)
    return format_date (number, counts_from_1904);
  if (is_in_calendar && strpbrk (marks->str, "hs:") != NULL)
    return g_strdup_printf ("%d:%02d", (int)(minutes / 60), (int)(minutes % 60));
  /* The stroke of a fraction is no word. */
  if (strchr (marks->str, '?') != NULL)
    g_string_truncate (words, (gsize)(place = 0));
  g_string_insert (words, place,
                   strpbrk (saved, ".eE") != NULL
                       ? g_ascii_formatd (digits, sizeof digits, "%.15g", number)
                       : saved);
  return g_strdup (words->str);
}
