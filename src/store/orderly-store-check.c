/* The thorough check of a game, which takes longer as the journal grows. */

#include "orderly-store-private.h"

#include <glib/gi18n.h>

static gboolean
check_keys (OrderlySql *sql, GError **error)
{
  g_autofree char *table = orderly_sql_query_text (
      sql, "SELECT ifnull (min (\"table\"), '') FROM pragma_foreign_key_check", error);

  return table != NULL
         && (*table == '\0'
             || orderly_sql_damaged (error, _ ("the table %s refers to a row that is missing"),
                                     table));
}

static gboolean
walk_to (OrderlyStore *store, OrderlyGame *game, int last, GError **error)
{
  while (store->position.n_done != last)
    {
      gboolean is_undo = last < store->position.n_done;
      g_autoptr (OrderlyStep) step =
          orderly_store_read_step (store, store->position.n_done + !is_undo, game, error);

      if (step == NULL || !orderly_store_apply_step (store, game, is_undo, error))
        return FALSE;
      orderly_game_commit (game);
    }
  return TRUE;
}

/* Reads every page, undoes every step and redoes them all, in memory. */
gboolean
orderly_store_check (const OrderlyStore *store, GError **error)
{
  OrderlyStore reader = *store;
  g_autoptr (OrderlyGame) game = NULL;
  g_autoptr (GPtrArray) moments = NULL;

  if (orderly_sql_check_pages (reader.sql, error))
    game = orderly_store_load (&reader, error);
  if (game != NULL)
    moments = orderly_store_list_moments (&reader, reader.position.n_steps, game, error);
  return moments != NULL && walk_to (&reader, game, 0, error)
         && walk_to (&reader, game, reader.position.n_steps, error)
         && check_keys (reader.sql, error);
}
