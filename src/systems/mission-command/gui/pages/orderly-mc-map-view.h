/* The Map view, in which elements and groups are placed and dragged. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_MC_MAP_VIEW (orderly_mc_map_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcMapView, orderly_mc_map_view, ORDERLY, MC_MAP_VIEW, OrderlyPage)
