/* What became of one message, turn by turn, as the debrief tells it. */

#pragma once

#include "orderly-flow.h"
#include "orderly-print-hooks.h"

/* In points. The debrief's other lists line up with it. */
#define ORDERLY_ACCOUNT_LABEL_WIDTH 84.0

void orderly_dispatch_account_add (OrderlyFlow *flow, const OrderlyGame *game,
                                   const GPtrArray *events, const OrderlyDispatch *dispatch);
