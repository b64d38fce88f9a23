/* The leaders' part in a battle: it is opened, ratings are declared, its die is thrown, and those
 * who declared roll for their safety. What the die means is left to the game's own combat table. */

#pragma once

#include "orderly-wbts-call.h"

/* The hexes of enemy troops that his own are next to, as strings that are the game's. The caller
 * frees the array. */
GPtrArray *orderly_wbts_list_targets (const OrderlyWbtsBoard *board, const OrderlyElement *leader,
                                      OrderlyWbtsSight sight);
/* Whether he has troops, and only the board can tell whom they are next to. */
gboolean orderly_wbts_has_judged_target (const OrderlyWbtsBoard *board,
                                         const OrderlyElement *leader, OrderlyWbtsSight sight);
gboolean orderly_wbts_can_attack (const OrderlyGame *game, const OrderlyElement *leader);
gboolean orderly_wbts_may_declare (const OrderlyGame *game, const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_at_risk (const OrderlyGame *game);
gboolean orderly_wbts_need_battles_done (OrderlyCall *call);

/* Drops the battle in hand, and what is remembered of the last. */
void orderly_wbts_forget_battle (OrderlyGame *game);
/* Brings the declared ratings up to date. Nobody who has left play leads the battle. */
void orderly_wbts_settle_battle (OrderlyGame *game);

gboolean orderly_wbts_run_battle (OrderlyCall *call);
gboolean orderly_wbts_run_declare (OrderlyCall *call);
gboolean orderly_wbts_run_resolve (OrderlyCall *call);
gboolean orderly_wbts_run_risk (OrderlyCall *call);
