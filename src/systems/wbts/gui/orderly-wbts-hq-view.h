/* Every HQ with its leader and its roster. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_WBTS_HQ_VIEW (orderly_wbts_hq_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyWbtsHqView, orderly_wbts_hq_view, ORDERLY, WBTS_HQ_VIEW, OrderlyPage)
