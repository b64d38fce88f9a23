/* The Artillery view: the selected group's batteries, and when each could fire for it. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_MC_ARTILLERY_VIEW (orderly_mc_artillery_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcArtilleryView, orderly_mc_artillery_view, ORDERLY, MC_ARTILLERY_VIEW,
                      OrderlyPage)
