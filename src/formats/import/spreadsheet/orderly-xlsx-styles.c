#include "orderly-xlsx-styles.h"

#include "orderly-xml.h"

#define SPACES_AN_INDENT 3

typedef struct
{
  GArray *styles;
  GHashTable *date_formats; /* the numbers of the workbook's own, as a set */
  gboolean is_in_styles;
} Reader;

/* Those of the West, with a time, and those of East Asia. */
static gboolean
is_standard_date (int format)
{
  return (format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31)
         || format == 36 || (format >= 50 && format <= 58);
}

/* It shows a day or a year, apart from its literal text and its settings such as [Red]. */
static gboolean
is_date_code (const char *code)
{
  for (const char *p = code; *p != '\0'; p += *p != '\0')
    if (*p == '"' || *p == '[')
      p += 1 + strcspn (p + 1, *p == '"' ? "\"" : "]");
    else if (strchr ("\\_*", *p) != NULL)
      p++;
    else if (strchr ("dDyY", *p) != NULL)
      return TRUE;
  return FALSE;
}

static void
add_format (Reader *reader, const OrderlyXmlTag *tag)
{
  g_autofree char *code = orderly_xml_tag_get (tag, "formatCode");

  if (code != NULL && is_date_code (code))
    g_hash_table_add (reader->date_formats,
                      GINT_TO_POINTER (orderly_xml_tag_get_number (tag, "numFmtId", 0)));
}

static void
add_style (Reader *reader, const OrderlyXmlTag *tag)
{
  int format = orderly_xml_tag_get_number (tag, "numFmtId", 0);
  OrderlyXlsxStyle style = {
    .is_date = is_standard_date (format)
               || g_hash_table_contains (reader->date_formats, GINT_TO_POINTER (format)),
  };

  g_array_append_val (reader->styles, style);
}

static gboolean
on_open (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;
  GArray *styles = reader->styles;

  if (g_str_equal (tag->name, "numFmt"))
    add_format (reader, tag);
  else if (g_str_equal (tag->name, "cellXfs"))
    reader->is_in_styles = TRUE;
  else if (reader->is_in_styles && g_str_equal (tag->name, "xf"))
    add_style (reader, tag);
  else if (reader->is_in_styles && styles->len > 0 && g_str_equal (tag->name, "alignment"))
    g_array_index (styles, OrderlyXlsxStyle, styles->len - 1).indent =
        SPACES_AN_INDENT * MIN (orderly_xml_tag_get_number (tag, "indent", 0), G_MAXUINT8);
  return TRUE;
}

static gboolean
on_close (void *data, const char *name, GError **error)
{
  Reader *reader = data;

  reader->is_in_styles &= !g_str_equal (name, "cellXfs");
  return TRUE;
}

/* Adds an OrderlyXlsxStyle to @styles for each style of cell. @xml is NULL if there are none. */
gboolean
orderly_xlsx_styles_read (GBytes *xml, const char *name, GArray *styles, GError **error)
{
  static const OrderlyXmlHandlers handlers = { on_open, on_close };
  g_autoptr (GHashTable) date_formats = g_hash_table_new (NULL, NULL);

  return xml == NULL
         || orderly_xml_stream (xml, name, &handlers, &(Reader){ styles, date_formats }, error);
}
