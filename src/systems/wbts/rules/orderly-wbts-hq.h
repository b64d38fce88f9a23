/* Who commands an HQ, and who is on its roster. */

#pragma once

#include "orderly-wbts-call.h"

void orderly_wbts_vacate (OrderlyGame *game, const OrderlyElement *leader);
void orderly_wbts_release (OrderlyGame *game, const OrderlyElement *element);
void orderly_wbts_meet_fate (OrderlyGame *game, const OrderlyElement *leader, OrderlyWbtsFate fate);
gboolean orderly_wbts_may_be_with (const OrderlyThing *thing, const OrderlyUnit *hq);
gboolean orderly_wbts_could_take_over (const OrderlyElement *leader, const OrderlyUnit *hq);
char *orderly_wbts_explain_misfit (const OrderlyElement *element, const OrderlyUnit *hq);

gboolean orderly_wbts_run_appoint (OrderlyCall *call);
gboolean orderly_wbts_run_relinquish (OrderlyCall *call);
gboolean orderly_wbts_run_assign (OrderlyCall *call);
gboolean orderly_wbts_run_release (OrderlyCall *call);
gboolean orderly_wbts_run_losses (OrderlyCall *call);
