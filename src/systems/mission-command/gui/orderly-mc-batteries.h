/* The batteries that a group could ask for fire. */

#pragma once

#include "orderly-controller.h"
#include "orderly-mc-fire-offer.h"

/* An OrderlyMcFireOffer for each on the side of @group, the soonest first; none if it is NULL. They
 * point into the game. Unref the array. */
GArray *orderly_mc_list_fire_offers (OrderlyController *controller, const OrderlyUnit *group);
