/* The sequence of play: a strategic phase, then four turns of movement and combat for each side. */

#pragma once

#include "orderly-wbts-call.h"

int orderly_wbts_count_turns_to_strategic (const OrderlyGame *game);
char *orderly_wbts_describe_turn (const OrderlyGame *game, int turn, const OrderlySide *side);
const char *orderly_wbts_get_phase (const OrderlyGame *game);

gboolean orderly_wbts_run_next (OrderlyCall *call);
