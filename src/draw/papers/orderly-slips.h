/* Messages to hand to their players, and blank forms to write them on. */

#pragma once

#include "orderly-print-context.h"

void orderly_slips_add (const OrderlyPrintContext *context);
void orderly_pads_add (const OrderlyPrintContext *context);
OrderlyStrip *orderly_slip_lay_out (PangoContext *context, const OrderlyView *view,
                                    const OrderlyDispatch *slip, double width);
