/* From a key or a button to the commands that do it to whatever is selected. */

#pragma once

#include "orderly-controller.h"
#include "orderly-mc-state.h"

const OrderlyUnit *orderly_mc_selection_get_group (OrderlyController *controller);
GPtrArray *orderly_mc_selection_list_groups (OrderlyController *controller);
GPtrArray *orderly_mc_selection_list_targets (OrderlyController *controller);
GPtrArray *orderly_mc_selection_list_elements (OrderlyController *controller);
char *orderly_mc_selection_describe (OrderlyController *controller);

GStrv orderly_mc_write_for_each (OrderlyController *controller, const char *verb,
                                 const GPtrArray *things, const char *rest);
void orderly_mc_selection_run_on_groups (OrderlyController *controller, const char *verb,
                                         const char *rest);
void orderly_mc_selection_run_on_each (OrderlyController *controller, const char *verb,
                                       const char *rest);
GStrv orderly_mc_selection_write_act (OrderlyController *controller, OrderlyMcAction action);
gboolean orderly_mc_selection_is_marked (OrderlyController *controller, OrderlyMcMarker marker);
char *orderly_mc_selection_write_toggle (OrderlyController *controller, OrderlyMcMarker marker);
