/* The selected group: its state, its orders and messages, its elements, and the keys that act on
 * it. */

#pragma once

#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_MC_GROUP_PANE (orderly_mc_group_pane_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcGroupPane, orderly_mc_group_pane, ORDERLY, MC_GROUP_PANE,
                      OrderlyGameWidget)
