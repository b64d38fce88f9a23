/* The forces that an import would give, as lines of a list. */

#pragma once

#include "orderly-types.h"

#include <adwaita.h>

GStrv orderly_import_preview_list (const OrderlyGame *game);
GtkListItemFactory *orderly_import_preview_new_factory (void);
