/* From a key or a button to the commands that do it to whatever is selected. */

#pragma once

#include "orderly-desk.h"
#include "orderly-mc-state.h"

const OrderlyUnit *orderly_mc_selection_get_group (OrderlyDesk *desk);
GPtrArray *orderly_mc_selection_list_groups (OrderlyDesk *desk);
GPtrArray *orderly_mc_selection_list_targets (OrderlyDesk *desk);
GPtrArray *orderly_mc_selection_list_elements (OrderlyDesk *desk);
char *orderly_mc_selection_describe (OrderlyDesk *desk);

void orderly_mc_selection_run_on_groups (OrderlyDesk *desk, const char *verb, const char *rest);
void orderly_mc_selection_run_on_each (OrderlyDesk *desk, const char *verb, const char *rest);
GStrv orderly_mc_selection_write_act (OrderlyDesk *desk, OrderlyMcAction action);
void orderly_mc_selection_act (OrderlyDesk *desk, OrderlyMcAction action);
gboolean orderly_mc_selection_is_marked (OrderlyDesk *desk, OrderlyMcMarker marker);
char *orderly_mc_selection_write_toggle (OrderlyDesk *desk, OrderlyMcMarker marker);
