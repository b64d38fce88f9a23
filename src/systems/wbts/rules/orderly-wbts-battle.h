/* The leaders' part in a battle: it is opened, ratings are declared, its die is thrown, and those
 * who declared roll for their safety. What the die means is left to the game's own combat table. */

#pragma once

#include "orderly-wbts-call.h"

GPtrArray *orderly_wbts_list_targets (const OrderlyGame *game, const OrderlyElement *leader);
gboolean orderly_wbts_can_attack (const OrderlyGame *game, const OrderlyElement *leader);
gboolean orderly_wbts_is_in_battle (const OrderlyGame *game, const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_at_risk (const OrderlyGame *game);
gboolean orderly_wbts_need_battles_done (OrderlyCall *call);

gboolean orderly_wbts_run_battle (OrderlyCall *call);
gboolean orderly_wbts_run_march (OrderlyCall *call);
gboolean orderly_wbts_run_declare (OrderlyCall *call);
gboolean orderly_wbts_run_resolve (OrderlyCall *call);
gboolean orderly_wbts_run_risk (OrderlyCall *call);
