/* Menus of the commands that suit a leader, an HQ or the selection. The caller owns each. */

#pragma once

#include "orderly-desk.h"
#include "orderly-wbts-state.h"

GMenuModel *orderly_wbts_menu_of_subordinates (OrderlyDesk *desk, const OrderlyElement *leader);
GMenuModel *orderly_wbts_menu_of_leaders (OrderlyDesk *desk, const OrderlyUnit *hq);
GMenuModel *orderly_wbts_menu_of_roster (OrderlyDesk *desk, const OrderlyUnit *hq);
GMenuModel *orderly_wbts_menu_of_the_rest (OrderlyDesk *desk, const OrderlyThing *thing);
