/* The network that the phones are served on, what the players may do, and help with connecting. */

#pragma once

#include "orderly-server.h"

#include <adwaita.h>

#define ORDERLY_TYPE_HOST_SETTINGS (orderly_host_settings_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyHostSettings, orderly_host_settings, ORDERLY, HOST_SETTINGS, AdwBin)

/* Returns a floating widget. It puts the umpire's remembered choices into effect. */
GtkWidget *orderly_host_settings_new (OrderlyServer *server);
