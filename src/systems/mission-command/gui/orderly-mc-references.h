/* A window with the scenario's reference tables, to keep open beside the game. */

#pragma once

#include "orderly-game.h"

#include <gtk/gtk.h>

void orderly_mc_show_references (GtkWidget *opener, const OrderlyGame *game);
