/* From a drag or a key on the map to `place` commands. */

#pragma once

#include "orderly-desk.h"

void orderly_mc_placing_shift (OrderlyDesk *desk, OrderlyPoint shift);
void orderly_mc_placing_deploy (OrderlyDesk *desk, const OrderlyUnit *group, OrderlyPoint centre);
