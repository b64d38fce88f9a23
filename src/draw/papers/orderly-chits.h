/* Chits and tokens to cut out. */

#pragma once

#include "orderly-print-context.h"

void orderly_chits_add (const OrderlyPrintContext *context);

/* For the umpire, if there are too many of a chit to print them all; or NULL. Free it. */
char *orderly_chits_describe_shortfall (const OrderlyView *view);
