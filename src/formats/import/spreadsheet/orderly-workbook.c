#include "orderly-workbook.h"

#include "orderly-column-guess.h"
#include "orderly-decode.h"
#include "orderly-edit.h"
#include "orderly-outline-reader.h"

#include <glib/gi18n.h>

#define INDENT_A_COLUMN 4
#define MOST_OUTLINE_COLUMNS 100

static gboolean
is_count (const char *text)
{
  return text[strspn (text, "0123456789")] == '\0';
}

/* With no header, a sheet whose rows each hold one name, and perhaps a count, is an outline. */
static gboolean
is_outline (const OrderlyGrid *grid)
{
  for (const OrderlyRow *row = grid->rows; row < grid->rows + grid->n_rows; row++)
    if (row->n_cells > 2
        || (row->n_cells == 2 && is_count (row->cells[0].text) == is_count (row->cells[1].text)))
      return FALSE;
  return grid->n_columns <= MOST_OUTLINE_COLUMNS && orderly_headers_find_row (grid, NULL) < 0;
}

static gboolean
read_grid_as_outline (const OrderlyGrid *grid, OrderlyDraft *draft, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int line = 1;

  for (const OrderlyRow *row = grid->rows; row < grid->rows + grid->n_rows; row++)
    {
      const OrderlyCell *name = &row->cells[row->n_cells == 2 && is_count (row->cells[0].text)];
      g_autofree char *words = g_strdelimit (g_strdup (name->text), "\n", ' ');

      for (; line < MIN (row->number, ORDERLY_MOST_THINGS); line++)
        g_string_append_c (text, '\n');

      g_string_append_printf (
          text, "%*s%s", INDENT_A_COLUMN * name->column + name->indent + name->margin, "", words);
      if (row->n_cells == 2)
        g_string_append_printf (
            text, strlen (row->cells[name == row->cells].text) < 3 ? "\tx%s" : "\t(%s)",
            row->cells[name == row->cells].text);
      g_string_append_c (text, '\n');
      line++;
      if (!orderly_decode_check_size (text->len, error))
        return orderly_draft_locate (draft, 0, error);
    }
  draft->grid = grid;
  return orderly_outline_read (text->str, draft, error);
}

static gboolean
has_header (const OrderlyGrid *grid)
{
  return !grid->is_hidden && orderly_headers_find_row (grid, NULL) >= 0;
}

/* Where some sheets have a header that is known, the others are taken for notes or charts. */
static void
drop_unused (GPtrArray *grids, OrderlyDraft *draft)
{
  gboolean needs_header = FALSE;

  for (guint i = 0; i < grids->len; i++)
    needs_header |= has_header (grids->pdata[i]);
  for (guint i = 0; i < grids->len;)
    {
      const OrderlyGrid *grid = grids->pdata[i];
      gboolean is_unwanted = grid->is_hidden || (needs_header && !has_header (grid));

      if (is_unwanted && grid->n_rows > 0)
        orderly_draft_doubt (
            draft, _ ("These sheets were left out, being hidden or having no known header"), 0,
            grid->name);
      if (is_unwanted || grid->n_rows == 0)
        g_ptr_array_remove_index (grids, i);
      else
        i++;
    }
}

gboolean
orderly_workbook_sort (OrderlySource *source, GError **error)
{
  drop_unused (source->grids, source->draft);
  for (guint i = 0; i < source->grids->len; i++)
    {
      const OrderlyGrid *grid = source->grids->pdata[i];
      g_autofree char *name =
          source->grids->len > 1
              ? g_strdup_printf (_ ("%s, sheet “%s”"), source->draft->name, grid->name)
              : g_strdup (source->draft->name);

      if (!is_outline (grid))
        {
          g_ptr_array_add (source->tables, orderly_columns_new (grid, name));
          continue;
        }
      g_ptr_array_add (source->lists, orderly_draft_new (name));
      if (!read_grid_as_outline (grid, source->lists->pdata[source->lists->len - 1], error))
        return FALSE;
    }
  return TRUE;
}
