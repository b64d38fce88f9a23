/* The hierarchy of a table that is laid out as a list: its names are indented, or a column numbers
 * their depth. */

#pragma once

#include "orderly-columns.h"
#include "orderly-draft.h"

typedef struct OrderlyDepths OrderlyDepths;

gboolean orderly_depths_are_in (const OrderlyColumns *table, int column);

OrderlyDepths *orderly_depths_new (const OrderlyColumns *table, OrderlyDraft *draft);
void orderly_depths_free (OrderlyDepths *depths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyDepths, orderly_depths_free)

OrderlyEntry *orderly_depths_follow (OrderlyDepths *depths, const OrderlyRow *row,
                                     OrderlyEntry *entry, OrderlyEntry *side);
