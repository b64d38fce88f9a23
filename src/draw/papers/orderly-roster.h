/* The order of battle, compactly. */

#pragma once

#include "orderly-flow.h"
#include "orderly-press.h"

void orderly_roster_add (const OrderlyPress *press);
void orderly_roster_write (OrderlyFlow *flow, const OrderlySurvey *survey, const OrderlySide *side);
