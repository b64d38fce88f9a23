/* What becomes of an order's copies, in words. The caller frees each result. */

#pragma once

#include "orderly-mc-forecast.h"

/* Whether it is worth the umpire's attention, as a copy is only while its unit is still there. */
gboolean orderly_mc_message_matters (const OrderlyMcMessage *message);

/* Who gets @n_orders orders that were sent together, when they act on them, and who keeps their
 * own. NULL if there is only the one order, and no unit below its addressee. */
char *orderly_mc_explain_onward (const OrderlyMcForecast *first, guint n_orders);
/* Such as “4 more groups, turns 2–5”; NULL if it has no copies. */
char *orderly_mc_explain_onward_briefly (const OrderlyMcForecast *order);
