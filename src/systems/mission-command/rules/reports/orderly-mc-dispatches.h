/* The messages, as the slips and the debrief tell of them. These are print hooks. */

#pragma once

#include "orderly-print-hooks.h"

void orderly_mc_list_envelopes (const OrderlySurvey *survey, GArray *envelopes);
void orderly_mc_fill_slip (const OrderlyReader *reader, const OrderlyRecord *record,
                           OrderlyDispatch *dispatch);
void orderly_mc_fill_history (const OrderlyReader *reader, const OrderlyRecord *record,
                              OrderlyDispatch *dispatch);
