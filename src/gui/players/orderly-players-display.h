/* A second window, for a projector or a turned screen. */

#pragma once

#include "orderly-timekeeper.h"

#include <adwaita.h>

#define ORDERLY_TYPE_PLAYERS_DISPLAY (orderly_players_display_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPlayersDisplay, orderly_players_display, ORDERLY, PLAYERS_DISPLAY,
                      AdwWindow)

/* It fills a second screen if there is one. GTK owns the window. */
GtkWindow *orderly_players_display_new (OrderlyTimekeeper *timekeeper, GtkWindow *umpire);
