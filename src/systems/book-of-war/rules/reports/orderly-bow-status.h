/* Book of War's own keys in the status. */

#pragma once

#include "orderly-rules.h"

void orderly_bow_write_seen (const OrderlyReader *reader, const OrderlyThing *thing,
                             OrderlyWriter *writer);
void orderly_bow_write_game (const OrderlyReader *reader, OrderlyWriter *writer);
