/* An index of the steps at which the clock moved, so that listing them reads none of the others. */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"

gboolean orderly_moments_create (OrderlySql *sql, GError **error);
gboolean orderly_moments_note (OrderlySql *sql, int step, const OrderlyGame *game, GError **error);
GPtrArray *orderly_moments_list (OrderlySql *sql, int last_step, const OrderlyGame *game,
                                 GError **error);
