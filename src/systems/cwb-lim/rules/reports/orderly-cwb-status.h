/* Badges, the table screen, and the keys that these rules add to the status. */

#pragma once

#include "orderly-cwb-state.h"
#include "orderly-print-hooks.h"

void orderly_cwb_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                            OrderlySummary *summary);
void orderly_cwb_write_thing (const OrderlyReader *reader, const OrderlyThing *thing,
                              OrderlyWriter *writer);
void orderly_cwb_write_game (const OrderlyReader *reader, OrderlyWriter *writer);
void orderly_cwb_fill_table_screen (const OrderlyReader *everyone, OrderlyTableScreen *screen);
void orderly_cwb_write_message (const OrderlyReader *reader, const OrderlyEnvelope *envelope,
                                OrderlyWriter *writer);
