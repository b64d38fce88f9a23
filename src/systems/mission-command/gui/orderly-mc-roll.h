/* The roll of the selected group: its elements, each with its two action slots. */

#pragma once

#include "orderly-desk.h"

#include <adwaita.h>

#define ORDERLY_TYPE_MC_ROLL (orderly_mc_roll_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcRoll, orderly_mc_roll, ORDERLY, MC_ROLL, AdwBin)

void orderly_mc_roll_set_up (OrderlyMcRoll *self, OrderlyDesk *desk);
