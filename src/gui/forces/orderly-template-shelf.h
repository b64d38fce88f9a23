/* The templates, by army. Choosing one musters it under the selection. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_TEMPLATE_SHELF (orderly_template_shelf_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyTemplateShelf, orderly_template_shelf, ORDERLY, TEMPLATE_SHELF,
                      OrderlyGameWidget)
