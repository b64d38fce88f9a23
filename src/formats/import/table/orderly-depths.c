#include "orderly-depths.h"

#include <glib/gi18n.h>

/* One space before a name is more likely a slip than an indent. */
#define LEAST_INDENT 2
#define SPACES_A_COLUMN 4

int
orderly_depths_read (const OrderlyColumns *table, const OrderlyRow *row, OrderlyDepthWay way)
{
  const OrderlyCell *cell =
      orderly_columns_get_cell (table, row,
                                way == ORDERLY_DEPTH_BY_NUMBER      ? ORDERLY_ROLE_ECHELON
                                : way == ORDERLY_DEPTH_BY_PARAGRAPH ? ORDERLY_ROLE_ID
                                                                    : ORDERLY_ROLE_NAME);
  guint64 depth = 0;

  switch (cell != NULL ? way : ORDERLY_DEPTH_NONE)
    {
    case ORDERLY_DEPTH_BY_NUMBER:
      return g_ascii_string_to_unsigned (cell->text, 10, 0, ORDERLY_MOST_LEVELS, &depth, NULL)
                 ? (int)depth
                 : -1;
    case ORDERLY_DEPTH_BY_PARAGRAPH:
      for (const char *p = cell->text; g_ascii_isdigit (*p) || *p == '.'; p++)
        depth += *p == '.' && p[1] != '0' && g_ascii_isdigit (p[1]);
      return (int)depth;
    case ORDERLY_DEPTH_BY_MARGIN:
      return cell->margin + SPACES_A_COLUMN * cell->column;
    case ORDERLY_DEPTH_BY_SPACES:
      return (cell->indent >= LEAST_INDENT ? cell->indent : 0) + (int)strspn (cell->text, "-> ");
    case ORDERLY_DEPTH_BY_HEADING:
      depth = row->n_cells > 1 ? ORDERLY_SIZE_SECTION + 1 : orderly_lexicon_read (cell->text).size;
      return depth != ORDERLY_SIZE_UNKNOWN ? (int)depth : ORDERLY_SIZE_SECTION;
    default:
      return -1;
    }
}

/* A tree begins at its top, and its numbers go down one step at a time. It has more below the top
 * than stray spaces or empty cells would put there. @odd gets the first row below another. */
static gboolean
is_tree (const OrderlyColumns *table, OrderlyDepthWay way, const OrderlyRow **odd)
{
  gboolean is_by_heading = way == ORDERLY_DEPTH_BY_HEADING;
  int n_rows = 0;
  int n_below = 0;

  for (int i = table->header_row + 1, top = -1, last = -1; i < (int)table->grid->n_rows; i++)
    {
      const OrderlyRow *row = &table->grid->rows[i];
      int depth = orderly_depths_read (table, row, way);

      if (depth < 0)
        continue;
      if (top < 0)
        top = last = depth;
      if (depth != top && way != ORDERLY_DEPTH_BY_NUMBER && *odd == NULL)
        *odd = row;
      if ((is_by_heading ? row->n_cells == 2 && top == ORDERLY_SIZE_SECTION : depth < top)
          || (way == ORDERLY_DEPTH_BY_NUMBER && (top > 1 || depth > last + 1)))
        return FALSE;
      n_rows++;
      n_below += depth > top && (!is_by_heading || row->n_cells > 1);
      last = depth;
    }
  return n_below > 0 && (way <= ORDERLY_DEPTH_BY_MARGIN || 2 * n_below >= n_rows);
}

OrderlyDepthWay
orderly_depths_find (const OrderlyColumns *table, OrderlyDraft *draft)
{
  const OrderlyRow *odd = NULL;
  OrderlyDepthWay way = 0;

  while (way < ORDERLY_DEPTH_NONE && !is_tree (table, way, &odd))
    way++;
  if (way < ORDERLY_DEPTH_BY_HEADING)
    orderly_draft_note (
        draft, _ ("The levels of command follow the rows' numbers, indents or grouping"), 0, NULL);
  else if (odd != NULL)
    orderly_draft_doubt (
        draft,
        way == ORDERLY_DEPTH_BY_HEADING
            ? _ ("Rows with only a name were taken as headings. The first row under one")
            : _ ("Some rows are indented, grouped or like headings, but they make no tree, so the "
                 "list is flat. The first"),
        odd->number, odd->cells->text);
  return way;
}
