/* What stands where, for the maps. */

#pragma once

#include "orderly-reader.h"

/* Whether it is placed, alive and has arrived. */
gboolean orderly_mc_is_on_the_map (const OrderlyElement *element);
/* The one that bears its group's name: the commander, or else the first on the map; or NULL. */
const OrderlyElement *orderly_mc_find_name_bearer (const OrderlyUnit *unit);

void orderly_mc_fill_map (const OrderlyReader *reader, OrderlyMap *map);
