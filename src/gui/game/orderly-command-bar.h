/* The foot of the window: a line for typing commands, with completion and a preview, and the answer
 * to the last command, however it was given. */

#pragma once

#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_COMMAND_BAR (orderly_command_bar_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyCommandBar, orderly_command_bar, ORDERLY, COMMAND_BAR,
                      OrderlyGameWidget)

void orderly_command_bar_focus (OrderlyCommandBar *self);
