/* Every order's history, with the controls of the chosen one. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_CWB_ORDERS_VIEW (orderly_cwb_orders_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyCwbOrdersView, orderly_cwb_orders_view, ORDERLY, CWB_ORDERS_VIEW,
                      OrderlyPage)
