/* Whether a game is one that the rules can be trusted with. What is read must pass, and so must
 * what is about to be written, so that no command can leave a file that will not open. */

#pragma once

#include "orderly-game.h"

/* Keys index arrays, so a damaged one must not be huge. No game comes near this. */
#define ORDERLY_LARGEST_KEY 10000000

/* These also index the game, and their errors give just the cause. @absent is NULL, except for a
 * game of an older format: then its OrderlyFields are passed over, and the rules are not asked. */
gboolean orderly_verify_game (OrderlyGame *game, GHashTable *absent, GError **error);
/* For a game that passed at its last commit. */
gboolean orderly_verify_changes (OrderlyGame *game, GHashTable *absent, GError **error);

/* Whether a game can have such a turn. */
gboolean orderly_verify_turn (int turn);
/* Sets @error to say that the field cannot hold @text, and returns FALSE. */
gboolean orderly_verify_reject_value (const OrderlyRecord *record, const OrderlyField *field,
                                      const char *text, GError **error);
