/* What lasts from one game to the next. */

#pragma once

#include "orderly-types.h"

void orderly_mc_carry_over (OrderlyGame *game);
void orderly_mc_rest (OrderlyGame *game);
