/* Players › Phones: the seats, one seat's code, and the host's settings. It emits “stop” when the
 * umpire asks to stop serving. */

#pragma once

#include "orderly-server.h"

#include <adwaita.h>

#define ORDERLY_TYPE_PHONES_WINDOW (orderly_phones_window_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPhonesWindow, orderly_phones_window, ORDERLY, PHONES_WINDOW, AdwWindow)

/* GTK owns the window. */
GtkWindow *orderly_phones_window_new (OrderlyServer *server, GtkWindow *parent);
