/* The signals diagram: a line from each HQ to each of its groups, and then the named nets. */

#pragma once

#include "orderly-print-context.h"

void orderly_signals_diagram_add (const OrderlyPrintContext *context);
