/* Steps through the earlier moments of a game. It shows only while the session looks back. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_LOOK_BACK_BAR (orderly_look_back_bar_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyLookBackBar, orderly_look_back_bar, ORDERLY, LOOK_BACK_BAR,
                      OrderlyGameWidget)

/* To the moment before the one shown if @direction is negative, and otherwise to the one after. */
void orderly_look_back_bar_step (OrderlyLookBackBar *self, int direction);

void orderly_look_back_bar_return (OrderlyLookBackBar *self);
