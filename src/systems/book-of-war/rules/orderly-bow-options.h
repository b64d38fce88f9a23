/* The options that follow `command KIND` and `test UNIT`, and the attempt that units have in hand.
 * The window and the offers show that attempt, and write it out in full to make it. */

#pragma once

#include "orderly-bow-odds.h"
#include "orderly-call.h"

typedef struct
{
  gboolean is_test; /* a break or fear test, which has no kind */
  OrderlyBowKind kind;
  OrderlyBowOptions options;
} OrderlyBowAttempt;

gboolean orderly_bow_read_inches (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_bow_read_dice (const OrderlyCall *call, OrderlyCallValue *value);
/* What to give `enemy=` for @range, or NULL to leave it out. */
const char *orderly_bow_range_format (OrderlyBowRange range);

OrderlyBowOptions orderly_bow_options_get (const OrderlyCall *call, const GPtrArray *group);

/* What @group would try next, from all that its units remember. */
OrderlyBowAttempt orderly_bow_attempt_recall (const GPtrArray *group, gboolean is_test);
void orderly_bow_attempt_remember (OrderlyGame *game, const GPtrArray *group,
                                   const OrderlyBowAttempt *attempt);
/* Keeps only the enemy's distance. */
void orderly_bow_attempt_forget (OrderlyGame *game, const OrderlyUnit *unit);
gboolean orderly_bow_attempt_needs_roll (const OrderlyBowAttempt *attempt, const GPtrArray *group);
/* Translated: the kind of command, or of test. */
const char *orderly_bow_attempt_get_label (const OrderlyBowAttempt *attempt);
/* The command that makes it, which the caller frees. It lacks a test's units, and leaves the stress
 * to `spend`. */
OrderlyCommand *orderly_bow_attempt_to_command (const OrderlyBowAttempt *attempt,
                                                const OrderlyGame *game);
