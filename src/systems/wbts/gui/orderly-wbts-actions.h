/* What the single keys and the selection's menu do. Each acts on the selection. */

#pragma once

#include "orderly-controller.h"

#include <gtk/gtk.h>

GPtrArray *orderly_wbts_list_selected_counters (OrderlyController *controller);

/* Gives the actions “wbts.…” to a class of OrderlyGameWidget. */
void orderly_wbts_actions_install (GtkWidgetClass *widget_class);
