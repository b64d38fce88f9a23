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

char *orderly_bow_write_melee (OrderlyController *controller, const GPtrArray *units);
char *orderly_bow_write_broken (OrderlyController *controller, const GPtrArray *units);
GPtrArray *orderly_bow_list_selected_units (OrderlyController *controller);
