/* Distances, and how far voices, radios and couriers go (§68–76). */

#pragma once

#include "orderly-mc-state.h"

/* Less than any distance, so that nothing is within it. */
#define ORDERLY_MC_NO_REACH (-1.0)

/* In metres. More than rounding can change a distance by. */
#define ORDERLY_MC_ROUNDING 0.01

double orderly_mc_get_frontage (const OrderlyGame *game, const OrderlyElement *element);
double orderly_mc_get_distance (const OrderlyGame *game, const OrderlyElement *a,
                                const OrderlyElement *b, double gap);
double orderly_mc_get_radio_range (const OrderlyGame *game, const OrderlyElement *element);
double orderly_mc_get_radio_reach (const OrderlyGame *game, const OrderlyElement *a,
                                   const OrderlyElement *b);
gboolean orderly_mc_is_in_reach (const OrderlyGame *game, const OrderlyElement *a,
                                 const OrderlyElement *b, double gap);
gboolean orderly_mc_has_radio (const OrderlyElement *element);
gboolean orderly_mc_has_wire (const OrderlyElement *element);
double orderly_mc_get_courier_rate (const OrderlyGame *game, const OrderlyUnit *from,
                                    const OrderlyUnit *to);
int orderly_mc_count_turns (double distance, double rate);
