/* Undo and redo in a game where seats take steps too. Undo never takes back another's step: if one
 * has come since the umpire's own last, that is retracted instead. Such a retraction is no step of
 * the umpire's for the next Undo, and Redo takes it away.
 *
 * All of these go within a transaction. */

#pragma once

#include "orderly-outcome.h"
#include "orderly-store.h"

/* It leaves its changes in @game, uncommitted. */
gboolean orderly_history_move (OrderlyStore *store, OrderlyGame *game, OrderlyHistoryMove move,
                               OrderlyOutcome *outcome, GError **error);
/* Whether the latest step is a retraction that Undo has made. */
gboolean orderly_history_ends_in_undo (OrderlyStore *store, const OrderlyGame *game);

/* From the key of each item of news that has been told, to its player's name. Unref the table. */
GHashTable *orderly_history_list_told (const OrderlySurvey *survey);
/* A sentence that names whoever was @told what is no longer so; or NULL. The caller frees it. */
char *orderly_history_name_misled (GHashTable *told, const OrderlySurvey *survey);
