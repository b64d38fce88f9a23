/* Putting a message where it would be, had it been addressed rightly from the start. */

#pragma once

#include "orderly-mc-message.h"

/* @to may be the addressee that it has, if only who gets a copy has changed. */
void orderly_mc_readdress (OrderlyGame *game, const OrderlyMcMessage *message,
                           const OrderlyUnit *to);
