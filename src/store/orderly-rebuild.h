/* Writing a game anew in the present format, from all of it that can be read. This is both the
 * migration of an older game and the rescue of one that has damaged pages. */

#pragma once

#include "orderly-format.h"

/* @old is in @format, and is only read. Its present state must be sound. The result is in memory,
 * and has the same state; undo in it stops at the latest damaged step. Close it with
 * orderly_sql_close(). */
OrderlySql *orderly_rebuild (OrderlySql *old, const OrderlyRules *rules, int format,
                             GError **error);
