/* The group pane's actions that need only the selection: what its keys and buttons do. */

#pragma once

#include <gtk/gtk.h>

void orderly_mc_play_actions_install (GtkWidgetClass *pane_class);
