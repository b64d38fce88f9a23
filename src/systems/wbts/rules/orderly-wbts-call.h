/* Arguments and conditions that several commands share. Those that give a gboolean give FALSE, with
 * the call's error set, if the command must stop. */

#pragma once

#include "orderly-call.h"
#include "orderly-wbts-board.h"

const OrderlyThing *orderly_wbts_need_head (OrderlyCall *call, const OrderlyThing *named);
const OrderlyElement *orderly_wbts_get_named_leader (const OrderlyCall *call);

/* What the giver can tell of the enemy. */
OrderlyWbtsSight orderly_wbts_get_sight (const OrderlyCall *call);

gboolean orderly_wbts_need_on_map (const OrderlyCall *call, const OrderlyThing *thing);
gboolean orderly_wbts_need_allies (const OrderlyCall *call, const OrderlyThing *one,
                                   const OrderlyThing *other);
gboolean orderly_wbts_need_phase (OrderlyCall *call, OrderlyWbtsPhase phase);
gboolean orderly_wbts_need_phasing (OrderlyCall *call, const OrderlyThing *thing);
gboolean orderly_wbts_need_activated (OrderlyCall *call, const OrderlyThing *thing,
                                      OrderlyWbtsSection section);
gboolean orderly_wbts_need_idle (OrderlyCall *call, const OrderlyThing *thing);
gboolean orderly_wbts_need_off_roster (OrderlyCall *call, const OrderlyThing *thing);
