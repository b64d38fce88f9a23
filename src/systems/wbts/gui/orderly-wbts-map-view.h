/* The hex diagram, beside the controls of play. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_WBTS_MAP_VIEW (orderly_wbts_map_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyWbtsMapView, orderly_wbts_map_view, ORDERLY, WBTS_MAP_VIEW,
                      OrderlyPage)
