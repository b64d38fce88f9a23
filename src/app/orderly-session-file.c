/* What a session does with its file, apart from play. */

#include "orderly-files.h"
#include "orderly-patience.h"
#include "orderly-registry.h"
#include "orderly-session-private.h"

/* NULL if the file can no longer be read whole. */
static OrderlyStore *
copy_file (OrderlySession *self)
{
  g_autoptr (OrderlyStore) copy = NULL;

  if (orderly_session_begin (self, FALSE, NULL))
    copy = orderly_store_copy (self->store, NULL);
  orderly_session_end (self, copy != NULL, NULL);
  return copy != NULL && orderly_store_mend (copy, NULL) ? g_steal_pointer (&copy) : NULL;
}

gboolean
orderly_session_save_copy (OrderlySession *self, const char *path, GError **error)
{
  g_autoptr (OrderlyStore) copy = NULL;
  OrderlyStore *store = NULL;

  if (!orderly_files_check_patience (self->path, LARGE_GAME_BYTES, error))
    return FALSE;

  orderly_session_return_to_present (self, NULL);
  copy = copy_file (self);
  if (copy == NULL)
    copy = orderly_store_new (self->game, error);
  if (copy != NULL && orderly_patience_check_last (error)
      && orderly_files_save_game (copy, path, error))
    store = orderly_store_open (path, orderly_registry_find, error);
  if (store == NULL)
    return FALSE;

  g_clear_pointer (&self->backup_worker, orderly_backup_worker_free);
  g_clear_error (&self->failure);
  orderly_store_close (self->store);
  self->store = store;
  g_free (self->path);
  self->path = g_strdup (path);
  return orderly_session_refresh (self, error);
}

OrderlyPrintDigests *
orderly_session_read_digests (OrderlySession *self, GError **error)
{
  OrderlyPrintDigests *digests = NULL;
  gboolean is_damaged = FALSE;

  if (orderly_session_begin (self, FALSE, error))
    digests = orderly_store_read_digests (self->store, &is_damaged, error);
  orderly_session_end (self, digests != NULL, error);
  if (is_damaged)
    {
      /* The next printing will mend it, so it must be seen first. */
      orderly_session_suspect_history (self);
      orderly_backup_worker_wait (self->backup_worker);
    }
  return digests;
}

gboolean
orderly_session_record_digests (OrderlySession *self, const OrderlyPrintDigests *digests,
                                GError **error)
{
  gboolean is_recorded = FALSE;

  if (orderly_session_is_looking_back (self))
    return TRUE;

  is_recorded = orderly_session_begin (self, TRUE, error)
                && orderly_store_write_digests (self->store, digests, error)
                && orderly_store_commit (self->store, self->game, error);
  return orderly_session_end (self, is_recorded, error);
}

gboolean
orderly_session_finish (OrderlySession *self, GError **error)
{
  GError *finding = NULL;

  if (self->backup_worker != NULL)
    {
      orderly_backup_worker_wait (self->backup_worker);
      finding = orderly_backup_worker_copy_failure (self->backup_worker);
    }
  orderly_session_review_file (self);
  if (finding == NULL)
    return TRUE;

  orderly_files_explain_failure (self->path, &finding);
  g_propagate_error (error, finding);
  return FALSE;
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
