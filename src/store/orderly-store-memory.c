/* Stores in memory: new games, and copies to look back in or to save elsewhere. */

#include "orderly-backups.h"
#include "orderly-journal.h"
#include "orderly-moments.h"
#include "orderly-new-file.h"
#include "orderly-printed.h"
#include "orderly-rows.h"
#include "orderly-store-private.h"

static gboolean
fill (OrderlySql *sql, int format, const OrderlyGame *game, GError **error)
{
  g_autofree char *script = g_strdup_printf ("CREATE TABLE game (\n"
                                             "  rules TEXT NOT NULL,\n"
                                             "  steps_done INTEGER NOT NULL\n"
                                             ") STRICT;\n"
                                             "INSERT INTO game VALUES ('%s', 0)",
                                             orderly_game_get_rules (game)->id);

  return orderly_sql_execute (sql, "BEGIN", error) && orderly_format_write (sql, format, error)
         && orderly_sql_execute (sql, script, error) && orderly_rows_create (sql, game, error)
         && orderly_journal_create (sql, error) && orderly_printed_create (sql, error)
         && orderly_rows_save_all (sql, game, error) && orderly_moments_note (sql, 0, game, error)
         && orderly_sql_execute (sql, "COMMIT", error);
}

/* A store in memory that holds @game, with an empty journal. */
OrderlyStore *
orderly_store_new (const OrderlyGame *game, GError **error)
{
  g_autoptr (OrderlyStore) store = g_new0 (OrderlyStore, 1);

  store->rules = orderly_game_get_rules (game);
  store->format = orderly_format_get_latest (orderly_migrations);
  store->sql = orderly_sql_new_in_memory (error);
  return store->sql != NULL && fill (store->sql, store->format, game, error)
             ? g_steal_pointer (&store)
             : NULL;
}

/* An existing file is never overwritten, and neither a failure nor a crash leaves half of one. */
gboolean
orderly_store_save (OrderlyStore *store, const char *path, GError **error)
{
  if (!orderly_new_file_write (path, store->sql, 0666, error))
    return FALSE;
  orderly_backups_set_aside (path);
  return TRUE;
}

gboolean
orderly_store_check_pages (OrderlyStore *store, GError **error)
{
  return orderly_sql_check_pages (store->sql, error);
}

/* A store in memory with the same contents. */
OrderlyStore *
orderly_store_copy (OrderlyStore *store, GError **error)
{
  g_autoptr (OrderlyStore) copy = g_new0 (OrderlyStore, 1);

  copy->rules = store->rules;
  copy->format = store->format;
  copy->position = copy->committed = store->committed;
  copy->sql = orderly_sql_copy_to_memory (store->sql, error);
  return copy->sql != NULL ? g_steal_pointer (&copy) : NULL;
}

/* A copy that has been undone or redone as far as @step, and its @game. */
OrderlyStore *
orderly_store_copy_at (OrderlyStore *store, int step, OrderlyGame **game, GError **error)
{
  g_autoptr (OrderlyStore) copy = orderly_store_copy (store, error);
  g_autoptr (OrderlyGame) loaded = NULL;

  if (copy != NULL && orderly_store_begin (copy, TRUE, error))
    loaded = orderly_store_load (copy, error);
  if (loaded == NULL || !orderly_store_seek (copy, loaded, step, error))
    return NULL;

  orderly_game_commit (loaded);
  *game = g_steal_pointer (&loaded);
  return g_steal_pointer (&copy);
}

/* Leaves no trace of the steps that have been undone, or of what was printed. */
gboolean
orderly_store_make_branch (OrderlyStore *store, GError **error)
{
  store->position.n_steps = store->committed.n_steps = store->position.n_done;
  return orderly_journal_cut (store->sql, store->position.n_done, error)
         && orderly_sql_execute (store->sql, "DELETE FROM printed; VACUUM", error);
}
