/* What a session reads and keeps in its file apart from play: the log, what was printed, and
 * checks. */

#include "orderly-json.h"
#include "orderly-moments.h"
#include "orderly-printed.h"
#include "orderly-session-private.h"

GPtrArray *
orderly_session_list_moments (OrderlySession *self, GError **error)
{
  GPtrArray *moments = NULL;

  if (orderly_session_begin (self, FALSE, error))
    moments = orderly_moments_list (
        orderly_store_get_sql (self->store), orderly_session_count_present_steps (self),
        self->present_game != NULL ? self->present_game : self->game, error);
  orderly_session_end (self, moments != NULL, error);
  return moments;
}

GPtrArray *
orderly_session_read_steps (OrderlySession *self, int first, int last, GError **error)
{
  g_autoptr (GError) damage = NULL;
  GPtrArray *steps = NULL;

  if (orderly_session_begin (self, FALSE, error))
    steps = orderly_store_read_steps (self->store, first, last, self->game, &damage, error);
  if (damage != NULL)
    orderly_session_suspect_history (self);
  orderly_session_end (self, steps != NULL, error);
  return steps;
}

GPtrArray *
orderly_session_read_log (OrderlySession *self, GError **error)
{
  return orderly_session_read_steps (self, 1, G_MAXINT, error);
}

char *
orderly_session_write_log (OrderlySession *self, GError **error)
{
  g_autoptr (GPtrArray) steps = orderly_session_read_log (self, error);

  return steps != NULL ? orderly_json_write_log (steps) : NULL;
}

OrderlyPrintDigests *
orderly_session_read_digests (OrderlySession *self, GError **error)
{
  OrderlyPrintDigests *digests = NULL;
  GError *failure = NULL;

  if (orderly_session_begin (self, FALSE, &failure))
    digests = orderly_printed_read (orderly_store_get_sql (self->store), &failure);
  /* The next printing will mend a damaged record, so the inspection must see it first. */
  if (orderly_session_end (self, digests != NULL, &failure)
      || !g_error_matches (failure, ORDERLY_ERROR, ORDERLY_ERROR_HISTORY))
    return orderly_sql_pass_on (failure, error) ? digests : NULL;
  if (self->backup_worker != NULL)
    orderly_backup_worker_wait (self->backup_worker);
  g_error_free (failure);
  return orderly_print_digests_new ();
}

gboolean
orderly_session_record_digests (OrderlySession *self, const OrderlyPrintDigests *digests,
                                GError **error)
{
  gboolean is_recorded = FALSE;

  if (orderly_session_is_looking_back (self))
    return TRUE;

  is_recorded = orderly_session_begin (self, TRUE, error)
                && orderly_printed_write (orderly_store_get_sql (self->store), digests, error)
                && orderly_store_commit (self->store, self->game, error);
  return orderly_session_end (self, is_recorded, error);
}

gboolean
orderly_session_check (OrderlySession *self, GError **error)
{
  g_autoptr (OrderlyStore) copy = NULL;

  /* It works on a copy, so as not to keep the file locked. */
  if (orderly_session_begin (self, FALSE, error))
    copy = orderly_store_copy (self->store, error);
  orderly_store_roll_back (self->store);
  return orderly_session_end (self, copy != NULL && orderly_store_check (copy, error), error);
}
