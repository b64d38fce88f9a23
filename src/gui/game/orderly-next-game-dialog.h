/* Starts a campaign's next day, showing what has been lost and what will not last the night. */

#pragma once

#include "orderly-controller.h"

void orderly_next_game_dialog_show (GtkWidget *opener, OrderlyController *controller);
