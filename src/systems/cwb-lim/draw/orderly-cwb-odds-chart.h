/* The acceptance table, with the chance of each result. */

#pragma once

#include "orderly-diagram.h"

void orderly_cwb_odds_chart_draw (OrderlyDiagram *diagram, const OrderlyGame *game);
