#include "orderly-grid.h"

#include "orderly-decode.h"
#include "orderly-draft.h"
#include "orderly-error.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_SHEETS 1000
#define LONGEST_CELL 32767
#define DEEPEST_INDENT 500
#define SPACES_A_GROUP 4

OrderlyGrid *
orderly_grid_new (const char *name)
{
  OrderlyGrid *grid = g_new0 (OrderlyGrid, 1);

  grid->name = name != NULL ? orderly_decode_clean (name, -1) : NULL;
  grid->cells = g_array_new (FALSE, FALSE, sizeof (OrderlyCell));
  grid->merges = g_array_new (FALSE, FALSE, sizeof (OrderlyMerge));
  grid->strings = g_string_chunk_new (1024);
  return grid;
}

void
orderly_grid_free (OrderlyGrid *grid)
{
  g_free (grid->name);
  g_array_unref (grid->cells);
  g_array_unref (grid->merges);
  g_string_chunk_free (grid->strings);
  g_free (grid->rows);
  g_free (grid);
}

/* The new grid belongs to @grids. @name may be NULL. */
OrderlyGrid *
orderly_grid_add_sheet (GPtrArray *grids, const char *name, GError **error)
{
  if (grids->len == MOST_SHEETS)
    {
      g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                   _ ("It has more than the limit of %d sheets"), MOST_SHEETS);
      return NULL;
    }
  g_ptr_array_add (grids, orderly_grid_new (name != NULL ? name : ""));
  return grids->pdata[grids->len - 1];
}

static gboolean
add_cell (OrderlyGrid *grid, OrderlyGridUse *use, OrderlyCell cell, GError **error)
{
  use->n_bytes += strlen (cell.text);
  use->n_rows += cell.row > grid->last_row;
  grid->last_row = MAX (grid->last_row, cell.row);
  if (!orderly_draft_may_go_on (error) || !orderly_decode_check_size (use->n_bytes, error))
    return FALSE;
  if (use->n_rows > ORDERLY_MOST_ROWS)
    return orderly_reject (error, _ ("It has more than the limit of %d rows"), ORDERLY_MOST_ROWS);
  if (++use->n_cells > ORDERLY_MOST_CELLS)
    return orderly_reject (error, _ ("It has more than the limit of %d cells"), ORDERLY_MOST_CELLS);
  if (cell.column >= ORDERLY_MOST_GRID_COLUMNS)
    return orderly_reject (error, _ ("Row %d has more than the limit of %d columns"), cell.row,
                           ORDERLY_MOST_GRID_COLUMNS);

  g_array_append_val (grid->cells, cell);
  return TRUE;
}

gboolean
orderly_grid_put (OrderlyGrid *grid, OrderlyGridUse *use, int row, int column, const char *text,
                  GError **error)
{
  gsize length = strlen (text);
  g_autofree char *clean = NULL;
  int margin = SPACES_A_GROUP * CLAMP (grid->group, 0, DEEPEST_INDENT) + grid->margin;
  OrderlyCell cell = { row, column, 0, (guint16)MIN (margin, DEEPEST_INDENT), grid->is_row_hidden };

  if (length == 0)
    return TRUE;
  if (length > LONGEST_CELL)
    return orderly_reject (error, _ ("Row %d has a cell longer than the limit of %d bytes"), row,
                           LONGEST_CELL);
  if (!orderly_decode_is_plain (text))
    {
      cell.indent = (guint16)strspn (text, " \t");
      text = clean = orderly_decode_clean (text, -1);

      /* One shared string of spaces may stand in any number of cells. */
      use->n_bytes += length - MIN (length, strlen (clean));
      if (*clean == '\0')
        return orderly_decode_check_size (use->n_bytes, error);
    }
  cell.text = g_string_chunk_insert (grid->strings, text);
  return add_cell (grid, use, cell, error);
}

static int
compare_cells (const void *a, const void *b)
{
  const OrderlyCell *first = a;
  const OrderlyCell *second = b;

  return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static void
index_rows (OrderlyGrid *grid)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (OrderlyRow));

  for (guint i = 1; i < grid->cells->len; i++)
    if (compare_cells (&g_array_index (grid->cells, OrderlyCell, i - 1),
                       &g_array_index (grid->cells, OrderlyCell, i))
        > 0)
      g_array_sort (grid->cells, compare_cells);

  for (guint i = 0; i < grid->cells->len; i++)
    {
      const OrderlyCell *cell = &g_array_index (grid->cells, OrderlyCell, i);
      OrderlyRow row = { cell->row, 0, cell };

      if (i == 0 || cell[-1].row != cell->row)
        g_array_append_val (rows, row);
      g_array_index (rows, OrderlyRow, rows->len - 1).n_cells++;
      grid->n_columns = MAX (grid->n_columns, (guint)cell->column + 1);
    }
  g_free (grid->rows);
  grid->n_rows = rows->len;
  grid->rows = (OrderlyRow *)(void *)g_array_free (rows, FALSE);
}

static int
compare_rows (const void *a, const void *b)
{
  return ((const OrderlyRow *)a)->number - ((const OrderlyRow *)b)->number;
}

static void
fill_merge (const OrderlyGrid *grid, const OrderlyMerge *merge, GArray *copies)
{
  OrderlyRow wanted = { merge->first_row };
  const OrderlyRow *row = bsearch (&wanted, grid->rows, grid->n_rows, sizeof wanted, compare_rows);
  const char *text = row != NULL ? orderly_row_get (row, merge->column) : NULL;

  while (text != NULL && ++row < grid->rows + grid->n_rows && row->number <= merge->last_row
         && orderly_row_get (row, merge->column) == NULL && copies->len <= ORDERLY_MOST_CELLS)
    {
      OrderlyCell cell = { row->number, merge->column, .is_hidden = row->cells->is_hidden,
                           .text = text };

      g_array_append_val (copies, cell);
    }
}

/* A merged cell gives its text to each row that it spans. */
gboolean
orderly_grid_finish (OrderlyGrid *grid, OrderlyGridUse *use, GError **error)
{
  g_autoptr (GArray) copies = g_array_new (FALSE, FALSE, sizeof (OrderlyCell));

  index_rows (grid);
  for (guint i = 0; grid->n_rows > 0 && i < grid->merges->len; i++)
    fill_merge (grid, &g_array_index (grid->merges, OrderlyMerge, i), copies);
  for (guint i = 0; i < copies->len; i++)
    if (!add_cell (grid, use, g_array_index (copies, OrderlyCell, i), error))
      return FALSE;
  if (copies->len > 0)
    index_rows (grid);
  return TRUE;
}

/* NULL if it is empty, as it is for a @column of -1. */
const char *
orderly_row_get (const OrderlyRow *row, int column)
{
  const OrderlyCell *cell = bsearch (&(OrderlyCell){ row->number, column }, row->cells,
                                     row->n_cells, sizeof *cell, compare_cells);

  return cell != NULL ? cell->text : NULL;
}

char *
orderly_row_join (const OrderlyRow *row)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < row->n_cells; i++)
    orderly_text_append (text, ", ", row->cells[i].text);
  return g_string_free (text, FALSE);
}
