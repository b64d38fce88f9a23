/* The window that lists the keys. */

#pragma once

#include "orderly-views.h"

#include <adwaita.h>

/* @own_keys are those of the open game's rule system, or NULL. */
void orderly_shortcuts_show (GtkWindow *opener, const OrderlyKeyEntry *own_keys);
