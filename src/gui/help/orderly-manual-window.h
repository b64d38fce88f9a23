/* The manual, which is part of the program and needs no network. */

#pragma once

#include <adwaita.h>

#define ORDERLY_TYPE_MANUAL_WINDOW (orderly_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyManualWindow, orderly_manual_window, ORDERLY, MANUAL_WINDOW, AdwWindow)

/* There is one for the whole program, and it closes with the window that opened it. */
void orderly_manual_window_show (GtkWindow *opener, const char *link);
