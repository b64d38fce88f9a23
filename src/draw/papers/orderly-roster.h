/* The order of battle, compactly. */

#pragma once

#include "orderly-flow.h"
#include "orderly-print-context.h"

void orderly_roster_add (const OrderlyPrintContext *context);
void orderly_roster_write (OrderlyFlow *flow, const OrderlyViewThing *side);
/* All of a friendly side as it starts, from a view that has the part MAKE_UP. */
void orderly_roster_write_make_up (OrderlyFlow *flow, const OrderlyViewThing *side);
