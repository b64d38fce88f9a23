/* The forces that an import would give, as lines of a list. */

#pragma once

#include "orderly-types.h"

#include <adwaita.h>

/* It touches no widget, so any thread may call it. Free it with g_strfreev(). */
GStrv orderly_import_preview_list (const OrderlyGame *game);
/* For a GtkStringList of those lines. Unref the result. */
GtkListItemFactory *orderly_import_preview_new_factory (void);
