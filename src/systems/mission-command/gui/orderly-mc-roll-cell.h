/* One cell of a group's roll: an action slot, or with no slot the element itself. */

#pragma once

#include "orderly-desk.h"
#include "orderly-mc-state.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_MC_ROLL_CELL (orderly_mc_roll_cell_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcRollCell, orderly_mc_roll_cell, ORDERLY, MC_ROLL_CELL, GtkBox)

GtkWidget *orderly_mc_roll_cell_new (OrderlyDesk *desk, OrderlyMcSlot slot);
void orderly_mc_roll_cell_show (OrderlyMcRollCell *self, OrderlyNode *node);
