/* A grid as a table: its header, and the role of each column, guessed and then corrected. */

#pragma once

#include "orderly-draft.h"
#include "orderly-headers.h"

typedef struct
{
  char *header; /* “Column B” if it has none */
  gboolean is_unheaded;
  const char *example; /* its first value, or NULL if it is empty */
  OrderlyRole role;
  const char *attribute; /* if the umpire has named one */
  gboolean is_corrected;
  OrderlyHeader guess;
  guint n_distinct;     /* among its first values */
  gboolean holds_words; /* under “Commander” there may be ticks, or the names of generals */
} OrderlyTableColumn;

typedef struct
{
  const OrderlyGrid *grid;
  char *name;     /* of the file, and of the sheet if there are several */
  int header_row; /* an index, or -1 */
  guint n_columns;
  OrderlyTableColumn *columns;
  const char *rules; /* the id of those that it was exported from, or NULL */
} OrderlyColumns;

void orderly_columns_free (OrderlyColumns *table);

int orderly_columns_find (const OrderlyColumns *table, OrderlyRole role);
void orderly_columns_set_role (OrderlyColumns *table, guint column, OrderlyRole role);
const OrderlyCell *orderly_columns_get_cell (const OrderlyColumns *table, const OrderlyRow *row,
                                             OrderlyRole role);
const char *orderly_columns_get_attribute (const OrderlyColumns *table, guint index,
                                           const OrderlyRules *rules);
void orderly_columns_note_use (const OrderlyColumns *table, guint index, OrderlyDraft *draft);
gboolean orderly_columns_is_null (const char *text);
