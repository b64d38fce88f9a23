/* The lines that the views list in their panels. */

#pragma once

#include "orderly-panel.h"
#include "orderly-wbts-state.h"

typedef struct
{
  OrderlyPanel *panel;
  OrderlyController *controller;
} OrderlyWbtsRows;

void orderly_wbts_rows_add_counter (const OrderlyWbtsRows *rows, const OrderlyThing *counter);
void orderly_wbts_rows_add_counters (const OrderlyWbtsRows *rows);
void orderly_wbts_rows_add_hqs (const OrderlyWbtsRows *rows);
void orderly_wbts_rows_add_range (const OrderlyWbtsRows *rows, const OrderlyThing *counter,
                                  gboolean is_brief);
