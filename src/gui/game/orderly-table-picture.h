/* The button, on an OrderlyPage, that chooses the picture behind a map. It also keeps the game's
 * picture decoded. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_TABLE_PICTURE (orderly_table_picture_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyTablePicture, orderly_table_picture, ORDERLY, TABLE_PICTURE,
                      OrderlyGameWidget)

/* Catches up with the game. Its page is updated again once a new picture is decoded. */
void orderly_table_picture_update (OrderlyTablePicture *self);
/* NULL if the game has no picture that can be shown. The result is borrowed. */
cairo_surface_t *orderly_table_picture_get_image (OrderlyTablePicture *self);
