/* Finding a table's columns, and guessing their roles from their headers and their first values. */

#pragma once

#include "orderly-columns.h"

/* @grid must outlive it. Free the result with orderly_columns_free(). */
OrderlyColumns *orderly_columns_new (const OrderlyGrid *grid, const char *name);
int orderly_columns_find_header (OrderlyColumns *table, const char *header);
