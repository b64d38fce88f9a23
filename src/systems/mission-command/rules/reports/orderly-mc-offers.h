/* What a seat's page offers for each group and element. */

#pragma once

#include "orderly-view-offers.h"

void orderly_mc_list_offers (const OrderlyReader *reader);
void orderly_mc_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing,
                           OrderlyMenu menu);
