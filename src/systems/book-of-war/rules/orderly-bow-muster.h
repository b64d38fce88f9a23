/* The forces before play: whether they will do, and what an import lacks. */

#pragma once

#include "orderly-enlisting.h"

extern const OrderlyEnlisting orderly_bow_enlisting;

gboolean orderly_bow_check_alliances (const OrderlyGame *game, GError **error);
void orderly_bow_review (const OrderlyGame *game, GArray *findings);
void orderly_bow_carry_over (OrderlyGame *game);
