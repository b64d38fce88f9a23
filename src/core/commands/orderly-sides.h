/* The order of the sides, and changes to who is on which. */

#pragma once

#include "orderly-extract.h"

/* A place counts from 0. It does not follow from the key, since a side may have been removed. */
guint orderly_sides_get_place (const OrderlyGame *game, const OrderlySide *side);
const OrderlySide *orderly_sides_get_at (const OrderlyGame *game, guint place);

/* Play records sides in ways that the core cannot mend, so these are only for what play has not
 * touched. */
gboolean orderly_sides_change (OrderlyGame *game, OrderlyExtract *extract, const OrderlySide *side,
                               GError **error);
gboolean orderly_sides_remove (OrderlyGame *game, const OrderlySide *side, GError **error);
