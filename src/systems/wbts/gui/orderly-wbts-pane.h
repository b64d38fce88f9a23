/* The controls of play: what the phase is waiting for, a list of the forces, and the selection. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_WBTS_PANE (orderly_wbts_pane_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyWbtsPane, orderly_wbts_pane, ORDERLY, WBTS_PANE, OrderlyPage)

GtkWidget *orderly_wbts_pane_new_for_map (OrderlyController *controller);
