/* What belongs to a side or to the scenario without being in the forces tree, such as nets. Its
 * buttons set off editor.inspect with a word that names a thing, and editor.add with a table's
 * name. */

#pragma once

#include "orderly-panel.h"

void orderly_side_assets_list (OrderlyPanel *panel, OrderlyController *controller,
                               const OrderlyThing *owner);
/* The names in its lists, such as the members of a net; or what an objective is worth. Free the
 * text. */
char *orderly_side_assets_describe (const OrderlyGame *game, const OrderlyThing *thing);
