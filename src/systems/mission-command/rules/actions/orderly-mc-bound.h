/* The sequence of play (§21–26). */

#pragma once

#include "orderly-call.h"
#include "orderly-mc-links.h"

gboolean orderly_mc_open_group (OrderlyCall *call, const OrderlyUnit *unit);
/* The rules' settle(). It moves a message only where a group at one end is active. */
void orderly_mc_settle (OrderlyGame *game);
/* The first leaves the clock alone. The second moves it on too, and gives NULL unless @links are
 * then out of date: the caller frees the new ones. */
void orderly_mc_close_bound (OrderlyGame *game, const OrderlyMcLinks *links);
OrderlyMcLinks *orderly_mc_next_bound (OrderlyGame *game, const OrderlyMcLinks *links);

gboolean orderly_mc_run_next (OrderlyCall *call);
gboolean orderly_mc_run_situation (OrderlyCall *call);
gboolean orderly_mc_run_activate (OrderlyCall *call);
gboolean orderly_mc_run_done (OrderlyCall *call);

/* The rules' describe_turn(). The caller frees it. */
char *orderly_mc_describe_bound (const OrderlyGame *game, int turn, const OrderlySide *side);
