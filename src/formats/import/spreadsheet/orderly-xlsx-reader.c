#include "orderly-xlsx-reader.h"

#include "orderly-draft.h"
#include "orderly-error.h"
#include "orderly-xlsx-styles.h"
#include "orderly-xml.h"

#include <glib/gi18n.h>

#define WORKBOOK "xl/workbook.xml"
#define STYLES "xl/styles.xml"

/* The last day of 9999. */
#define LAST_DAY 2958465

typedef struct
{
  GHashTable *members;
  GHashTable *targets; /* from a relationship's id to a member's path */
  GPtrArray *paths;    /* of each grid's member */
  GPtrArray *grids;
  GPtrArray *shared;
  GArray *styles;
  gboolean counts_from_1904;
  OrderlyGridUse use;

  GString *text;
  gboolean is_in_text;
  gboolean is_in_phonetics;

  OrderlyGrid *grid;
  GArray *merges;
  int row;
  int column;
  char *type; /* of the cell */
  OrderlyXlsxStyle style;
  GString *formula;
  gboolean is_in_formula;
} Reader;

static void
clear_reader (Reader *reader)
{
  g_hash_table_unref (reader->targets);
  g_ptr_array_unref (reader->paths);
  g_ptr_array_unref (reader->shared);
  g_string_free (reader->text, TRUE);
  g_array_unref (reader->merges);
  g_array_unref (reader->styles);
  g_string_free (reader->formula, TRUE);
  g_free (reader->type);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

static gboolean
open_relationship (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;
  g_autofree char *id = orderly_xml_tag_get (tag, "Id");
  g_autofree char *target = orderly_xml_tag_get (tag, "Target");

  if (id != NULL && target != NULL)
    {
      g_autofree char *path = g_canonicalize_filename (target, "/xl");

      g_hash_table_insert (reader->targets, g_steal_pointer (&id), g_ascii_strdown (path + 1, -1));
    }
  return TRUE;
}

static gboolean
open_sheet (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;
  g_autofree char *name = orderly_xml_tag_get (tag, "name");
  g_autofree char *id = orderly_xml_tag_get (tag, "id");
  const char *path = id != NULL ? g_hash_table_lookup (reader->targets, id) : NULL;
  OrderlyGrid *grid = NULL;

  reader->counts_from_1904 |=
      orderly_xml_tag_has (tag, "date1904", "1") || orderly_xml_tag_has (tag, "date1904", "true");
  if (!g_str_equal (tag->name, "sheet"))
    return TRUE;
  grid = orderly_grid_add_sheet (reader->grids, name, error);
  if (grid == NULL)
    return FALSE;

  grid->is_hidden = orderly_xml_tag_has (tag, "state", "hidden")
                    || orderly_xml_tag_has (tag, "state", "veryHidden");
  g_ptr_array_add (reader->paths, path != NULL ? g_strdup (path)
                                               : g_strdup_printf ("xl/worksheets/sheet%u.xml",
                                                                  reader->grids->len));
  return TRUE;
}

/* A string is the text of its runs, without the reading aids of Japanese. */
static void
follow_text (Reader *reader, const char *name, gboolean is_opening)
{
  if (g_str_equal (name, "rPh"))
    reader->is_in_phonetics = is_opening;
  reader->is_in_formula = is_opening && g_str_equal (name, "f");
  reader->is_in_text = is_opening && !reader->is_in_phonetics
                       && (g_str_equal (name, "t") || g_str_equal (name, "v"));
}

static void
add_text (void *data, const char *text, int length)
{
  Reader *reader = data;

  if (reader->is_in_text)
    g_string_append_len (reader->text, text, length);
  else if (reader->is_in_formula)
    g_string_append_len (reader->formula, text, length);
}

/* Excel writes what XML cannot hold as _x000D_. */
static const char *
unescape (GString *text)
{
  char *to = text->str;

  for (const char *from = text->str; *from != '\0';)
    if (from[0] == '_' && from[1] == 'x' && strspn (from + 2, "0123456789ABCDEFabcdef") == 4
        && from[6] == '_')
      {
        to += g_unichar_to_utf8 (MAX (1, g_ascii_strtoull (from + 2, NULL, 16)), to);
        from += 7;
      }
    else
      *to++ = *from++;
  return g_string_truncate (text, (gsize)(to - text->str))->str;
}

static gboolean
open_string (void *data, const OrderlyXmlTag *tag, GError **error)
{
  follow_text (data, tag->name, TRUE);
  return orderly_draft_may_go_on (error);
}

static gboolean
close_string (void *data, const char *name, GError **error)
{
  Reader *reader = data;

  follow_text (reader, name, FALSE);
  if (!g_str_equal (name, "si"))
    return TRUE;
  g_ptr_array_add (reader->shared, g_strdup (unescape (reader->text)));
  g_string_truncate (reader->text, 0);
  return reader->shared->len <= ORDERLY_MOST_CELLS
         || orderly_reject (error, _ ("It has more than the limit of %d cells"),
                            ORDERLY_MOST_CELLS);
}

/* Reads “B12”, and gives what follows it. */
static const char *
read_reference (const char *text, int *column, int *row)
{
  char *end = NULL;
  guint64 number = 0;
  int letters = 0;

  for (; g_ascii_isalpha (*text); text++)
    letters = MIN (ORDERLY_MOST_GRID_COLUMNS + 1, 26 * letters + g_ascii_toupper (*text) - 'A' + 1);
  number = g_ascii_strtoull (text, &end, 10);
  *column = MAX (0, letters - 1);
  *row = (int)CLAMP (number, 1, G_MAXINT / 2);
  return end;
}

static void
open_cell (Reader *reader, const OrderlyXmlTag *tag)
{
  g_autofree char *reference = orderly_xml_tag_get (tag, "r");
  guint style = (guint)orderly_xml_tag_get_number (tag, "s", 0);

  reader->column++;
  if (reference != NULL)
    read_reference (reference, &reader->column, &reader->row);
  g_free (reader->type);
  reader->type = orderly_xml_tag_get (tag, "t");
  reader->style = style < reader->styles->len
                      ? g_array_index (reader->styles, OrderlyXlsxStyle, style)
                      : (OrderlyXlsxStyle){ 0 };
  g_string_assign (reader->formula, "=");
  g_string_truncate (reader->text, 0);
}

static void
add_merge (Reader *reader, const OrderlyXmlTag *tag)
{
  g_autofree char *range = orderly_xml_tag_get (tag, "ref");
  OrderlyMerge merge = { 0 };
  const char *rest = range != NULL ? read_reference (range, &merge.column, &merge.first_row) : "";
  int last_column = 0;

  if (*rest != ':')
    return;
  read_reference (rest + 1, &last_column, &merge.last_row);
  g_array_append_val (reader->merges, merge);
}

static gboolean
open_in_sheet (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;

  follow_text (reader, tag->name, TRUE);
  if (g_str_equal (tag->name, "c"))
    open_cell (reader, tag);
  else if (g_str_equal (tag->name, "row"))
    {
      reader->row = orderly_xml_tag_get_number (tag, "r", reader->row + 1);
      reader->column = -1;
    }
  else if (g_str_equal (tag->name, "mergeCell"))
    add_merge (reader, tag);
  return TRUE;
}

static gboolean
put_cell (Reader *reader, const char *text, GError **error)
{
  int column = MAX (0, reader->column);

  if (!orderly_grid_put (reader->grid, &reader->use, reader->row, column, text, error))
    return FALSE;
  orderly_grid_indent (reader->grid, reader->row, column, reader->style.indent);
  return TRUE;
}

/* A date is saved as a count of days, and is given as 1944-06-06. Excel takes 1900 for a leap year,
 * which matters only before March of that year. */
static const char *
format_number (const Reader *reader, const char *text, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  double number = g_ascii_strtod (text, NULL);
  GDate date;

  if (!reader->style.is_date || !(number >= 1 && number <= LAST_DAY))
    return strpbrk (text, ".eE") != NULL
               ? g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", number)
               : text;

  g_date_clear (&date, 1);
  if (reader->counts_from_1904)
    g_date_set_dmy (&date, 1, G_DATE_JANUARY, 1904);
  else
    g_date_set_dmy (&date, 30, G_DATE_DECEMBER, 1899);
  g_date_add_days (&date, (guint)number);
  g_snprintf (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%04d-%02d-%02d", g_date_get_year (&date),
              g_date_get_month (&date), g_date_get_day (&date));
  return buffer;
}

static gboolean
close_in_sheet (void *data, const char *name, GError **error)
{
  Reader *reader = data;
  const char *text = NULL;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  follow_text (reader, name, FALSE);
  if (!g_str_equal (name, "c"))
    return TRUE;

  /* A program that does not calculate saves no value, and the cell must not pass for empty. */
  if (reader->text->len == 0)
    return reader->formula->len <= 1 || g_strcmp0 (reader->type, "str") == 0
           || put_cell (reader, reader->formula->str, error);

  text = unescape (reader->text);
  if (g_strcmp0 (reader->type, "s") == 0)
    {
      guint64 index = g_ascii_strtoull (text, NULL, 10);

      if (index >= reader->shared->len)
        return orderly_reject (
            error, _ ("The workbook is damaged: the text of a cell in row %d is missing"),
            reader->row);
      text = reader->shared->pdata[index];
    }
  else if (g_strcmp0 (reader->type, "b") == 0)
    text = *text == '0' ? "FALSE" : "TRUE";
  else if (reader->type == NULL || g_str_equal (reader->type, "n"))
    text = format_number (reader, text, number);
  return put_cell (reader, text, error);
}

/* Each member is read once, however many sheets claim it. */
static gboolean
read_member (Reader *reader, const char *path, OrderlyXmlHandlers handlers, GError **error)
{
  GBytes *bytes = g_hash_table_lookup (reader->members, path);
  gboolean is_read = bytes == NULL || orderly_xml_stream (bytes, path, &handlers, reader, error);

  g_hash_table_remove (reader->members, path);
  return is_read;
}

gboolean
orderly_xlsx_is_one (GHashTable *members)
{
  return g_hash_table_contains (members, WORKBOOK);
}

/* Adds an OrderlyGrid to the empty @grids for each sheet, and uses up @members. */
gboolean
orderly_xlsx_read (GHashTable *members, GPtrArray *grids, GError **error)
{
  g_auto (Reader) reader = {
    members,
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    g_ptr_array_new_with_free_func (g_free),
    grids,
    g_ptr_array_new_with_free_func (g_free),
    .styles = g_array_new (FALSE, FALSE, sizeof (OrderlyXlsxStyle)),
    .formula = g_string_new (NULL),
    .text = g_string_new (NULL),
    .merges = g_array_new (FALSE, FALSE, sizeof (OrderlyMerge)),
  };

  if (!read_member (&reader, "xl/_rels/workbook.xml.rels",
                    (OrderlyXmlHandlers){ open_relationship }, error)
      || !read_member (&reader, WORKBOOK, (OrderlyXmlHandlers){ open_sheet }, error)
      || !orderly_xlsx_styles_read (g_hash_table_lookup (members, STYLES), STYLES, reader.styles,
                                    error)
      || !read_member (&reader, "xl/sharedstrings.xml",
                       (OrderlyXmlHandlers){ open_string, close_string, add_text }, error))
    return FALSE;

  for (guint i = 0; i < grids->len; i++)
    {
      reader.grid = grids->pdata[i];
      reader.row = 0;
      g_array_set_size (reader.merges, 0);
      if (!g_hash_table_contains (members, reader.paths->pdata[i]))
        return orderly_reject (error, _ ("The workbook is damaged: the sheet “%s” is missing"),
                               reader.grid->name);
      if (!read_member (&reader, reader.paths->pdata[i],
                        (OrderlyXmlHandlers){ open_in_sheet, close_in_sheet, add_text }, error)
          || !orderly_grid_finish (reader.grid, &reader.use, reader.merges, error))
        return FALSE;
    }
  return TRUE;
}
