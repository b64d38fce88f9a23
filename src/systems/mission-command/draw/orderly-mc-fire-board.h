/* A card for each battery: when it could fire, its readiness, observers, targets and requests. */

#pragma once

#include "orderly-diagram.h"
#include "orderly-mc-fire-offer.h"

void orderly_mc_fire_board_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                                 const GArray *offers);
