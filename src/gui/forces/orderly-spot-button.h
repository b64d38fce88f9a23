/* The button that says which of the enemy's groups has spotted whatever is selected. */

#pragma once

#include "orderly-game-widget.h"

#define ORDERLY_TYPE_SPOT_BUTTON (orderly_spot_button_get_type ())
G_DECLARE_FINAL_TYPE (OrderlySpotButton, orderly_spot_button, ORDERLY, SPOT_BUTTON,
                      OrderlyGameWidget)
