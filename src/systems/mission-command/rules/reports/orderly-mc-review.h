/* Likely slips in how the forces are set up. What has since happened in play is not one. */

#pragma once

#include "orderly-types.h"

void orderly_mc_review (const OrderlyGame *game, GArray *findings);
