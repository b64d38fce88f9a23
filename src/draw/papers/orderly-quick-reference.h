/* The rules on one page, with the scenario's house rules. */

#pragma once

#include "orderly-print-context.h"

void orderly_quick_reference_add (const OrderlyPrintContext *context);
