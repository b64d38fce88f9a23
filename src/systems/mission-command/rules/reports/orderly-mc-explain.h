/* A forecast in words, with the paragraph behind every delay. */

#pragma once

#include "orderly-mc-forecast.h"

char *orderly_mc_explain (const OrderlyGame *game, const OrderlyMcForecast *forecast);
char *orderly_mc_explain_route (const OrderlyGame *game, const OrderlyMcForecast *forecast);
char *orderly_mc_explain_briefly (const OrderlyMcForecast *forecast);
char *orderly_mc_explain_trouble (const OrderlyMcForecast *forecast);
char *orderly_mc_explain_stall (const OrderlyMcStall *stall);
