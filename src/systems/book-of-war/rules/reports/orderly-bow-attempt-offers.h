/* The offers for an attempt in hand. */

#pragma once

#include "orderly-reader.h"

void orderly_bow_offer_test (const OrderlyReader *reader, const GPtrArray *group);
/* It says whether it has made the obvious offer. */
gboolean orderly_bow_offer_commands (const OrderlyReader *reader, const GPtrArray *group);

/* Begins a break or fear test of @unit. */
void orderly_bow_offer_to_test (const OrderlyReader *reader, const OrderlyUnit *unit);
