#include "orderly-store.h"

#include "orderly-backups.h"
#include "orderly-digest.h"
#include "orderly-inspection.h"
#include "orderly-journal.h"
#include "orderly-moments.h"
#include "orderly-new-file.h"
#include "orderly-printed.h"
#include "orderly-rebuild.h"
#include "orderly-retraction.h"
#include "orderly-rows.h"
#include "orderly-seating.h"
#include "orderly-sources.h"
#include "orderly-ticks.h"
#include "orderly-verify.h"

#include <glib/gi18n.h>

/* Undoing as many takes about a fifth of a second. */
#define MANY_CHANGES 50000

struct OrderlyStore
{
  OrderlyGameFile *file; /* NULL in memory */
  OrderlySql *sql;       /* the file's, if there is one */
  const OrderlyRules *rules;
  int version;        /* SQLite's count of other programs' commits, as the transaction began */
  int loaded_version; /* the same, when the game was last loaded */
  gboolean must_load;
  int lock_wait; /* in milliseconds; 0 for the usual */
  OrderlyPosition position;
  OrderlyPosition committed;
};

/* Takes @sql, which may be NULL after a failure. */
static OrderlyStore *
wrap (OrderlySql *sql, const OrderlyRules *rules, OrderlyPosition position)
{
  const OrderlyStore store = {
    .sql = sql, .rules = rules, .must_load = TRUE, .position = position, .committed = position
  };

  return sql != NULL ? g_memdup2 (&store, sizeof store) : NULL;
}

OrderlyStore *
orderly_store_new (const OrderlyGame *game, GError **error)
{
  g_autoptr (OrderlySql) sql = orderly_format_create (game, error);

  if (sql == NULL || !orderly_moments_note (sql, 0, game, error)
      || !orderly_format_fill (sql, game, 0, error))
    return NULL;
  return wrap (g_steal_pointer (&sql), orderly_game_get_rules (game), (OrderlyPosition){ 0 });
}

OrderlyStore *
orderly_store_open (const char *path, OrderlyRulesFinder find_rules, GError **error)
{
  OrderlyGameFile *file = orderly_game_file_open (path, find_rules, error);
  OrderlyStore *store = NULL;

  if (file == NULL)
    return NULL;
  store = wrap (orderly_game_file_get_sql (file), orderly_game_file_get_rules (file),
                (OrderlyPosition){ 0 });
  store->file = file;
  return store;
}

void
orderly_store_close (OrderlyStore *store)
{
  if (store->file != NULL)
    orderly_game_file_close (store->file);
  else
    orderly_sql_close (store->sql);
  g_free (store);
}

OrderlyFileState
orderly_store_get_file_state (const OrderlyStore *store)
{
  return store->file != NULL ? orderly_game_file_get_state (store->file) : ORDERLY_FILE_WRITABLE;
}

gboolean
orderly_store_save (OrderlyStore *store, const char *path, GError **error)
{
  if (!orderly_new_file_write (path, store->sql, 0666, error))
    return FALSE;
  orderly_backups_set_aside (path);
  return TRUE;
}

gboolean
orderly_store_check (OrderlyStore *store, GError **error)
{
  return orderly_inspect_thoroughly (store->sql, store->rules, error);
}

gboolean
orderly_store_mend (OrderlyStore *store, GError **error)
{
  OrderlySql *mended = NULL;

  if (orderly_sql_check_pages (store->sql, NULL))
    return TRUE;

  mended = orderly_rebuild (store->sql, store->rules, ORDERLY_FORMAT, error);
  if (mended == NULL)
    return FALSE;
  orderly_sql_close (store->sql);
  store->sql = mended;
  return TRUE;
}

gboolean
orderly_store_make_branch (OrderlyStore *store, OrderlyGame *game, GError **error)
{
  store->position.n_steps = store->committed.n_steps = store->position.n_done;
  return orderly_journal_cut (store->sql, store->position.n_done, error)
         && orderly_printed_clear (store->sql, error) && orderly_seating_clear (store->sql, error)
         && orderly_ticks_save (store->sql, game, FALSE, error)
         && orderly_sql_execute (store->sql, "VACUUM", error);
}

gboolean
orderly_store_begin (OrderlyStore *store, gboolean will_write, GError **error)
{
  if (store->file != NULL)
    {
      if (!orderly_game_file_prepare (store->file, will_write, &store->must_load, error))
        return FALSE;
      store->sql = orderly_game_file_get_sql (store->file);
    }
  if (store->lock_wait > 0)
    orderly_sql_set_lock_wait (store->sql, store->lock_wait);
  if (orderly_sql_run (store->sql, will_write ? "BEGIN IMMEDIATE" : "BEGIN", NULL, error)
      && orderly_sql_query_int (store->sql, "PRAGMA data_version", &store->version, error))
    return TRUE;

  orderly_sql_roll_back (store->sql);
  return FALSE;
}

gboolean
orderly_store_commit (OrderlyStore *store, const OrderlyGame *game, GError **error)
{
  store->position.digest += orderly_digest_changes (game, (OrderlyMark){ 0 });
  if (!orderly_rows_save_changes (store->sql, game, error)
      || !orderly_format_write_position (store->sql, &store->position, error))
    return FALSE;

  /* A commit can fail at its very last sync, with everything in the file. */
  if (!orderly_sql_run (store->sql, "COMMIT", NULL, error))
    {
      store->must_load = TRUE;
      return FALSE;
    }
  if (store->file != NULL)
    orderly_game_file_note_commit (store->file);
  store->committed = store->position;
  return TRUE;
}

void
orderly_store_roll_back (OrderlyStore *store)
{
  orderly_sql_roll_back (store->sql);
  store->position = store->committed;
}

OrderlySql *
orderly_store_get_sql (const OrderlyStore *store)
{
  return store->sql;
}

gboolean
orderly_store_is_stale (const OrderlyStore *store)
{
  return store->must_load || store->version != store->loaded_version;
}

OrderlyGame *
orderly_store_load (OrderlyStore *store, GError **error)
{
  OrderlyPosition position = { 0 };
  int format = 0;
  g_autoptr (OrderlyGame) game =
      orderly_format_read (store->sql, &format, error)
          ? orderly_format_load (store->sql, store->rules, NULL, &position, error)
          : NULL;

  if (game == NULL || !orderly_printed_check (store->sql, error)
      || !orderly_seating_check (store->sql, error)
      || !orderly_ticks_load (store->sql, game, error))
    return NULL;

  store->position = store->committed = position;
  store->loaded_version = store->version;
  store->must_load = FALSE;
  return g_steal_pointer (&game);
}

GPtrArray *
orderly_store_read_steps (OrderlyStore *store, int first, int last, const OrderlyGame *game,
                          GError **damage, GError **error)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_step_free);
  /* Any damage that it meets is met again at its own step. */
  g_autoptr (GHashTable) retracted =
      orderly_retractions_list (store->sql, first - 1, store->position.n_done, NULL);

  for (int number = first; number <= MIN (last, store->position.n_done); number++)
    {
      GError *failure = NULL;
      OrderlyStep *step = orderly_journal_read (store->sql, number, game, &failure);

      if (g_error_matches (failure, ORDERLY_ERROR, ORDERLY_ERROR_HISTORY))
        {
          g_clear_error (damage);
          g_propagate_error (damage, failure);
          step = orderly_journal_make_gap (store->sql, number, game);
        }
      else if (!orderly_sql_pass_on (failure, error))
        return NULL;
      if (retracted != NULL)
        step->retracted_by =
            GPOINTER_TO_INT (g_hash_table_lookup (retracted, GINT_TO_POINTER (number)));
      g_ptr_array_add (steps, step);
    }
  return g_steal_pointer (&steps);
}

gboolean
orderly_store_would_waste_redo (const OrderlyStore *store, const OrderlyGame *game,
                                OrderlyMark since)
{
  if (store->position.n_done == store->position.n_steps)
    return FALSE;

  for (guint i = since.n_events; i < orderly_game_get_mark (game).n_events; i++)
    if (orderly_game_get_event (game, i)->type->stands_alone)
      return FALSE;
  return orderly_digest_changes (game, since) == 0;
}

gboolean
orderly_store_drop_redo (OrderlyStore *store, GError **error)
{
  gboolean has_redo = store->position.n_done < store->position.n_steps;

  store->position.n_steps = store->position.n_done;
  return !has_redo || orderly_journal_cut (store->sql, store->position.n_done, error);
}

gboolean
orderly_store_add_step (OrderlyStore *store, const char *const *commands, OrderlyGame *game,
                        OrderlyMark since, GError **error)
{
  if (!orderly_verify_changes (game, NULL, error))
    {
      g_prefix_error (error, "%s", _ ("That would leave a game that could not be opened again: "));
      return FALSE;
    }

  if (!orderly_store_drop_redo (store, error))
    return FALSE;

  store->position.n_steps = ++store->position.n_done;
  return orderly_journal_write (store->sql, store->position.n_done, commands, game, since, error);
}

/* Undoes or redoes one step in @game, and leaves the tables as they are. */
static gboolean
apply_step (OrderlyStore *store, OrderlyGame *game, gboolean is_undo, GError **error)
{
  if (!orderly_journal_apply (store->sql, store->position.n_done + !is_undo, is_undo, game, error))
    return FALSE;
  store->position.n_done += is_undo ? -1 : 1;
  return TRUE;
}

OrderlyStep *
orderly_store_move (OrderlyStore *store, OrderlyGame *game, gboolean is_undo, GError **error)
{
  int number = store->position.n_done + !is_undo;
  g_autoptr (OrderlyStep) step = NULL;
  GError *fault = NULL;

  if (number < 1 || number > store->position.n_steps)
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                           is_undo ? _ ("There is nothing to undo")
                                   : _ ("There is nothing to redo"));
      return NULL;
    }

  step = orderly_journal_read (store->sql, number, game, error);
  if (step == NULL || !apply_step (store, game, is_undo, error))
    return NULL;
  orderly_verify_changes (game, NULL, &fault);
  return orderly_sql_blame_file (fault, error) ? g_steal_pointer (&step) : NULL;
}

static gboolean
retract (OrderlyStore *store, OrderlyGame *game, int step, gboolean *is_latest, GError **error)
{
  *is_latest = step == store->position.n_done;
  return orderly_retraction_make (store->sql, step, store->position.n_done, game, error);
}

void
orderly_store_offer_journal (OrderlyStore *store, OrderlyGame *game)
{
  orderly_game_set_retractor (game, (OrderlyRetractor){ store != NULL ? retract : NULL, store });
}

gboolean
orderly_store_seek (OrderlyStore *store, OrderlyGame *game, int step, GError **error)
{
  GError *fault = NULL;

  while (store->position.n_done != step)
    if (!apply_step (store, game, step < store->position.n_done, error))
      return FALSE;
  orderly_verify_game (game, NULL, &fault);
  return orderly_sql_blame_file (fault, error) && orderly_store_commit (store, game, error);
}

OrderlyStore *
orderly_store_copy (OrderlyStore *store, GError **error)
{
  OrderlyStore *copy =
      wrap (orderly_sql_copy_to_memory (store->sql, error), store->rules, store->committed);

  if (copy != NULL)
    {
      orderly_sql_enforce_keys (copy->sql, TRUE);
      copy->must_load =
          !orderly_sql_query_int (copy->sql, "PRAGMA data_version", &copy->loaded_version, NULL);
    }
  return copy;
}

gboolean
orderly_store_overwrite (OrderlyStore *store, OrderlyStore *copy, GError **error)
{
  orderly_store_roll_back (store);
  store->must_load = !orderly_sql_overwrite (copy->sql, store->sql, error);
  if (store->must_load)
    return FALSE;

  orderly_game_file_note_commit (store->file);
  store->position = store->committed = copy->committed;
  return TRUE;
}

void
orderly_store_set_lock_wait (OrderlyStore *store, int milliseconds)
{
  store->lock_wait = milliseconds;
}

gboolean
orderly_store_is_move_long (OrderlyStore *store, gboolean is_undo)
{
  int n_changes = 0;

  return orderly_store_get_file_state (store) == ORDERLY_FILE_WRITABLE
         && orderly_journal_count_changes (store->sql, store->position.n_done + !is_undo,
                                           &n_changes, NULL)
         && n_changes > MANY_CHANGES;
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
