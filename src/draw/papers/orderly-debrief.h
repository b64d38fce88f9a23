/* What really happened, for the end of the evening. */

#pragma once

#include "orderly-print-context.h"

void orderly_debrief_add (const OrderlyPrintContext *context);
