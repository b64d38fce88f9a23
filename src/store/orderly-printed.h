/* What was last printed. It is no part of the journal, since undo does not take paper back. */

#pragma once

#include "orderly-print-digests.h"
#include "orderly-sql.h"

extern const char orderly_printed_schema[];
/* Reads the table's pages, and no more. */
gboolean orderly_printed_check (OrderlySql *sql, GError **error);
/* Fails with ORDERLY_ERROR_HISTORY if it is not as it was written. Free the result with
 * orderly_print_digests_free(). */
OrderlyPrintDigests *orderly_printed_read (OrderlySql *sql, GError **error);
/* Adds @digests, in place of any for the same papers. A damaged record is dropped first. */
gboolean orderly_printed_write (OrderlySql *sql, const OrderlyPrintDigests *digests,
                                GError **error);
gboolean orderly_printed_clear (OrderlySql *sql, GError **error);
