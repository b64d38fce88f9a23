/* What is wrong with a session's file, by its own failures and by what backups have found. */

#include "orderly-files.h"
#include "orderly-session-private.h"

void
orderly_session_note_failure (OrderlySession *self, const GError *failure)
{
  g_clear_error (&self->failure);
  /* What a removed or read-only file causes is over when the file is back. */
  if (failure != NULL && orderly_store_get_file_state (self->store) == ORDERLY_FILE_WRITABLE)
    self->failure = g_error_copy (failure);
}

/* What the latest backup or inspection has found. */
static GError *
copy_finding (OrderlySession *self)
{
  return self->backup_worker != NULL ? orderly_backup_worker_copy_failure (self->backup_worker)
                                     : NULL;
}

gboolean
orderly_session_check_findings (OrderlySession *self, GError **error)
{
  g_autoptr (GError) finding = copy_finding (self);

  if (!orderly_files_is_damage (finding))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&finding));
  return FALSE;
}

static OrderlyFileStatus
find_file_status (OrderlySession *self, const GError *finding, const char **cause)
{
  static const OrderlyFileStatus statuses[] = {
    [ORDERLY_FILE_READ_ONLY] = ORDERLY_FILE_STATUS_READ_ONLY,
    [ORDERLY_FILE_REMOVED] = ORDERLY_FILE_STATUS_REMOVED,
    [ORDERLY_FILE_REPLACED] = ORDERLY_FILE_STATUS_REPLACED,
  };
  OrderlyFileState state = orderly_store_get_file_state (
      self->present_store != NULL ? self->present_store : self->store);
  const GError *failure = self->failure != NULL ? self->failure : finding;

  if (state != ORDERLY_FILE_WRITABLE)
    return statuses[state];
  if (failure == NULL)
    return ORDERLY_FILE_STATUS_OK;

  *cause = failure->message;
  if (orderly_files_is_damage (failure))
    return ORDERLY_FILE_STATUS_DAMAGED;
  if (failure->code == ORDERLY_ERROR_HISTORY)
    return ORDERLY_FILE_STATUS_HISTORY_DAMAGED;
  return failure == finding ? ORDERLY_FILE_STATUS_NO_BACKUP : ORDERLY_FILE_STATUS_FAILED;
}

void
orderly_session_review_file (OrderlySession *self)
{
  g_autoptr (GError) finding = copy_finding (self);
  const char *cause = NULL;
  OrderlyFileStatus status = find_file_status (self, finding, &cause);

  if (status == self->status && g_strcmp0 (cause, self->status_cause) == 0)
    return;

  self->status = status;
  g_free (self->status_cause);
  self->status_cause = g_strdup (cause);
  g_signal_emit_by_name (self, "file-status-changed");
}

OrderlyFileStatus
orderly_session_get_file_status (OrderlySession *self, const char **cause)
{
  if (cause != NULL)
    *cause = self->status_cause;
  return self->status;
}

static gboolean
on_job_done (gpointer self)
{
  orderly_session_review_file (self);
  return G_SOURCE_CONTINUE;
}

void
orderly_session_ask_for (OrderlySession *self, OrderlyBackupJob job)
{
  if (self->copy_state != ORDERLY_COPY_NONE)
    return;
  if (self->backup_worker == NULL)
    self->backup_worker = orderly_backup_worker_new (self->path, on_job_done, self);
  orderly_backup_worker_ask (self->backup_worker, job);
}

void
orderly_session_inspect (OrderlySession *self)
{
  orderly_session_ask_for (self, ORDERLY_BACKUP_JOB_INSPECT);
}

void
orderly_session_suspect_history (OrderlySession *self)
{
  g_autoptr (GError) finding = copy_finding (self);

  if (finding == NULL)
    orderly_session_inspect (self);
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
