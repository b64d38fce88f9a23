/* The elements of the selected group, each with its two action slots. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_MC_ELEMENT_LIST (orderly_mc_element_list_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcElementList, orderly_mc_element_list, ORDERLY, MC_ELEMENT_LIST,
                      OrderlyGameWidget)
