/* Activation by a chit's points, and by a leader's own roll. */

#pragma once

#include "orderly-wbts-call.h"

void orderly_wbts_activate (OrderlyGame *game, const OrderlyThing *head, OrderlyWbtsActivation how,
                            const OrderlyElement *commander);
gboolean orderly_wbts_has_roll_left (const OrderlyElement *leader);

gboolean orderly_wbts_run_chit (OrderlyCall *call);
gboolean orderly_wbts_run_activate (OrderlyCall *call);
gboolean orderly_wbts_run_initiative (OrderlyCall *call);
