/* What Mission Command makes of an imported order of battle. */

#pragma once

#include "orderly-enlisting.h"

extern const OrderlyEnlisting orderly_mc_enlisting;
