#include "orderly-ods-reader.h"

#include "orderly-error.h"
#include "orderly-xml.h"

#include <glib/gi18n.h>

#define MOST_SPACES 64
#define MOST_STYLED_COLUMNS 256
#define HIDDEN (-1)
#define LAST_PLACE (G_MAXINT / 2)

typedef struct
{
  GPtrArray *grids;
  OrderlyGridUse use;
  gboolean is_spreadsheet;
  GHashTable *indents; /* by the name of a style, in spaces; HIDDEN for that of a hidden sheet */
  char *style;         /* that is being defined, which is a key of those */

  OrderlyGrid *grid; /* NULL between sheets */
  GArray *margins;   /* of the columns, for cells with no style of their own */
  int row_margin;    /* likewise, or -1 */
  int row;
  int n_rows; /* that this one stands for */
  int column;
  int n_columns;

  GString *text;
  char *value; /* of a cell that is not text */
  gboolean is_date;
  int n_paragraphs; /* that are open */
  int n_asides;     /* likewise: comments and drawings */
} Reader;

static gboolean
is_cell (const char *name)
{
  return g_str_equal (name, "table-cell") || g_str_equal (name, "covered-table-cell");
}

static gboolean
is_aside (const char *name)
{
  static const char *const names[] = { "annotation", "frame",   "shapes", "custom-shape", "g",
                                       "rect",       "ellipse", "line",   "caption",      NULL };

  return g_strv_contains (names, name);
}

static int
find_indent (const Reader *reader, const OrderlyXmlTag *tag, const char *attribute, int otherwise)
{
  g_autofree char *style = orderly_xml_tag_get (tag, attribute);

  return style != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (reader->indents, style)) : otherwise;
}

static gboolean
open_table (Reader *reader, const OrderlyXmlTag *tag, GError **error)
{
  g_autofree char *name = orderly_xml_tag_get (tag, "name");

  reader->grid = orderly_grid_add_sheet (reader->grids, name, error);
  reader->row = 1;
  g_array_set_size (reader->margins, 0);
  if (reader->grid != NULL)
    reader->grid->is_hidden = find_indent (reader, tag, "style-name", 0) == HIDDEN;
  return reader->grid != NULL;
}

/* An indent is a margin, in any unit. A space is taken to be a millimetre wide. */
static void
read_style (Reader *reader, const OrderlyXmlTag *tag)
{
  g_autofree char *margin = orderly_xml_tag_get (tag, "margin-left");
  char *unit = NULL;
  double width = g_ascii_strtod (margin != NULL ? margin : "", &unit);

  if (g_str_equal (tag->name, "style"))
    {
      int inherited = find_indent (reader, tag, "parent-style-name", 0);

      reader->style = orderly_xml_tag_get (tag, "name");
      if (reader->style != NULL)
        g_hash_table_replace (reader->indents, reader->style, GINT_TO_POINTER (inherited));
    }
  else if (reader->style != NULL && g_str_equal (tag->name, "table-properties")
           && orderly_xml_tag_has (tag, "display", "false"))
    g_hash_table_insert (reader->indents, g_strdup (reader->style), GINT_TO_POINTER (HIDDEN));
  else if (g_str_equal (tag->name, "paragraph-properties") && reader->style != NULL && width > 0)
    {
      width *= g_str_equal (unit, "in")   ? 25.4
               : g_str_equal (unit, "cm") ? 10
               : g_str_equal (unit, "pt") ? 25.4 / 72
                                          : 1;
      g_hash_table_insert (reader->indents, g_strdup (reader->style),
                           GINT_TO_POINTER ((int)MIN (width, G_MAXUINT8)));
    }
}

static void
open_column (Reader *reader, const OrderlyXmlTag *tag)
{
  int margin = find_indent (reader, tag, "default-cell-style-name", 0);

  for (int n = orderly_xml_tag_get_number (tag, "number-columns-repeated", 1);
       n > 0 && reader->margins->len < MOST_STYLED_COLUMNS; n--)
    g_array_append_val (reader->margins, margin);
}

static void
open_row (Reader *reader, const OrderlyXmlTag *tag)
{
  reader->n_rows = orderly_xml_tag_get_number (tag, "number-rows-repeated", 1);
  reader->column = 0;
  reader->row_margin = find_indent (reader, tag, "default-cell-style-name", -1);
  reader->grid->is_row_hidden = orderly_xml_tag_has (tag, "visibility", "collapse")
                                || orderly_xml_tag_has (tag, "visibility", "filter");
}

static void
open_cell (Reader *reader, const OrderlyXmlTag *tag)
{
  int n_spanned = orderly_xml_tag_get_number (tag, "number-rows-spanned", 1);
  OrderlyMerge merge = { reader->column, reader->row, reader->row + n_spanned - 1 };
  int margin = reader->row_margin;

  if (margin < 0 && (guint)reader->column < reader->margins->len)
    margin = g_array_index (reader->margins, int, reader->column);
  margin = find_indent (reader, tag, "style-name", margin);
  reader->grid->margin = MAX (0, margin);
  reader->n_columns = orderly_xml_tag_get_number (tag, "number-columns-repeated", 1);

  g_free (reader->value);
  reader->value = orderly_xml_tag_get (tag, "date-value");
  reader->is_date = reader->value != NULL;
  if (reader->value == NULL)
    reader->value = orderly_xml_tag_get (tag, "value");
  g_string_truncate (reader->text, 0);
  if (n_spanned > 1)
    g_array_append_val (reader->grid->merges, merge);
}

/* A number is as it was saved, unless it is shown with words, as in “1.5 km”. */
static const char *
get_cell_text (const Reader *reader)
{
  const char *shown = reader->text->str;

  return reader->value != NULL
                 && (reader->is_date
                     || shown[strspn (shown, "0123456789.,+-E%  \u00a0\u202f")] == '\0')
             ? reader->value
             : shown;
}

static void
add_text (void *data, const char *text, int length)
{
  Reader *reader = data;

  if (reader->n_paragraphs > 0 && reader->n_asides == 0)
    g_string_append_len (reader->text, text, length);
}

static void
open_in_cell (Reader *reader, const OrderlyXmlTag *tag)
{
  if (g_str_equal (tag->name, "p"))
    {
      reader->n_paragraphs++;
      add_text (reader, "\n", reader->text->len > 0);
    }
  else if (g_str_equal (tag->name, "line-break"))
    add_text (reader, "\n", 1);
  else if (g_str_equal (tag->name, "s") || g_str_equal (tag->name, "tab"))
    {
      int n_spaces = orderly_xml_tag_get_number (tag, "c", 1);

      /* Only an indent needs them all. */
      for (int i = 0; i < MIN (n_spaces, reader->text->len < MOST_SPACES ? MOST_SPACES : 1); i++)
        add_text (reader, " ", 1);
    }
}

static gboolean
on_open (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;

  reader->is_spreadsheet |= g_str_equal (tag->name, "spreadsheet");
  if (!reader->is_spreadsheet)
    read_style (reader, tag);
  if (reader->grid == NULL)
    return !reader->is_spreadsheet || !g_str_equal (tag->name, "table")
           || open_table (reader, tag, error);

  if (is_aside (tag->name) || reader->n_asides > 0)
    reader->n_asides += is_aside (tag->name);
  else if (g_str_equal (tag->name, "table-column"))
    open_column (reader, tag);
  else if (g_str_equal (tag->name, "table-row-group"))
    reader->grid->group++;
  else if (g_str_equal (tag->name, "table-row"))
    open_row (reader, tag);
  else if (is_cell (tag->name))
    open_cell (reader, tag);
  else
    open_in_cell (reader, tag);
  return TRUE;
}

/* Empty cells and rows are repeated to the edge of the sheet, and cost nothing. */
static gboolean
close_cell (Reader *reader, GError **error)
{
  guint n_before = reader->grid->cells->len;

  for (gint64 i = 0; i < (gint64)reader->n_rows * reader->n_columns
                     && (i == 0 || reader->grid->cells->len > n_before);
       i++)
    if (!orderly_grid_put (reader->grid, &reader->use, reader->row + (int)(i / reader->n_columns),
                           reader->column + (int)(i % reader->n_columns), get_cell_text (reader),
                           error))
      return FALSE;
  reader->column = MIN (reader->column + reader->n_columns, LAST_PLACE);
  return TRUE;
}

static gboolean
on_close (void *data, const char *name, GError **error)
{
  Reader *reader = data;

  if (reader->grid == NULL || reader->n_asides > 0)
    {
      reader->n_asides -= reader->n_asides > 0 && is_aside (name);
      return TRUE;
    }
  if (is_cell (name))
    return close_cell (reader, error);
  if (g_str_equal (name, "table-row"))
    reader->row = MIN (reader->row + reader->n_rows, LAST_PLACE);
  if (g_str_equal (name, "table"))
    return orderly_grid_finish (g_steal_pointer (&reader->grid), &reader->use, error);

  reader->n_paragraphs -= g_str_equal (name, "p");
  reader->grid->group -= g_str_equal (name, "table-row-group");
  return TRUE;
}

/* @content is the archive's content.xml, or a flat file, which has no @styles. Adds an OrderlyGrid
 * for each sheet. */
gboolean
orderly_ods_read (GBytes *content, GBytes *styles, GPtrArray *grids, GError **error)
{
  static const OrderlyXmlHandlers handlers = { on_open, on_close, add_text };
  g_autoptr (GArray) margins = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) indents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { grids, .indents = indents, .margins = margins, .text = text };
  gboolean is_read =
      (styles == NULL || orderly_xml_stream (styles, "styles.xml", &handlers, &reader, error))
      && orderly_xml_stream (content, "content.xml", &handlers, &reader, error);

  g_free (reader.value);
  return is_read
         && (reader.is_spreadsheet
             || orderly_reject (
                 error, _ ("This document is not a spreadsheet. Copy its text and import that")));
}
