/* The journal holds results: for each step, its commands, every value before and after, and its
 * events. Nothing is ever replayed through the rules, so correcting one never rewrites an old game.
 */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"
#include "orderly-step.h"

extern const char orderly_journal_schema[];

/* Counts the steps, undone ones too. Reading the last row of each table also checks all the pages
 * that the next step will be written to. The rest are left for when they are wanted, so that a long
 * game opens as fast as a new one. */
gboolean orderly_journal_count (OrderlySql *sql, int *n_steps, GError **error);

gboolean orderly_journal_count_changes (OrderlySql *sql, int step, int *n_changes, GError **error);

/* Records what @commands have done to the game @since a mark. */
gboolean orderly_journal_write (OrderlySql *sql, int step, const char *const *commands,
                                const OrderlyGame *game, OrderlyMark since, GError **error);

/* Adds a step to @sql with the commands and events that it has in @old, if they can be read. If it
 * @has_changes, they are @game's since its last commit; if not, it cannot be undone or redone. */
gboolean orderly_journal_copy (OrderlySql *old, OrderlySql *sql, int step, const OrderlyGame *game,
                               gboolean has_changes, GError **error);

/* Drops the steps after @last_step. */
gboolean orderly_journal_cut (OrderlySql *sql, int last_step, GError **error);

/* Sets the ORDERLY_ERROR_HISTORY with which the calls below fail at a damaged step. */
gboolean orderly_journal_reject_step (int step, GError **error);

/* Verifies every digest, the latest step's first. */
gboolean orderly_journal_check (OrderlySql *sql, int n_steps, GError **error);

/* Makes a step's changes in the game, backwards to undo it or forwards to redo it. The caller
 * verifies the result, and rolls the game back after a failure. */
gboolean orderly_journal_apply (OrderlySql *sql, int step, gboolean is_undo, OrderlyGame *game,
                                GError **error);

/* Keeps @game from giving out the keys of the records that a step makes. */
void orderly_journal_reserve_keys (OrderlySql *sql, int step, OrderlyGame *game);

/* A step's commands and events, which point into @game. Free it with orderly_step_free(). */
OrderlyStep *orderly_journal_read (OrderlySql *sql, int step, const OrderlyGame *game,
                                   GError **error);

/* Likewise, what the log shows in place of a step that cannot be read: an event that says so. Free
 * the result with orderly_step_free(). */
OrderlyStep *orderly_journal_make_gap (OrderlySql *sql, int step, const OrderlyGame *game);
