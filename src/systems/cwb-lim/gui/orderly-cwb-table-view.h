/* The acceptance table with its odds, and the scenario's modifiers. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_CWB_TABLE_VIEW (orderly_cwb_table_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyCwbTableView, orderly_cwb_table_view, ORDERLY, CWB_TABLE_VIEW,
                      OrderlyPage)
