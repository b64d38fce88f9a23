/* The bar that leads a newcomer through the tutorial scenario. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_MC_COACH (orderly_mc_coach_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcCoach, orderly_mc_coach, ORDERLY, MC_COACH, OrderlyGameWidget)
