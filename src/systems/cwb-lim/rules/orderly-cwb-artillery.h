/* §1.4. The ways in which artillery may act. */

#pragma once

#include "orderly-call.h"
#include "orderly-cwb-state.h"

gboolean orderly_cwb_can_join (const OrderlyGame *game, const OrderlyThing *thing);
gboolean orderly_cwb_attachment_is_sound (const OrderlyUnit *unit);

gboolean orderly_cwb_run_activate (OrderlyCall *call);
gboolean orderly_cwb_run_join (OrderlyCall *call);
gboolean orderly_cwb_run_attach (OrderlyCall *call);
gboolean orderly_cwb_run_detach (OrderlyCall *call);
