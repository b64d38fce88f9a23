/* What was last printed. It is no part of the journal, since undo does not take paper back. */

#pragma once

#include "orderly-imprints.h"
#include "orderly-sql.h"

gboolean orderly_printed_create (OrderlySql *sql, GError **error);
gboolean orderly_printed_check (OrderlySql *sql, GError **error);
OrderlyImprints *orderly_printed_read (OrderlySql *sql, GError **error);
gboolean orderly_printed_write (OrderlySql *sql, const OrderlyImprints *imprints, GError **error);
