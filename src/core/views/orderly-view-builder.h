/* Builds a reader's view from nothing, by adding what they may know. */

#pragma once

#include "orderly-reader.h"

/* What @audience knows. Free it with orderly_view_free(); it outlives any change to the game. @log,
 * of OrderlyStep, is needed only for the debrief. */
OrderlyView *orderly_view_new (const OrderlySurvey *survey, const OrderlyAudience *audience,
                               OrderlyViewParts parts, const GPtrArray *log);
/* Only the title and the clock, which everyone knows and which need no survey. */
OrderlyView *orderly_view_new_for_clock (const OrderlyGame *game);
