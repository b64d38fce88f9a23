/* Changes to who is on which side. Play records sides in ways that the core cannot mend, so these
 * are only for what play has not touched. */

#pragma once

#include "orderly-extract.h"

gboolean orderly_sides_change (OrderlyGame *game, OrderlyExtract *extract, const OrderlySide *side,
                               GError **error);
gboolean orderly_sides_remove (OrderlyGame *game, const OrderlySide *side, GError **error);
