/* A window with the scenario's reference tables, to keep open beside the game. */

#pragma once

#include <gtk/gtk.h>

/* An action of a game widget. */
void orderly_mc_show_references (GtkWidget *opener, const char *action, GVariant *unused);
