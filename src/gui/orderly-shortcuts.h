/* The window that lists the keys. */

#pragma once

#include "orderly-views.h"

void orderly_shortcuts_show (GtkWindow *opener, const OrderlyKeyEntry *own_keys);
