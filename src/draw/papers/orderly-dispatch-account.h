/* What became of one message, turn by turn, as the debrief tells it. */

#pragma once

#include "orderly-dispatch.h"
#include "orderly-flow.h"

/* In points. The debrief's other lists line up with it. */
#define ORDERLY_ACCOUNT_LABEL_WIDTH 84.0

void orderly_dispatch_account_add (OrderlyFlow *flow, const OrderlyView *view,
                                   const OrderlyDispatch *dispatch);
/* A line for each way in which some copies of one order have fared. The caller frees it. */
char *orderly_dispatch_account_describe_fates (const GPtrArray *copies);
