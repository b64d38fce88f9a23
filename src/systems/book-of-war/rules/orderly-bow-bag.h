/* The bag of order tokens, and the turn that empties it. */

#pragma once

#include "orderly-bow-state.h"
#include "orderly-call.h"

int orderly_bow_count_tokens (const OrderlySide *side);
char *orderly_bow_explain_tokens (const OrderlySide *side);
int orderly_bow_count_bag (const OrderlyGame *game);

gboolean orderly_bow_pay (OrderlyCall *call, const OrderlyUnit *unit, int n_tokens);
void orderly_bow_close_activation (OrderlyGame *game);
void orderly_bow_settle (OrderlyGame *game);

gboolean orderly_bow_run_draw (OrderlyCall *call);
gboolean orderly_bow_run_tokens (OrderlyCall *call);
gboolean orderly_bow_run_next (OrderlyCall *call);
