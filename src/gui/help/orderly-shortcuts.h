/* The window that lists the keys. */

#pragma once

#include "orderly-views.h"

#include <adwaita.h>

#define ORDERLY_TYPE_SHORTCUTS (orderly_shortcuts_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyShortcuts, orderly_shortcuts, ORDERLY, SHORTCUTS, AdwWindow)

void orderly_shortcuts_show (GtkWindow *opener, const OrderlyKeyEntry *own_keys);
