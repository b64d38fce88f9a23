/* Tasks, retreats and recoveries that go on with no word from the umpire (§45, §51–54, §61–62). */

#pragma once

#include "orderly-mc-state.h"

void orderly_mc_carry_on (OrderlyGame *game, const OrderlyUnit *unit);
