/* What was last printed. It is no part of the journal, since undo does not take paper back. */

#pragma once

#include "orderly-print-digests.h"
#include "orderly-sql.h"

gboolean orderly_printed_create (OrderlySql *sql, GError **error);
gboolean orderly_printed_check (OrderlySql *sql, GError **error);
OrderlyPrintDigests *orderly_printed_read (OrderlySql *sql, GError **error);
gboolean orderly_printed_write (OrderlySql *sql, const OrderlyPrintDigests *digests,
                                GError **error);
