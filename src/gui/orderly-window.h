/* A window shows the start page or one game. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

#define ORDERLY_TYPE_WINDOW (orderly_window_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyWindow, orderly_window, ORDERLY, WINDOW, AdwApplicationWindow)

/* @path is a game, a scenario or forces to import, or NULL for the start page. GTK owns the
 * window. */
OrderlyWindow *orderly_window_new (GtkApplication *application, const char *path);

/* NULL on the start page. The result is borrowed. */
OrderlyController *orderly_window_get_controller (OrderlyWindow *self);
