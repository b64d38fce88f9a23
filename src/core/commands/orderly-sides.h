/* The order of the sides, and changes to who is on which. */

#pragma once

#include "orderly-extract.h"

/* A place counts from 0. It does not follow from the key, since a side may have been removed. */
guint orderly_sides_get_place (const OrderlyGame *game, const OrderlySide *side);
/* NULL past the last. */
const OrderlySide *orderly_sides_get_at (const OrderlyGame *game, guint place);

/* Play records sides in ways that the core cannot mend, so these are only for what play has not
 * touched. */
gboolean orderly_sides_change (OrderlyGame *game, OrderlyExtract *extract, const OrderlySide *side,
                               GError **error);
/* Unlike other things, a side leaves no record behind, so nothing that goes round the sides has to
 * look out for removed ones. That is why it must go before the log has a second bound to tell
 * of. */
gboolean orderly_sides_remove (OrderlyGame *game, const OrderlySide *side, GError **error);
