/* The commands that take an order from its arrival to its end. */

#pragma once

#include "orderly-call.h"

gboolean orderly_cwb_read_d66 (const OrderlyCall *call, OrderlyCallValue *value);

gboolean orderly_cwb_run_accept (OrderlyCall *call);
gboolean orderly_cwb_run_delay (OrderlyCall *call);
gboolean orderly_cwb_run_roll (OrderlyCall *call);
gboolean orderly_cwb_run_commit (OrderlyCall *call);
gboolean orderly_cwb_run_end (OrderlyCall *call);
