/* The commands that send messages and correct them (§64, §81–84). */

#pragma once

#include "orderly-call.h"

gboolean orderly_mc_read_message (const OrderlyCall *call, OrderlyCallValue *value);

/* `order`, `request` and `report`, by the verb's variant. It adds the message and its copies, and
 * leaves their hops to orderly_mc_settle(). */
gboolean orderly_mc_run_send (OrderlyCall *call);
gboolean orderly_mc_run_reword (OrderlyCall *call);
gboolean orderly_mc_run_readdress (OrderlyCall *call);
gboolean orderly_mc_run_cancel (OrderlyCall *call);

/* A message that has reached a group of the giver's. The value's thing is that group. */
gboolean orderly_mc_read_arrival (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_mc_run_forward (OrderlyCall *call);
