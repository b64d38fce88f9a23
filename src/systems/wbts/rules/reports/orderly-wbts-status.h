/* The keys that these rules add to the status. */

#pragma once

#include "orderly-reader.h"
#include "orderly-writer.h"

void orderly_wbts_write_thing (const OrderlyReader *reader, const OrderlyThing *thing,
                               OrderlyWriter *writer);
void orderly_wbts_write_seen (const OrderlyReader *reader, const OrderlyThing *thing,
                              OrderlyWriter *writer);
void orderly_wbts_write_game (const OrderlyReader *reader, OrderlyWriter *writer);
