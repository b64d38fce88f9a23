/* The commands that record actions and take them back. */

#pragma once

#include "orderly-call.h"

gboolean orderly_mc_read_action (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_mc_run_act (OrderlyCall *call);
gboolean orderly_mc_run_unact (OrderlyCall *call);
