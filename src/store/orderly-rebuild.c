/* The game is undone to its start and then redone, and each step is written as it is redone. That
 * is where an older game gains what its format did not record, so that it has it at every step. */

#include "orderly-rebuild.h"

#include "orderly-attribute.h"
#include "orderly-digest.h"
#include "orderly-error.h"
#include "orderly-journal.h"
#include "orderly-moments.h"
#include "orderly-printed.h"
#include "orderly-seating.h"
#include "orderly-ticks.h"
#include "orderly-verify.h"

typedef struct
{
  OrderlySql *old;
  const OrderlyRules *rules;
  GHashTable *absent; /* the OrderlyFields that its format lacks, or NULL for the present format */
  OrderlyPosition position;
  int first; /* the step before which nothing can be undone */
  int at;    /* the step that the game has reached, or has failed to reach */
} Rebuild;

static const OrderlyMark whole_step = { 0 };

/* A step of format 1 has no digest. But if redoing it does not lead back to the same state, then it
 * or a later one is damaged. */
static gboolean
is_reversible (const Rebuild *rebuild, int step, OrderlyGame *game)
{
  gboolean leads_back = orderly_journal_apply (rebuild->old, step, TRUE, game, NULL)
                        && orderly_journal_apply (rebuild->old, step, FALSE, game, NULL)
                        && orderly_digest_changes (game, whole_step) == 0;

  orderly_game_roll_back (game, whole_step);
  return leads_back;
}

static void
rewind_game (Rebuild *rebuild, OrderlyGame *game)
{
  for (rebuild->at = rebuild->position.n_done; rebuild->at > rebuild->first; rebuild->at--)
    {
      if (!is_reversible (rebuild, rebuild->at, game)
          || !orderly_journal_apply (rebuild->old, rebuild->at, TRUE, game, NULL)
          || !orderly_verify_changes (game, rebuild->absent, NULL))
        {
          orderly_game_roll_back (game, whole_step);
          break;
        }
      orderly_game_commit (game);
    }
  rebuild->first = rebuild->at;
}

/* Or a later step of the old journal might want the key of a record that the upgrade has made. */
static void
reserve_keys (const Rebuild *rebuild, OrderlyGame *game)
{
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    orderly_game_reserve_key (game, *table, orderly_game_get_last_key (game, *table));
  for (int step = rebuild->first + 1; step <= rebuild->position.n_steps; step++)
    orderly_journal_reserve_keys (rebuild->old, step, game);
}

static void
give_initial_values (const Rebuild *rebuild, OrderlyGame *game, const OrderlyRecord *record)
{
  ORDERLY_FOR_EACH_FIELD (field, record->table)
    if (field->initial != NULL && g_hash_table_contains (rebuild->absent, field))
      orderly_attribute_assign (game, record, field, "", NULL);
}

static void
call_upgrade (const Rebuild *rebuild, OrderlyGame *game)
{
  orderly_game_reindex (game);
  if (rebuild->rules->upgrade != NULL)
    rebuild->rules->upgrade (game);
}

static gboolean
upgrade_start (const Rebuild *rebuild, OrderlyGame *game, GError **error)
{
  GError *fault = NULL;

  if (rebuild->absent == NULL)
    return TRUE;

  reserve_keys (rebuild, game);
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
      give_initial_values (rebuild, game, record);
  call_upgrade (rebuild, game);
  orderly_verify_game (game, NULL, &fault);
  orderly_game_commit (game);
  return orderly_sql_blame_file (fault, error);
}

/* The step's own changes have been made. */
static gboolean
upgrade_step (const Rebuild *rebuild, OrderlyGame *game)
{
  guint n_changes = orderly_game_get_mark (game).n_changes;

  if (rebuild->absent == NULL)
    return TRUE;
  if (!orderly_verify_changes (game, rebuild->absent, NULL))
    return FALSE;

  for (guint i = 0; i < n_changes; i++)
    {
      const OrderlyChange *change = orderly_game_get_change (game, i);
      const OrderlyRecord *record = change->record;

      if (change->kind == ORDERLY_CHANGE_INSERT
          && orderly_game_get_record (game, record->table, record->key) == record)
        give_initial_values (rebuild, game, record);
    }
  call_upgrade (rebuild, game);
  return TRUE;
}

static gboolean
redo (const Rebuild *rebuild, int step, OrderlyGame *game, GError **error)
{
  return orderly_journal_apply (rebuild->old, step, FALSE, game, error)
         && ((upgrade_step (rebuild, game) && orderly_verify_changes (game, NULL, NULL))
             || orderly_journal_reject_step (step, error));
}

/* Writes the journal, and returns the game as it is after the steps that stand. */
static OrderlyGame *
replay (Rebuild *rebuild, OrderlySql *sql, OrderlyGame *game, GError **error)
{
  g_autoptr (OrderlyGame) present = NULL;
  gboolean has_stopped = FALSE;

  if (!orderly_moments_note (sql, rebuild->first, game, error))
    return NULL;

  for (int step = 1; step <= rebuild->position.n_steps; step++)
    {
      gboolean is_redone = step > rebuild->first && !has_stopped;

      rebuild->at = step;
      if (step == rebuild->position.n_done + 1)
        present = orderly_game_copy (game);
      if (is_redone && !redo (rebuild, step, game, present == NULL ? error : NULL))
        {
          if (present == NULL)
            return NULL;
          orderly_game_roll_back (game, whole_step);
          has_stopped = TRUE;
          is_redone = FALSE;
        }
      if (!orderly_journal_copy (rebuild->old, sql, step, game, is_redone, error))
        return NULL;
      orderly_game_commit (game);
    }
  return present != NULL ? g_steal_pointer (&present) : orderly_game_copy (game);
}

/* To lose the record of what was printed costs only paper. */
static gboolean
copy_printed (OrderlySql *old, OrderlySql *sql, GError **error)
{
  g_autoptr (OrderlyPrintDigests) digests = orderly_printed_read (old, NULL);

  return digests == NULL || orderly_printed_write (sql, digests, error);
}

/* Format 1 has no ticks. Its news was shown for one bound, and so counts as told after that. */
static gboolean
copy_ticks (OrderlySql *old, OrderlySql *sql, OrderlyGame *present, GError **error)
{
  gboolean are_read = orderly_ticks_load (old, present, NULL);

  return orderly_ticks_save (sql, present, !are_read, error);
}

static OrderlySql *
try_rebuild (Rebuild *rebuild, GError **error)
{
  g_autoptr (OrderlyGame) game = orderly_format_load (rebuild->old, rebuild->rules, rebuild->absent,
                                                      &rebuild->position, error);
  g_autoptr (OrderlySql) sql = game != NULL ? orderly_format_create (game, error) : NULL;
  g_autoptr (OrderlyGame) present = NULL;

  rebuild->at = G_MAXINT;
  if (sql == NULL)
    return NULL;

  if (rebuild->absent == NULL)
    orderly_seating_copy (rebuild->old, sql);
  rewind_game (rebuild, game);
  if (upgrade_start (rebuild, game, error))
    present = replay (rebuild, sql, game, error);
  return present != NULL && copy_printed (rebuild->old, sql, error)
                 && copy_ticks (rebuild->old, sql, present, error)
                 && orderly_format_fill (sql, present, rebuild->position.n_done, error)
             ? g_steal_pointer (&sql)
             : NULL;
}

OrderlySql *
orderly_rebuild (OrderlySql *old, const OrderlyRules *rules, int format, GError **error)
{
  g_autoptr (GHashTable) absent = format < ORDERLY_FORMAT ? g_hash_table_new (NULL, NULL) : NULL;
  Rebuild rebuild = { .old = old, .rules = rules, .absent = absent };

  /* The rules can judge a state only once it is upgraded. If they find one unsound, the journal
   * starts after it. */
  for (;;)
    {
      GError *failure = NULL;
      OrderlySql *sql = try_rebuild (&rebuild, &failure);

      if (sql != NULL || rebuild.at >= rebuild.position.n_done
          || (failure->code != ORDERLY_ERROR_DAMAGED && failure->code != ORDERLY_ERROR_HISTORY))
        return orderly_sql_pass_on (failure, error) ? sql : NULL;
      g_error_free (failure);
      rebuild.first = rebuild.at + 1;
    }
}
