/* A game as it is kept: its state, its journal and what has been printed of it. A store is either a
 * file or in memory. Close any that a call returns with orderly_store_close(). */

#pragma once

#include "orderly-game-file.h"
#include "orderly-step.h"

/* A store in memory that holds @game, with an empty journal. */
OrderlyStore *orderly_store_new (const OrderlyGame *game, GError **error);
/* Opens the file as orderly_game_file_open() does, and loads nothing yet. */
OrderlyStore *orderly_store_open (const char *path, OrderlyRulesFinder find_rules, GError **error);
void orderly_store_close (OrderlyStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStore, orderly_store_close)

OrderlyFileState orderly_store_get_file_state (const OrderlyStore *store);

/* As for an OrderlySql. */
void orderly_store_set_lock_wait (OrderlyStore *store, int milliseconds);

/* As they were last seen: the steps that stand, and those with the ones that can be redone. */
int orderly_store_count_steps_done (const OrderlyStore *store);
int orderly_store_count_steps (const OrderlyStore *store);

/* For a store in memory, outside a transaction */

/* An existing file is never overwritten, and neither a failure nor a crash leaves half of one. */
gboolean orderly_store_save (OrderlyStore *store, const char *path, GError **error);
/* As orderly_inspect_thoroughly(). */
gboolean orderly_store_check (OrderlyStore *store, GError **error);
/* If it has damaged pages, builds it anew from what can be read. */
gboolean orderly_store_mend (OrderlyStore *store, GError **error);
/* Leaves no trace of the steps that have been undone, of what was printed, or of the seats. @game
 * is the one that it holds. */
gboolean orderly_store_make_branch (OrderlyStore *store, OrderlyGame *game, GError **error);

/* Transactions. Everything below goes between a begin and a commit or a roll back */

gboolean orderly_store_begin (OrderlyStore *store, gboolean will_write, GError **error);
/* Writes the game's changes, which the caller then commits in the game too. When this returns TRUE,
 * they are on the disk. */
gboolean orderly_store_commit (OrderlyStore *store, const OrderlyGame *game, GError **error);
/* This also ends a transaction that only read. */
void orderly_store_roll_back (OrderlyStore *store);

/* For what is kept outside the journal, such as seats and ticks. It is the store's own. That of a
 * file is good until the transaction ends. */
OrderlySql *orderly_store_get_sql (const OrderlyStore *store);

/* Whether the game must be loaded: for the first time, or since another program has changed it. */
gboolean orderly_store_is_stale (const OrderlyStore *store);
/* The present state. Free it with orderly_game_free(). */
OrderlyGame *orderly_store_load (OrderlyStore *store, GError **error);

/* Whether there are steps to redo, and what has been done to @game @since a mark has changed
 * nothing that would be worth their loss. */
gboolean orderly_store_would_waste_redo (const OrderlyStore *store, const OrderlyGame *game,
                                         OrderlyMark since);
gboolean orderly_store_drop_redo (OrderlyStore *store, GError **error);
/* Adds what @commands have done to @game @since a mark, in place of any steps that were undone. */
gboolean orderly_store_add_step (OrderlyStore *store, const char *const *commands,
                                 OrderlyGame *game, OrderlyMark since, GError **error);
/* Undoes or redoes one step in @game, and returns it, to free with orderly_step_free(). Its events
 * can be described until the game's next commit, which may free what they are about. */
OrderlyStep *orderly_store_move (OrderlyStore *store, OrderlyGame *game, gboolean is_undo,
                                 GError **error);
/* Lets `retract` in @game use this store's journal, until it is given another. */
void orderly_store_offer_journal (OrderlyStore *store, OrderlyGame *game);
/* Undoes or redoes as far as @step, and commits the store. */
gboolean orderly_store_seek (OrderlyStore *store, OrderlyGame *game, int step, GError **error);

/* The OrderlySteps that stand, from @first to @last. They point into @game; unref the array. One
 * that cannot be read has just an event that says so, and replaces what @damage holds. */
GPtrArray *orderly_store_read_steps (OrderlyStore *store, int first, int last,
                                     const OrderlyGame *game, GError **damage, GError **error);

/* Whether the next undo or redo has very many changes to make. */
gboolean orderly_store_is_move_long (OrderlyStore *store, gboolean is_undo);

/* A store in memory with the same contents, for which the game that is loaded will do. */
OrderlyStore *orderly_store_copy (OrderlyStore *store, GError **error);
/* In place of a commit: gives a file the contents of such a @copy. */
gboolean orderly_store_overwrite (OrderlyStore *store, OrderlyStore *copy, GError **error);
