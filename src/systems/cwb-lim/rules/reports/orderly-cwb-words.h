/* How orders and units stand, in words that the window, the status and the papers share. */

#pragma once

#include "orderly-cwb-state.h"
#include "orderly-reader.h"

char *orderly_cwb_order_describe_route (const OrderlyReader *reader, const OrderlyCwbOrder *order);
/* As a sentence names it: “order 4” for the umpire. */
char *orderly_cwb_order_name (const OrderlyReader *reader, const OrderlyCwbOrder *order);
char *orderly_cwb_order_explain (const OrderlyGame *game, const OrderlyCwbOrder *order);
OrderlyTone orderly_cwb_order_get_tone (const OrderlyCwbOrder *order);
const char *orderly_cwb_order_get_sign (const OrderlyCwbOrder *order);
char *orderly_cwb_order_describe_numbers (const OrderlyCwbOrder *order);

char *orderly_cwb_describe_standing (const OrderlyReader *reader, const OrderlyUnit *unit);
const char *orderly_cwb_describe_kind (const OrderlyThing *thing);
char *orderly_cwb_modifier_describe (const OrderlyCwbModifier *modifier);
