/* The two ways in which command is restored (§47–49, §92–93). */

#pragma once

#include "orderly-call.h"

gboolean orderly_mc_may_attach (const OrderlyElement *commander, const OrderlyElement *element);

gboolean orderly_mc_run_attach (OrderlyCall *call);
gboolean orderly_mc_run_appoint (OrderlyCall *call);

/* Whether its commander is destroyed, and someone in or below it is left to take over. */
gboolean orderly_mc_needs_successor (const OrderlyUnit *unit);
/* Its own living elements, then the first living commander down each branch below it. The
 * caller frees the array. */
GPtrArray *orderly_mc_list_successors (const OrderlyUnit *unit);
