/* Whether a game is one that the rules can be trusted with. What is read must pass, and so must
 * what is about to be written, so that no command can leave a file that will not open. */

#pragma once

#include "orderly-game.h"

/* Keys index arrays, so a damaged one must not be huge. No game comes near this. */
#define ORDERLY_LARGEST_KEY 10000000

/* These also index the game. Their errors give just the cause. */
gboolean orderly_verify_game (OrderlyGame *game, GError **error);
gboolean orderly_verify_changes (OrderlyGame *game, GError **error);

gboolean orderly_verify_turn (int turn);
gboolean orderly_verify_reject_value (const OrderlyRecord *record, const OrderlyField *field,
                                      const char *text, GError **error);
