/* The cells of a CSV file or of one sheet of a workbook. Empty cells and rows take no room. */

#pragma once

#include <glib.h>

#define ORDERLY_MOST_GRID_COLUMNS 16384
#define ORDERLY_MOST_CELLS 3000000

typedef struct
{
  int row;            /* from 1, as a spreadsheet shows it */
  int column;         /* from 0 */
  guint16 indent;     /* in the text, in spaces */
  guint16 margin;     /* from its style and the grouping of its row, likewise */
  gboolean is_hidden; /* with its row */
  const char *text;   /* clean, and never empty */
} OrderlyCell;

typedef struct
{
  int number;
  guint n_cells; /* at least one */
  const OrderlyCell *cells;
} OrderlyRow;

/* A cell that is merged with those below it. */
typedef struct
{
  int column;
  int first_row;
  int last_row;
} OrderlyMerge;

/* What the sheets of one file have used of the limits. */
typedef struct
{
  gsize n_bytes;
  guint n_cells;
  guint n_rows;
} OrderlyGridUse;

typedef struct
{
  char *name; /* of the sheet, or NULL */
  gboolean is_hidden;
  GArray *cells;
  GArray *merges;
  int last_row;
  GStringChunk *strings;

  /* What orderly_grid_put() gives the next cell, besides its text. */
  int group;  /* how deep its row is grouped */
  int margin; /* of its style, in spaces */
  gboolean is_row_hidden;

  /* These are set by orderly_grid_finish(). */
  OrderlyRow *rows;
  guint n_rows;
  guint n_columns;
} OrderlyGrid;

OrderlyGrid *orderly_grid_new (const char *name);
void orderly_grid_free (OrderlyGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyGrid, orderly_grid_free)

OrderlyGrid *orderly_grid_add_sheet (GPtrArray *grids, const char *name, GError **error);
gboolean orderly_grid_put (OrderlyGrid *grid, OrderlyGridUse *use, int row, int column,
                           const char *text, GError **error);
gboolean orderly_grid_finish (OrderlyGrid *grid, OrderlyGridUse *use, GError **error);

const char *orderly_row_get (const OrderlyRow *row, int column);
char *orderly_row_join (const OrderlyRow *row);
