/* The order of battle, compactly. */

#pragma once

#include "orderly-press.h"

void orderly_roster_add (const OrderlyPress *press);
void orderly_roster_pour (const OrderlyPress *press, const OrderlySide *side);
