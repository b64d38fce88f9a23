/* From one game of a campaign to the next. */

#pragma once

#include "orderly-game.h"

OrderlyGame *orderly_campaign_carry_over (const OrderlyGame *game);
