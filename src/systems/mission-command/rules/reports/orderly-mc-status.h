/* Mission Command's keys in the status. Programs rely on them: add, but never rename or remove. */

#pragma once

#include "orderly-print-hooks.h"

void orderly_mc_write_thing (const OrderlyReader *reader, const OrderlyThing *thing,
                             OrderlyWriter *writer);
void orderly_mc_write_game (const OrderlyReader *reader, OrderlyWriter *writer);
void orderly_mc_write_message (const OrderlyReader *reader, const OrderlyEnvelope *envelope,
                               OrderlyWriter *writer);
