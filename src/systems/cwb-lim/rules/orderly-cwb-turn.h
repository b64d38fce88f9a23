/* §1.1. The sequence of play, and keeping the game whole as its forces change. */

#pragma once

#include "orderly-call.h"

gboolean orderly_cwb_run_next (OrderlyCall *call);
gboolean orderly_cwb_is_recovery_turn (const OrderlyGame *game);
char *orderly_cwb_describe_turn (const OrderlyGame *game, int turn, const OrderlySide *side);
const char *orderly_cwb_get_phase (const OrderlyGame *game);

void orderly_cwb_follow_edit (OrderlyGame *game, const OrderlyRecord *record,
                              const OrderlyField *field);
void orderly_cwb_settle (OrderlyGame *game);
