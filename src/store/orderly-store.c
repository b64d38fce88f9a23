#include "orderly-journal.h"
#include "orderly-moments.h"
#include "orderly-printed.h"
#include "orderly-rows.h"
#include "orderly-store-private.h"
#include "orderly-verify.h"

#include <glib/gi18n.h>

void
orderly_store_close (OrderlyStore *store)
{
  g_clear_pointer (&store->sql, orderly_sql_close);
  g_free (store->path);
  g_free (store);
}

gboolean
orderly_store_begin (OrderlyStore *store, gboolean will_write, GError **error)
{
  if (!orderly_store_check_file (store, will_write, error))
    return FALSE;
  if (orderly_sql_run (store->sql, will_write ? "BEGIN IMMEDIATE" : "BEGIN", 0, error)
      && orderly_sql_query_int (store->sql, "PRAGMA data_version", &store->version, error))
    return TRUE;

  orderly_sql_roll_back (store->sql);
  return FALSE;
}

/* Writes the game's changes. When this returns TRUE, they are on the disk. */
gboolean
orderly_store_commit (OrderlyStore *store, const OrderlyGame *game, GError **error)
{
  if (!orderly_rows_save_changes (store->sql, game, error)
      || !orderly_sql_run (store->sql, "UPDATE game SET steps_done = ?", store->position.n_done,
                           error))
    return FALSE;

  /* A commit can fail at its very last sync, with everything in the file. */
  if (!orderly_sql_run (store->sql, "COMMIT", 0, error))
    {
      store->has_loaded = FALSE;
      return FALSE;
    }
  orderly_store_note_file (store);
  store->committed = store->position;
  return TRUE;
}

/* This also ends a transaction that only read. */
void
orderly_store_roll_back (OrderlyStore *store)
{
  orderly_sql_roll_back (store->sql);
  store->position = store->committed;
}

/* Whether the game must be loaded: for the first time, or because another program has changed it.
 */
gboolean
orderly_store_is_stale (const OrderlyStore *store)
{
  return !store->has_loaded || store->version != store->loaded_version;
}

/* The file may have been overwritten since it was opened. */
static gboolean
check_kind (OrderlyStore *store, GError **error)
{
  g_autofree char *rules = NULL;
  int format = 0;

  if (orderly_format_read (store->sql, store->format, &format, error))
    rules = orderly_sql_query_text (store->sql, "SELECT rules FROM game", error);
  if (rules == NULL)
    return FALSE;
  if (format == store->format && g_str_equal (rules, store->rules->id))
    return TRUE;

  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE,
                       _ ("The file now holds another game"));
  return FALSE;
}

static gboolean
read_position (OrderlySql *sql, OrderlyPosition *position, GError **error)
{
  if (!orderly_sql_query_int (sql, "SELECT steps_done FROM game", &position->n_done, error)
      || !orderly_journal_count (sql, &position->n_steps, error))
    return FALSE;
  return (position->n_done >= 0 && position->n_done <= position->n_steps)
         || orderly_sql_damaged (error, _ ("its journal lacks step %d"), position->n_done);
}

OrderlyGame *
orderly_store_load (OrderlyStore *store, GError **error)
{
  g_autoptr (OrderlyGame) game = orderly_game_new (store->rules);
  OrderlyPosition position = { 0 };

  if (!check_kind (store, error) || !orderly_rows_load (store->sql, game, error)
      || !read_position (store->sql, &position, error)
      || !orderly_printed_check (store->sql, error))
    return NULL;

  orderly_game_commit (game);
  store->position = store->committed = position;
  store->loaded_version = store->version;
  store->has_loaded = TRUE;
  return g_steal_pointer (&game);
}

OrderlyStep *
orderly_store_read_step (OrderlyStore *store, int number, const OrderlyGame *game, GError **error)
{
  return orderly_journal_read (store->sql, number, game, error);
}

gboolean
orderly_store_add_step (OrderlyStore *store, const char *const *commands, OrderlyGame *game,
                        OrderlyMark since, GError **error)
{
  if (!orderly_verify_changes (game, error))
    {
      g_prefix_error (error, "%s", _ ("That would leave a game that could not be opened again: "));
      return FALSE;
    }

  if (store->position.n_done < store->position.n_steps
      && !orderly_journal_cut (store->sql, store->position.n_done, error))
    return FALSE;

  store->position.n_steps = ++store->position.n_done;
  return orderly_journal_write (store->sql, store->position.n_done, commands, game, since, error);
}

/* Undoes or redoes one step in @game, and leaves the tables as they are. */
gboolean
orderly_store_apply_step (OrderlyStore *store, OrderlyGame *game, gboolean is_undo, GError **error)
{
  GError *fault = NULL;

  if (!orderly_journal_apply (store->sql, store->position.n_done + !is_undo, is_undo, game, error))
    return FALSE;
  store->position.n_done += is_undo ? -1 : 1;
  orderly_verify_changes (game, &fault);
  return orderly_sql_blame_file (fault, error);
}

/* The step's events can be described until the next commit, which may free what they are about. */
static OrderlyStep *
move (OrderlyStore *store, OrderlyGame *game, gboolean is_undo, GError **error)
{
  int number = store->position.n_done + !is_undo;
  g_autoptr (OrderlyStep) step = NULL;

  if (number < 1 || number > store->position.n_steps)
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                           is_undo ? _ ("There is nothing to undo")
                                   : _ ("There is nothing to redo"));
      return NULL;
    }

  step = orderly_journal_read (store->sql, number, game, error);
  if (step == NULL || !orderly_store_apply_step (store, game, is_undo, error))
    return NULL;
  return g_steal_pointer (&step);
}

OrderlyStep *
orderly_store_undo (OrderlyStore *store, OrderlyGame *game, GError **error)
{
  return move (store, game, TRUE, error);
}

OrderlyStep *
orderly_store_redo (OrderlyStore *store, OrderlyGame *game, GError **error)
{
  return move (store, game, FALSE, error);
}

/* Undoes or redoes as far as @step, and commits. */
gboolean
orderly_store_seek (OrderlyStore *store, OrderlyGame *game, int step, GError **error)
{
  GError *fault = NULL;

  while (store->position.n_done != step)
    {
      gboolean is_undo = step < store->position.n_done;

      if (!orderly_journal_apply (store->sql, store->position.n_done + !is_undo, is_undo, game,
                                  error))
        return FALSE;
      store->position.n_done += is_undo ? -1 : 1;
    }
  orderly_verify_game (game, &fault);
  return orderly_sql_blame_file (fault, error) && orderly_store_commit (store, game, error);
}

GPtrArray *
orderly_store_list_moments (OrderlyStore *store, int last_step, const OrderlyGame *game,
                            GError **error)
{
  return orderly_moments_list (store->sql, last_step, game, error);
}

OrderlyPrintDigests *
orderly_store_read_digests (OrderlyStore *store, GError **error)
{
  return orderly_printed_read (store->sql, error);
}

gboolean
orderly_store_write_digests (OrderlyStore *store, const OrderlyPrintDigests *digests,
                             GError **error)
{
  return orderly_printed_write (store->sql, digests, error);
}

int
orderly_store_count_steps_done (const OrderlyStore *store)
{
  return store->position.n_done;
}

int
orderly_store_count_steps (const OrderlyStore *store)
{
  return store->position.n_steps;
}
