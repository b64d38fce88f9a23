/* What the signals diagram says of each unit and net. These are print hooks. */

#pragma once

#include "orderly-print-hooks.h"

void orderly_mc_fill_station (const OrderlyReader *reader, const OrderlyUnit *unit,
                              OrderlyStation *station);
void orderly_mc_fill_link (const OrderlyReader *reader, const OrderlyUnit *unit,
                           OrderlyStation *station);
void orderly_mc_list_nets (const OrderlyReader *reader, const OrderlySide *side, GPtrArray *nets);
