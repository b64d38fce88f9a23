/* What actions leave behind for later bounds: tasks under way, and what completed ones have made
 * ready (§45, §50–62). */

#pragma once

#include "orderly-mc-details.h"

gboolean orderly_mc_is_special_in_bounds (const OrderlyElement *element,
                                          const OrderlyMcDetails *details);
void orderly_mc_do_work (OrderlyGame *game, const OrderlyElement *element, OrderlyMcAction action,
                         const OrderlyMcDetails *details);
void orderly_mc_take_back_work (OrderlyGame *game, const OrderlyElement *element);
void orderly_mc_interrupt_work (OrderlyGame *game, const OrderlyElement *element,
                                OrderlyMcMarker marker);

gboolean orderly_mc_run_stop (OrderlyCall *call);
