/* Quick hashes that tell whether what is read is what was written. They find accidents, and are no
 * guard against someone who means to change a game. */

#pragma once

#include "orderly-game.h"

#include <sqlite3.h>

/* The digest of a state is a sum over its records and their values, so that it can be kept up at
 * the cost of the changes alone. */
guint64 orderly_digest_game (const OrderlyGame *game);

/* What the changes @since a mark add to it. It is 0 if they leave the game as it was. */
guint64 orderly_digest_changes (const OrderlyGame *game, OrderlyMark since);

/* The SQL function digest(…). It gives 32 bits, so that a sum() of them cannot overflow. */
void orderly_digest_arguments (sqlite3_context *context, int n_values, sqlite3_value **values);
