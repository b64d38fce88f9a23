/* The middle of the Play view: the bag, the activation and the selected units. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_BOW_PLAY_PANE (orderly_bow_play_pane_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyBowPlayPane, orderly_bow_play_pane, ORDERLY, BOW_PLAY_PANE,
                      OrderlyPage)
