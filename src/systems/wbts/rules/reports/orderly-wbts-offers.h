/* What a reader might do now with the counters that are theirs. */

#pragma once

#include "orderly-offer.h"
#include "orderly-reader.h"

void orderly_wbts_list_offers (const OrderlyReader *reader);
void orderly_wbts_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing,
                             OrderlyMenu menu);
