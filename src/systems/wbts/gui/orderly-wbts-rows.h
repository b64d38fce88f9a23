/* The lines that the views list in their panels. */

#pragma once

#include "orderly-panel.h"
#include "orderly-wbts-state.h"

void orderly_wbts_rows_add_counter (OrderlyPanel *panel, const OrderlyThing *counter);
void orderly_wbts_rows_add_counters (OrderlyPanel *panel);
void orderly_wbts_rows_add_hqs (OrderlyPanel *panel);
void orderly_wbts_rows_add_range (OrderlyPanel *panel, const OrderlyThing *counter,
                                  gboolean is_brief);
