/* From a drag or a key on the map to `place` commands. */

#pragma once

#include "orderly-controller.h"

void orderly_mc_placing_shift (OrderlyController *controller, OrderlyPoint shift);
void orderly_mc_placing_deploy (OrderlyController *controller, const OrderlyUnit *group,
                                OrderlyPoint centre);
