/* Magnifies its child as much as the desktop or the user has enlarged the text. It is for diagrams,
 * whose text and lines are laid out in pixels. */

#pragma once

#include <adwaita.h>

#define ORDERLY_TYPE_ENLARGER (orderly_enlarger_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyEnlarger, orderly_enlarger, ORDERLY, ENLARGER, AdwBin)

/* @width suits text of the usual size. A @height of -1 is what the contents ask for. */
void orderly_dialog_set_size (GtkWindow *dialog, int width, int height);
