/* Menus of the commands that suit a leader, an HQ or the selection. The caller owns each. */

#pragma once

#include "orderly-controller.h"
#include "orderly-wbts-state.h"

GMenuModel *orderly_wbts_menu_of_subordinates (OrderlyController *controller,
                                               const OrderlyElement *leader);
GMenuModel *orderly_wbts_menu_of_leaders (OrderlyController *controller, const OrderlyUnit *hq);
GMenuModel *orderly_wbts_menu_of_roster (OrderlyController *controller, const OrderlyUnit *hq);
GMenuModel *orderly_wbts_menu_of_the_rest (OrderlyController *controller,
                                           const OrderlyThing *thing);
