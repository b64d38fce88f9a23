/* Menus that depend on the game, and so are made as they open. */

#pragma once

#include "orderly-controller.h"
#include "orderly-mc-state.h"

GMenu *orderly_mc_group_menu_new (OrderlyController *controller);
GMenu *orderly_mc_action_menu_new (OrderlyController *controller);
GMenu *orderly_mc_successor_menu_new (OrderlyController *controller);
GMenu *orderly_mc_marker_menu_new (OrderlyController *controller);
GMenu *orderly_mc_slot_menu_new (OrderlyController *controller, const OrderlyElement *element,
                                 OrderlyMcSlot slot);
