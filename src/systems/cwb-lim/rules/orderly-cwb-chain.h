/* What each unit is to the rules: whose order it follows, and on whose chit it acts. */

#pragma once

#include "orderly-cwb-state.h"

OrderlyCwbArtillery orderly_cwb_get_artillery (const OrderlyUnit *unit);
gboolean orderly_cwb_is_battery (const OrderlyElement *element);
gboolean orderly_cwb_is_corps (const OrderlyUnit *unit);
gboolean orderly_cwb_is_division (const OrderlyUnit *unit);
gboolean orderly_cwb_takes_orders (const OrderlyUnit *unit);
gboolean orderly_cwb_is_brigade (const OrderlyUnit *unit);
gboolean orderly_cwb_has_chit (const OrderlyUnit *unit);
int orderly_cwb_get_arrival (const OrderlyUnit *unit);
gboolean orderly_cwb_is_on_map (const OrderlyGame *game, const OrderlyUnit *unit);

const OrderlyUnit *orderly_cwb_get_chit (const OrderlyUnit *unit);
const OrderlyCwbOrder *orderly_cwb_get_order (const OrderlyUnit *unit);
OrderlyCwbLevel orderly_cwb_get_level (const OrderlyUnit *unit);
gboolean orderly_cwb_is_marching (const OrderlyUnit *unit);

int orderly_cwb_count_fresh_batteries (const OrderlyUnit *unit);
gboolean orderly_cwb_is_waiting (const OrderlyGame *game, const OrderlyUnit *unit);
gboolean orderly_cwb_acts_on_chit (const OrderlyUnit *unit, const OrderlyUnit *chit);
gboolean orderly_cwb_may_borrow_chit (const OrderlyUnit *unit, const OrderlyUnit *other);
int orderly_cwb_count_waiting (const OrderlyGame *game, const OrderlyUnit *chit);
