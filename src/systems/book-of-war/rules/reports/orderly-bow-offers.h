/* What a reader might do now. The umpire is offered only the obvious thing and what goes with it,
 * since the window has its own controls for the rest. */

#pragma once

#include "orderly-offer.h"
#include "orderly-reader.h"

void orderly_bow_list_offers (const OrderlyReader *reader);
void orderly_bow_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing,
                            OrderlyMenu menu);
