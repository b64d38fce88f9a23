/* Every order against the turns, from its writing to its end. */

#pragma once

#include "orderly-cwb-state.h"
#include "orderly-diagram.h"

void orderly_cwb_track_draw (OrderlyDiagram *diagram, const OrderlyGame *game,
                             const OrderlySide *side, const OrderlyCwbOrder *chosen);
