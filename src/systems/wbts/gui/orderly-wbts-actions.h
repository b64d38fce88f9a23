/* What the single keys and the selection's menu do. Each acts on the selection. */

#pragma once

#include "orderly-desk.h"

#include <gtk/gtk.h>

GPtrArray *orderly_wbts_list_selected_counters (OrderlyDesk *desk);

/* Gives @owner the group “wbts”. It must keep @desk alive. */
void orderly_wbts_actions_install (GtkWidget *owner, OrderlyDesk *desk);
