/* What a reader might do now with the formations that are theirs. */

#pragma once

#include "orderly-offer.h"
#include "orderly-reader.h"

void orderly_cwb_list_offers (const OrderlyReader *reader);
void orderly_cwb_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing,
                            OrderlyMenu menu);
