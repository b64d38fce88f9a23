/* Starts a campaign's next day, showing what has been lost and what will not last the night. */

#pragma once

#include <gtk/gtk.h>

/* An action of a game widget. */
void orderly_next_game_dialog_show (GtkWidget *opener, const char *action, GVariant *unused);
