/* The rows and controls that several parts of the window share. */

#pragma once

#include "orderly-cwb-state.h"
#include "orderly-panel.h"

void orderly_cwb_add_check (OrderlyPanel *panel, const OrderlyGame *game, const char *label,
                            const char *verb, const OrderlyUnit *unit);
void orderly_cwb_add_order_row (OrderlyPanel *panel, const OrderlyGame *game,
                                const OrderlyCwbOrder *order);
void orderly_cwb_add_unit_controls (OrderlyPanel *panel, const OrderlyGame *game,
                                    const OrderlyUnit *unit);
void orderly_cwb_add_element_controls (OrderlyPanel *panel, const OrderlyGame *game,
                                       const OrderlyElement *element);
