/* What elements do with their two slots (§26–62). */

#pragma once

#include "orderly-mc-work.h"

gboolean orderly_mc_is_equipped_for (const OrderlyElement *element, OrderlyMcAction action);
gboolean orderly_mc_fills_both_slots (OrderlyMcAction action);
gboolean orderly_mc_must_come_first (OrderlyMcAction action);
gboolean orderly_mc_take_action (OrderlyCall *call, const OrderlyElement *element,
                                 OrderlyMcAction action, const OrderlyMcDetails *given);
void orderly_mc_take_back_actions (const OrderlyCall *call, const OrderlyElement *element);
