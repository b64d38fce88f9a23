#include "orderly-depths.h"

#include "orderly-edit.h"

#include <glib/gi18n.h>

/* One space before a name is more likely a slip than an indent. */
#define LEAST_INDENT 2

/* The ways to show a depth, from the plainest. */
typedef enum
{
  BY_NUMBER,
  BY_MARGIN,
  BY_SPACES,
  BY_HEADING, /* a formation's name alone in a row, over fuller rows */
  N_WAYS,
} Way;

typedef struct
{
  OrderlyEntry *entry;
  int depth;
} Open;

struct OrderlyDepths
{
  int column;
  Way way;
  GArray *open;
  const OrderlyEntry *side;
};

/* -1 if the row has none. */
static int
read_depth (const OrderlyRow *row, int column, Way way)
{
  const OrderlyCell *cell = orderly_row_get_cell (row, column);
  guint64 number = 0;
  OrderlySize size = ORDERLY_SIZE_UNKNOWN;

  if (cell == NULL)
    return -1;
  if (way == BY_NUMBER)
    return g_ascii_string_to_unsigned (cell->text, 10, 0, ORDERLY_MOST_LEVELS, &number, NULL)
               ? (int)number
               : -1;
  if (way != BY_HEADING)
    return way == BY_MARGIN ? cell->margin : cell->indent >= LEAST_INDENT ? cell->indent : 0;
  if (row->n_cells > 1)
    return G_MAXINT;
  size = orderly_lexicon_read (cell->text).size;
  return size != ORDERLY_SIZE_UNKNOWN ? (int)size : ORDERLY_SIZE_SECTION;
}

/* A tree begins at its top, and its numbers go down one step at a time. It has more below the top
 * than stray spaces or empty cells would put there. @odd gets the first row below another. */
static gboolean
is_tree (const OrderlyColumns *table, int column, Way way, const OrderlyRow **odd)
{
  int n_rows = 0;
  int n_below = 0;
  int top = -1;
  int last = -1;

  for (guint i = (guint)(table->header_row + 1); i < table->grid->n_rows; i++)
    {
      const OrderlyRow *row = &table->grid->rows[i];
      int depth = read_depth (row, column, way);

      if (depth < 0)
        continue;
      if (top < 0)
        top = last = depth;
      if (depth != top && odd != NULL && *odd == NULL)
        *odd = row;
      if ((depth < top && way != BY_HEADING) || (way == BY_NUMBER && (top > 1 || depth > last + 1))
          || (way == BY_HEADING && row->n_cells == 2 && top == ORDERLY_SIZE_SECTION))
        return FALSE;
      n_rows++;
      n_below += way == BY_HEADING ? row->n_cells > 1 && depth > top : depth > top;
      last = depth;
    }
  return n_below > 0 && (way == BY_MARGIN || 2 * n_below >= n_rows);
}

/* Whether the numbers in @column could be depths. */
gboolean
orderly_depths_are_in (const OrderlyColumns *table, int column)
{
  return is_tree (table, column, BY_NUMBER, NULL);
}

/* NULL if the table is not laid out so. */
OrderlyDepths *
orderly_depths_new (const OrderlyColumns *table, OrderlyDraft *draft)
{
  static const char *const notes[] = {
    [BY_NUMBER] = N_ ("The levels of command were taken from the numbers in"),
    [BY_MARGIN] = N_ ("The levels of command were taken from the grouping or indents in"),
    [BY_SPACES] = N_ ("The levels of command were taken from the indents in"),
    [BY_HEADING] = N_ ("Rows with only a name were taken as headings over the rows below, in"),
  };
  const OrderlyRow *odd = NULL;
  int column = -1;

  for (Way way = 0; way < N_WAYS; way++)
    {
      column =
          orderly_columns_find (table, way == BY_NUMBER ? ORDERLY_ROLE_ECHELON : ORDERLY_ROLE_NAME);
      if (!is_tree (table, column, way, way == BY_NUMBER ? NULL : &odd))
        continue;
      (way == BY_HEADING ? orderly_draft_doubt : orderly_draft_note) (
          draft, _ (notes[way]), 0, table->columns[column].header);
      return g_memdup2 (&(OrderlyDepths){ column, way, g_array_new (FALSE, FALSE, sizeof (Open)) },
                        sizeof (OrderlyDepths));
    }
  if (odd != NULL)
    orderly_draft_doubt (draft,
                         _ ("Some rows are indented, grouped or like headings, but they make no "
                            "tree, so the list is flat. The first"),
                         odd->number, orderly_row_get (odd, column));
  return NULL;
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
  Open own = { entry, read_depth (row, depths->column, depths->way) };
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
