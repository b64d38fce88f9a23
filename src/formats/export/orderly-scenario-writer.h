/* Scenario XML out: the attributes of all that has not been removed. */

#pragma once

#include "orderly-forces.h"

/* If @only is not NULL, the scenario has just the sides, that unit, and the nets and the like that
 * lie within it. Whatever it names outside itself is left out. Unref the result. */
GBytes *orderly_scenario_write (const OrderlyGame *game, const OrderlyUnit *only);
