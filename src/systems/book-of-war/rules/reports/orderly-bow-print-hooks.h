/* What Book of War puts on paper. */

#pragma once

#include "orderly-print-hooks.h"

extern const OrderlyPrintHooks orderly_bow_print_hooks;

char *orderly_bow_describe_unit (const OrderlyUnit *unit);
void orderly_bow_fill_sheet (OrderlySheetDraft *draft);
