/* The commands that take an order from its arrival to its end, and the checks beside them. */

#pragma once

#include "orderly-call.h"
#include "orderly-cwb-state.h"

gboolean orderly_cwb_owes_stoppage_check (const OrderlyGame *game, const OrderlyUnit *unit);
/* Rolls for @order if it has arrived, and is the giver's to roll for. */
void orderly_cwb_accept_if_due (OrderlyCall *call, const OrderlyCwbOrder *order);

gboolean orderly_cwb_read_d66 (const OrderlyCall *call, OrderlyCallValue *value);

gboolean orderly_cwb_run_accept (OrderlyCall *call);
gboolean orderly_cwb_run_delay (OrderlyCall *call);
gboolean orderly_cwb_check_roll_is_own (const OrderlyCall *call);
gboolean orderly_cwb_run_roll (OrderlyCall *call);
gboolean orderly_cwb_run_commit (OrderlyCall *call);
gboolean orderly_cwb_run_end (OrderlyCall *call);
gboolean orderly_cwb_run_stoppage (OrderlyCall *call);
gboolean orderly_cwb_run_initiative (OrderlyCall *call);
