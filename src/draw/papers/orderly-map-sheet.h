/* The table as its reader knows it, with what they have been told listed under it. */

#pragma once

#include "orderly-print-context.h"

/* The view has the part MAP. */
void orderly_map_sheet_add (const OrderlyPrintContext *context);
/* The same, but on the present page if there is room. */
void orderly_map_sheet_append (const OrderlyPrintContext *context);
