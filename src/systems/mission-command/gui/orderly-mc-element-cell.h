/* One cell of the list of a group's elements: an action slot, or with no slot the element itself.
 */

#pragma once

#include "orderly-game-widget.h"
#include "orderly-mc-state.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_MC_ELEMENT_CELL (orderly_mc_element_cell_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcElementCell, orderly_mc_element_cell, ORDERLY, MC_ELEMENT_CELL,
                      OrderlyGameWidget)

GtkWidget *orderly_mc_element_cell_new (OrderlyController *controller, OrderlyMcSlot slot);
void orderly_mc_element_cell_show (OrderlyMcElementCell *self, OrderlyNode *node);
