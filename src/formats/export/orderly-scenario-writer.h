/* Scenario XML out: the attributes of all that has not been removed. */

#pragma once

#include "orderly-forces.h"

GBytes *orderly_scenario_write (const OrderlyGame *game, const OrderlyUnit *only);
