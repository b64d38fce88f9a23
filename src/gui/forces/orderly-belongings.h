/* What belongs to a side or to the scenario without being in the forces tree, such as nets. Its
 * buttons set off editor.inspect with a word that names a thing, and editor.add with a table's
 * name. */

#pragma once

#include "orderly-panel.h"

void orderly_belongings_list (OrderlyPanel *panel, OrderlyDesk *desk, const OrderlyThing *owner);
