/* Taking back one step from among those that stand, by the journal's stored values. A retraction is
 * a step too. It is known by its event, and its first changes are those of the other, reversed. */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"

/* From each step after @after that stands retracted to the step that did it, both by
 * GINT_TO_POINTER(). @n_done steps stand. Unref the table. */
GHashTable *orderly_retractions_list (OrderlySql *sql, int after, int n_done, GError **error);

/* Reverses @step in @game and logs that. It fails with ORDERLY_ERROR_INPUT, and names the step, if
 * a later one depends on it. The caller rolls the game back after a failure. */
gboolean orderly_retraction_make (OrderlySql *sql, int step, int n_done, OrderlyGame *game,
                                  GError **error);
