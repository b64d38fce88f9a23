/* The bag of order tokens, and the turn that empties it. */

#pragma once

#include "orderly-bow-group.h"
#include "orderly-call.h"

int orderly_bow_count_tokens (const OrderlySide *side);
char *orderly_bow_explain_tokens (const OrderlySide *side);
int orderly_bow_count_bag (const OrderlyGame *game);

/* Whose tokens pay for the later attempts of @active. */
const OrderlySide *orderly_bow_get_payer (const OrderlyGame *game, const OrderlyUnit *active);
/* Takes tokens of @side out of the bag, for @unit. */
gboolean orderly_bow_pay (OrderlyCall *call, const OrderlySide *side, const OrderlyUnit *unit,
                          int n_tokens);
/* With no @side, Orderly draws. */
void orderly_bow_draw (OrderlyGame *game, const OrderlySide *side);
void orderly_bow_close_activation (OrderlyGame *game);
void orderly_bow_settle (OrderlyGame *game);

gboolean orderly_bow_run_draw (OrderlyCall *call);
gboolean orderly_bow_run_tokens (OrderlyCall *call);
gboolean orderly_bow_run_next (OrderlyCall *call);
