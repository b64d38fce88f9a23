/* Menus of the commands that suit a leader, an HQ or the selection. The caller owns each. */

#pragma once

#include "orderly-menus.h"
#include "orderly-survey.h"
#include "orderly-wbts-state.h"

GMenuModel *orderly_wbts_menu_of_subordinates (const OrderlySurvey *survey,
                                               const OrderlyElement *leader);
GMenuModel *orderly_wbts_menu_of_leaders (const OrderlyGame *game, const OrderlyUnit *hq);
GMenuModel *orderly_wbts_menu_of_roster (const OrderlyGame *game, const OrderlyUnit *hq);
GMenuModel *orderly_wbts_menu_of_the_rest (const OrderlyGame *game, const OrderlyThing *thing);
