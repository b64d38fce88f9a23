/* The hexes and what a reader sees in them, for printing. */

#pragma once

#include "orderly-print-hooks.h"

void orderly_wbts_fill_map (const OrderlyReader *reader, OrderlyMap *map);
/* Whether every counter in sight is left to the board. */
gboolean orderly_wbts_lacks_map (const OrderlyGame *game);
