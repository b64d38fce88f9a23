/* All that one player needs, in one pile. */

#pragma once

#include "orderly-flow.h"
#include "orderly-print-context.h"

#define ORDERLY_PACK_PARTS                                                                         \
  (ORDERLY_VIEW_BRIEFINGS | ORDERLY_VIEW_MAKE_UP | ORDERLY_VIEW_SHEETS | ORDERLY_VIEW_SIGNALS      \
   | ORDERLY_VIEW_MAP | ORDERLY_VIEW_REFERENCE)

/* The view has those parts. */
void orderly_pack_add (const OrderlyPrintContext *context);
/* Each side's objectives that the reader knows, with a box to tick. */
void orderly_pack_write_aims (OrderlyFlow *flow, const OrderlyView *view);
