/* §1.3. Which chits are in the cup. */

#pragma once

#include "orderly-cwb-state.h"

GPtrArray *orderly_cwb_cup_list (const OrderlyGame *game);
gboolean orderly_cwb_cup_is_empty (const OrderlyGame *game);
void orderly_cwb_cup_add_chits (OrderlyGame *game, const OrderlyUnit *formation);
void orderly_cwb_cup_remove_chits (OrderlyGame *game, const OrderlyCwbOrder *order);
void orderly_cwb_cup_release_drawn (OrderlyGame *game);
void orderly_cwb_cup_settle (OrderlyGame *game);
void orderly_cwb_cup_empty (OrderlyGame *game);
