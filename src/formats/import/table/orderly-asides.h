/* The rows of a table that are not what its header says: titles, totals, comments and the like. */

#pragma once

#include "orderly-columns.h"

const char *orderly_asides_find_reason (const OrderlyColumns *table, guint index,
                                        gboolean is_export);
gboolean orderly_asides_is_empty (const OrderlyRow *row);
gboolean orderly_asides_is_side (const OrderlyColumns *table, const OrderlyRow *row);
gboolean orderly_asides_is_too_wide (const OrderlyColumns *table, const OrderlyRow *row);
