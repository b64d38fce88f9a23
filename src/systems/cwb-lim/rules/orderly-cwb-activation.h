/* §1.3. Drawing a chit, and who acts on it. */

#pragma once

#include "orderly-call.h"
#include "orderly-cwb-state.h"

gboolean orderly_cwb_can_be_named (const OrderlyGame *game, const OrderlyUnit *unit);
void orderly_cwb_mark_activated (OrderlyGame *game, const OrderlyUnit *unit);
/* Names the brigade that acts on the chit just drawn. */
gboolean orderly_cwb_activate (OrderlyCall *call, const OrderlyUnit *brigade);
/* FALSE if the cup is empty. */
gboolean orderly_cwb_draw_any (OrderlyGame *game);
/* Refuses while a chit waits for its brigade to be named. */
gboolean orderly_cwb_check_answered (OrderlyCall *call);

gboolean orderly_cwb_run_draw (OrderlyCall *call);
gboolean orderly_cwb_run_decline (OrderlyCall *call);
