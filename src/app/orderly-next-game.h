/* A campaign's next day, from the survivors of a game. */

#pragma once

#include "orderly-campaign.h"

/* “Hill 112, day 2” for “Hill 112”, and then “Hill 112, day 3”. The caller frees it. */
char *orderly_next_game_suggest_title (const char *title);

/* A game that is ready for a store, in its first turn, with @losses made good as far as they say.
 * @start is a time of day as it would be typed, or NULL to keep that of @game. Free the result with
 * orderly_game_free(). */
OrderlyGame *orderly_next_game_new (const OrderlyGame *game, const char *title, const char *start,
                                    const GArray *losses, GError **error);
