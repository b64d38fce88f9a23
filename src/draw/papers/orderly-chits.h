/* Chits and tokens to cut out. */

#pragma once

#include "orderly-print-context.h"

void orderly_chits_add (const OrderlyPrintContext *context);
