/* A game's file. */

#pragma once

#include "orderly-format.h"
#include "orderly-print-digests.h"
#include "orderly-rules.h"
#include "orderly-step.h"

typedef struct OrderlyStore OrderlyStore;

typedef enum
{
  ORDERLY_FILE_WRITABLE,
  ORDERLY_FILE_READ_ONLY,
  ORDERLY_FILE_REMOVED,
  ORDERLY_FILE_REPLACED,
} OrderlyFileState;

gboolean orderly_store_identify (const char *path, GError **error);
OrderlyStore *orderly_store_new (const OrderlyGame *game, GError **error);
OrderlyStore *orderly_store_open (const char *path, OrderlyRulesFinder find_rules,
                                  const OrderlyMigration *migrations, GError **error);
void orderly_store_close (OrderlyStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStore, orderly_store_close)

OrderlyFileState orderly_store_get_file_state (const OrderlyStore *store);

/* These are for a store in memory. */
gboolean orderly_store_save (OrderlyStore *store, const char *path, GError **error);
gboolean orderly_store_check_pages (OrderlyStore *store, GError **error);
gboolean orderly_store_make_branch (OrderlyStore *store, GError **error);

/* Everything below goes between a begin and a commit or a roll back. */
gboolean orderly_store_begin (OrderlyStore *store, gboolean will_write, GError **error);
gboolean orderly_store_commit (OrderlyStore *store, const OrderlyGame *game, GError **error);
void orderly_store_roll_back (OrderlyStore *store);

gboolean orderly_store_check (const OrderlyStore *store, GError **error);
gboolean orderly_store_is_stale (const OrderlyStore *store);
OrderlyGame *orderly_store_load (OrderlyStore *store, GError **error);
OrderlyStep *orderly_store_read_step (OrderlyStore *store, int number, const OrderlyGame *game,
                                      GError **error);

gboolean orderly_store_add_step (OrderlyStore *store, const char *const *commands,
                                 OrderlyGame *game, OrderlyMark since, GError **error);
OrderlyStep *orderly_store_undo (OrderlyStore *store, OrderlyGame *game, GError **error);
OrderlyStep *orderly_store_redo (OrderlyStore *store, OrderlyGame *game, GError **error);

gboolean orderly_store_seek (OrderlyStore *store, OrderlyGame *game, int step, GError **error);
GPtrArray *orderly_store_list_moments (OrderlyStore *store, int last_step, const OrderlyGame *game,
                                       GError **error);

OrderlyStore *orderly_store_copy (OrderlyStore *store, GError **error);
OrderlyStore *orderly_store_copy_at (OrderlyStore *store, int step, OrderlyGame **game,
                                     GError **error);

OrderlyPrintDigests *orderly_store_read_digests (OrderlyStore *store, GError **error);
gboolean orderly_store_write_digests (OrderlyStore *store, const OrderlyPrintDigests *digests,
                                      GError **error);

/* As they were last seen. */
int orderly_store_count_steps_done (const OrderlyStore *store);
int orderly_store_count_steps (const OrderlyStore *store);
