/* An order's standing, and how it comes into force and ends. */

#pragma once

#include "orderly-call.h"
#include "orderly-cwb-state.h"

gboolean orderly_cwb_order_is_in_force (const OrderlyCwbOrder *order);
gboolean orderly_cwb_order_is_pending (const OrderlyCwbOrder *order);
gboolean orderly_cwb_order_is_initiative (const OrderlyCwbOrder *order);
gboolean orderly_cwb_order_is_overtaken (const OrderlyCwbOrder *order);
gboolean orderly_cwb_order_can_delay (const OrderlyGame *game, const OrderlyCwbOrder *order);
gboolean orderly_cwb_order_can_commit (const OrderlyGame *game, const OrderlyCwbOrder *order);
gboolean orderly_cwb_order_needs_roll (const OrderlyGame *game, const OrderlyCwbOrder *order);
OrderlyCwbLevel orderly_cwb_order_get_offer (const OrderlyCwbOrder *order);

const OrderlyCwbOrder *orderly_cwb_order_insert (OrderlyGame *game, const OrderlyUnit *from,
                                                 const OrderlyUnit *to, const char *text);
void orderly_cwb_order_reopen (OrderlyGame *game, const OrderlyCwbOrder *order,
                               OrderlyCwbState state);
void orderly_cwb_order_commit (OrderlyGame *game, const OrderlyCwbOrder *order);
void orderly_cwb_order_end (OrderlyGame *game, const OrderlyCwbOrder *order);
void orderly_cwb_order_stop (OrderlyGame *game, const OrderlyCwbOrder *order);
void orderly_cwb_give_opening_order (OrderlyGame *game, const OrderlyUnit *unit);

gboolean orderly_cwb_read_order (const OrderlyCall *call, OrderlyCallValue *value);
const OrderlyCwbOrder *orderly_cwb_call_get_order (const OrderlyCall *call);
char *orderly_cwb_call_name_order (const OrderlyCall *call, const OrderlyCwbOrder *order);
const char *orderly_cwb_name_openly (const OrderlyUnit *unit);
gboolean orderly_cwb_check_phase (OrderlyCall *call, OrderlyCwbPhase phase);
gboolean orderly_cwb_check_takes_orders (OrderlyCall *call, const OrderlyUnit *unit);
