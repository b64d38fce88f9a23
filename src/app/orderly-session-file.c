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

/* Saves the present game as a new file, and carries on in that. If the old file cannot be read, the
 * copy has the game as it is shown, with an empty journal. */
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

/* The digests of what was last printed. */
OrderlyPrintDigests *
orderly_session_read_digests (OrderlySession *self, GError **error)
{
  OrderlyPrintDigests *digests = NULL;

  if (orderly_session_begin (self, FALSE, error))
    digests = orderly_store_read_digests (self->store, error);
  orderly_session_end (self, digests != NULL, error);
  return digests;
}

/* Adds these to the digests in the file, in place of any for the same papers. What is printed while
 * looking back is not remembered. */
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
