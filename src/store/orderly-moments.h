/* An index of the steps at which the clock moved, so that listing them reads none of the others. */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"

extern const char orderly_moments_schema[];
/* Adds @step if the game's clock is not that of the latest moment. */
gboolean orderly_moments_note (OrderlySql *sql, int step, const OrderlyGame *game, GError **error);
/* The sound OrderlyMoments up to @last_step, oldest first. Unref the array. */
GPtrArray *orderly_moments_list (OrderlySql *sql, int last_step, const OrderlyGame *game,
                                 GError **error);
/* Sets @step to that of the latest damaged moment, or to -1. */
gboolean orderly_moments_find_damage (OrderlySql *sql, int *step, GError **error);
