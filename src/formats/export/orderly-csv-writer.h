/* The forces as a table, for a spreadsheet: a row for each side and for all that it has. */

#pragma once

#include "orderly-types.h"

/* The headings are those that the importer knows, so they are never translated. Unref the
 * result. */
GBytes *orderly_csv_write (const OrderlyGame *game);
