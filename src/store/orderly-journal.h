/* The journal holds results: for each step, its commands, every value before and after, and its
 * events. Nothing is ever replayed through the rules, so correcting one never rewrites an old game.
 */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"
#include "orderly-step.h"

gboolean orderly_journal_create (OrderlySql *sql, GError **error);
gboolean orderly_journal_count (OrderlySql *sql, int *n_steps, GError **error);
gboolean orderly_journal_write (OrderlySql *sql, int step, const char *const *commands,
                                const OrderlyGame *game, OrderlyMark since, GError **error);
gboolean orderly_journal_cut (OrderlySql *sql, int last_step, GError **error);
gboolean orderly_journal_apply (OrderlySql *sql, int step, gboolean is_undo, OrderlyGame *game,
                                GError **error);
OrderlyStep *orderly_journal_read (OrderlySql *sql, int step, const OrderlyGame *game,
                                   GError **error);
