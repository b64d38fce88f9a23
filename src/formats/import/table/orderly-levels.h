/* The hierarchy of a table that has a column for each echelon, in any order. */

#pragma once

#include "orderly-columns.h"

typedef struct
{
  OrderlyDraft *draft;
  GArray *columns;   /* from the highest level */
  GHashTable *units; /* by their parent, column and name */
  const OrderlyEntry *side;
} OrderlyLevels;

/* In a table with elements and no parents, the names are the lowest level. In one with parents and
 * no names, the lowest level is the names, and @names gets its column. */
OrderlyLevels *orderly_levels_new (const OrderlyColumns *table, OrderlyDraft *draft, int *names);
void orderly_levels_free (OrderlyLevels *levels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyLevels, orderly_levels_free)

OrderlyEntry *orderly_levels_follow (OrderlyLevels *levels, const OrderlyRow *row,
                                     OrderlyEntry *side);
