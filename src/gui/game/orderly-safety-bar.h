/* Watches a game's file. It follows what other programs do to the game, and shows itself only when
 * something is wrong. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_SAFETY_BAR (orderly_safety_bar_get_type ())
G_DECLARE_FINAL_TYPE (OrderlySafetyBar, orderly_safety_bar, ORDERLY, SAFETY_BAR, OrderlyGameWidget)
