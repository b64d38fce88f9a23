/* The paper that Mission Command draws for itself: the signals diagram. Each HQ has a block, with a
 * line to each of its groups, so that a force of any size runs down the page at one scale. */

#pragma once

#include "orderly-print-context.h"

extern const OrderlyOwnPapers orderly_mc_papers;
