/* The messages of a game as a timeline on paper: turns across, and a row for each. */

#pragma once

#include "orderly-print-context.h"

void orderly_dispatch_chart_add (OrderlyDocument *document, const OrderlyView *view);
