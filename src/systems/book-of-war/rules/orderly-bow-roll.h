/* The roll of a test, whether it is for a command, or against breaking or fear. */

#pragma once

#include "orderly-bow-options.h"

/* Spends the stress, and rolls whichever dice @call does not give. It says whether they pass. */
gboolean orderly_bow_take_test (const OrderlyCall *call, const GPtrArray *group,
                                const OrderlyBowAttempt *attempt);
/* The dice of the last test as they would be typed, for the caller to free; or NULL. */
char *orderly_bow_format_dice (const OrderlyGame *game);
