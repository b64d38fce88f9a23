/* A window shows the start page or one game. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

#define ORDERLY_TYPE_WINDOW (orderly_window_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyWindow, orderly_window, ORDERLY, WINDOW, AdwApplicationWindow)

OrderlyWindow *orderly_window_new (GtkApplication *application, const char *path);

OrderlyController *orderly_window_get_controller (OrderlyWindow *self);
