#include "orderly-depths.h"

#include "orderly-edit.h"

#include <glib/gi18n.h>

/* One space before a name is more likely a slip than an indent. */
#define LEAST_INDENT 2

typedef struct
{
  OrderlyEntry *entry;
  int depth;
} Open;

struct OrderlyDepths
{
  int column;
  gboolean is_numbered;
  GArray *open;
  const OrderlyEntry *side;
};

/* -1 if the row has none. */
static int
read_depth (const OrderlyRow *row, int column, gboolean is_numbered)
{
  const OrderlyCell *cell = orderly_row_get_cell (row, column);
  guint64 number = 0;

  if (cell == NULL)
    return -1;
  if (!is_numbered)
    return cell->indent >= LEAST_INDENT ? cell->indent : 0;
  return g_ascii_string_to_unsigned (cell->text, 10, 0, ORDERLY_MOST_LEVELS, &number, NULL)
             ? (int)number
             : -1;
}

/* A tree begins at its top, and its numbers go down one step at a time. It has more below the top
 * than stray spaces would put there. */
static gboolean
is_tree (const OrderlyColumns *table, int column, gboolean is_numbered)
{
  int n_rows = 0;
  int n_below = 0;
  int top = -1;
  int last = -1;

  for (guint i = (guint)(table->header_row + 1); i < table->grid->n_rows; i++)
    {
      int depth = read_depth (&table->grid->rows[i], column, is_numbered);

      if (depth < 0)
        continue;
      if (top < 0)
        top = last = depth;
      if (depth < top || (is_numbered && (top > 1 || depth > last + 1)))
        return FALSE;
      n_rows++;
      n_below += depth > top;
      last = depth;
    }
  return n_below > 0 && 2 * n_below >= n_rows;
}

/* Whether the numbers in @column could be depths. */
gboolean
orderly_depths_are_in (const OrderlyColumns *table, int column)
{
  return is_tree (table, column, TRUE);
}

/* NULL if the table is not laid out so. */
OrderlyDepths *
orderly_depths_new (const OrderlyColumns *table, OrderlyImportNotes *notes)
{
  int numbers = orderly_columns_find (table, ORDERLY_ROLE_ECHELON);
  gboolean is_numbered = is_tree (table, numbers, TRUE);
  int column = is_numbered ? numbers : orderly_columns_find (table, ORDERLY_ROLE_NAME);
  OrderlyDepths *depths = NULL;

  if (!is_numbered && !is_tree (table, column, FALSE))
    return NULL;
  orderly_import_notes_add (notes,
                            is_numbered
                                ? _ ("The levels of command were taken from the numbers in")
                                : _ ("The levels of command were taken from the indents in"),
                            table->columns[column].header);
  depths = g_new (OrderlyDepths, 1);
  *depths = (OrderlyDepths){ column, is_numbered, g_array_new (FALSE, FALSE, sizeof (Open)) };
  return depths;
}

void
orderly_depths_free (OrderlyDepths *depths)
{
  g_array_unref (depths->open);
  g_free (depths);
}

/* What @entry comes under: the last unit that was less deep, or else @side. */
OrderlyEntry *
orderly_depths_follow (OrderlyDepths *depths, const OrderlyRow *row, OrderlyEntry *entry,
                       OrderlyEntry *side)
{
  GArray *open = depths->open;
  Open own = { entry, read_depth (row, depths->column, depths->is_numbered) };
  OrderlyEntry *above = NULL;

  while (open->len > 0
         && (depths->side != side || g_array_index (open, Open, open->len - 1).depth >= own.depth))
    g_array_set_size (open, open->len - 1);
  above = open->len > 0 ? g_array_index (open, Open, open->len - 1).entry : side;

  depths->side = side;
  if (entry->kind == ORDERLY_ENTRY_UNIT && own.depth >= 0)
    g_array_append_val (open, own);
  return above;
}
