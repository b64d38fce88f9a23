/* The lines and controls that Book of War's views put in their panels. */

#pragma once

#include "orderly-bow-group.h"
#include "orderly-panel.h"
#include "orderly-widgets.h"

void orderly_bow_list_bag (OrderlyPanel *panel, OrderlyController *controller);
void orderly_bow_list_other_uses (OrderlyPanel *panel, OrderlyController *controller);
void orderly_bow_list_pool (OrderlyPanel *panel, OrderlyController *controller,
                            const OrderlySide *side, const char *title);
void orderly_bow_list_unit (OrderlyPanel *panel, OrderlyController *controller,
                            const OrderlyUnit *unit);
void orderly_bow_list_markers (OrderlyPanel *panel, OrderlyController *controller,
                               const GPtrArray *units);

gboolean orderly_bow_are_all_in_melee (const GPtrArray *units);
gboolean orderly_bow_are_all_broken (const GPtrArray *units);
