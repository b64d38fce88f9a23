/* Every side's tokens and units at once, with their markers. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_BOW_ARMIES_VIEW (orderly_bow_armies_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyBowArmiesView, orderly_bow_armies_view, ORDERLY, BOW_ARMIES_VIEW,
                      OrderlyPage)
