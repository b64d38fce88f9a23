/* The Nets view: a side's links, the route between two units, its named nets, and What if. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_MC_NETS_VIEW (orderly_mc_nets_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcNetsView, orderly_mc_nets_view, ORDERLY, MC_NETS_VIEW, OrderlyPage)
