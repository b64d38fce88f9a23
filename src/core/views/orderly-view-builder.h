/* Builds a reader's view from nothing, by adding what they may know. */

#pragma once

#include "orderly-offer.h"
#include "orderly-reader.h"

/* What @audience knows. Free it with orderly_view_free(); it outlives any change to the game. @log,
 * of OrderlyStep, is needed only for the debrief. */
OrderlyView *orderly_view_new (const OrderlySurvey *survey, const OrderlyAudience *audience,
                               OrderlyViewParts parts, const GPtrArray *log);
/* The same, with their sheets, and as its offers those in a menu of their unit or element @id. */
OrderlyView *orderly_view_new_for_menu (const OrderlySurvey *survey,
                                        const OrderlyAudience *audience, const char *id,
                                        OrderlyMenu menu);
/* The number of the message that is @ref in their view, or 0. */
int orderly_view_find_message (const OrderlySurvey *survey, const OrderlyAudience *audience,
                               int ref);
/* Only the title and the clock, which everyone knows and which need no survey. */
OrderlyView *orderly_view_new_for_clock (const OrderlyGame *game);
