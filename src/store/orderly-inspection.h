/* Reading the whole of a game, which takes longer as its journal grows. Both calls fail with
 * ORDERLY_ERROR_HISTORY if the game can be played on all the same. */

#pragma once

#include "orderly-format.h"

/* Verifies every page and every digest. Sets @turn if the present state is sound. */
gboolean orderly_inspect (OrderlySql *sql, const OrderlyRules *rules, int *turn, GError **error);

/* Also reads each step, undoes them all and redoes them all, in memory. */
gboolean orderly_inspect_thoroughly (OrderlySql *sql, const OrderlyRules *rules, GError **error);
