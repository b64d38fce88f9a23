/* The hierarchy of a table that has a column for each echelon, in any order. */

#pragma once

#include "orderly-columns.h"
#include "orderly-draft.h"

typedef struct OrderlyLevels OrderlyLevels;

OrderlyLevels *orderly_levels_new (const OrderlyColumns *table, OrderlyDraft *draft,
                                   gboolean with_names);
void orderly_levels_free (OrderlyLevels *levels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyLevels, orderly_levels_free)

int orderly_levels_take_lowest (OrderlyLevels *levels);
guint orderly_levels_count (const OrderlyLevels *levels);
OrderlyEntry *orderly_levels_follow (OrderlyLevels *levels, const OrderlyRow *row,
                                     OrderlyEntry *side);
