/* Forces on their way in from an import, and out to the next game. */

#pragma once

#include "orderly-enlisting.h"

extern const OrderlyEnlisting orderly_cwb_enlisting;

void orderly_cwb_carry_over (OrderlyGame *game);
