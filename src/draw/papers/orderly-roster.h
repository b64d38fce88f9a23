/* The order of battle, compactly. */

#pragma once

#include "orderly-flow.h"
#include "orderly-print-context.h"

void orderly_roster_add (const OrderlyPrintContext *context);
void orderly_roster_write (OrderlyFlow *flow, const OrderlyViewThing *side);
