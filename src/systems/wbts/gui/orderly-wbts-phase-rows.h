#pragma once

#include "orderly-wbts-rows.h"

/* What the phase is waiting for: the chit, the battle in hand, and risk rolls. */
void orderly_wbts_rows_add_phase (OrderlyPanel *panel);
