/* The two action slots of an element, as messages use them (§26, §43). */

#pragma once

#include "orderly-mc-state.h"

OrderlyMcSlot orderly_mc_find_slot (const OrderlyElement *a, const OrderlyElement *b);
void orderly_mc_book (OrderlyGame *game, const OrderlyElement *element, OrderlyMcSlot slot);
gboolean orderly_mc_communicates (const OrderlyElement *element);
gboolean orderly_mc_has_done_more_than_talk (const OrderlyElement *element);
gboolean orderly_mc_has_acted (const OrderlyElement *element);
