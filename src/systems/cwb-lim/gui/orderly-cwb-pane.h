/* The middle of the Play view: the work of the phase, and below it the selected unit. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_CWB_PANE (orderly_cwb_pane_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyCwbPane, orderly_cwb_pane, ORDERLY, CWB_PANE, OrderlyPage)
