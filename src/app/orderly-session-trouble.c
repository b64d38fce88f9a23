/* What is wrong with a session's file, and the backups against that day. */

#include "orderly-files.h"
#include "orderly-session-private.h"

#include <glib/gi18n.h>

/* Names the file in @error, and its latest backup if it is damaged. */
void
orderly_session_explain_failure (const char *path, GError **error)
{
  int turn = 0;
  g_autofree char *backup = error != NULL && orderly_files_is_damage (*error)
                                ? orderly_files_find_backup (path, &turn)
                                : NULL;

  if (backup != NULL)
    {
      g_autoptr (GError) cause = g_steal_pointer (error);
      g_autofree char *name = g_filename_display_name (backup);

      /* Translators: what is wrong with a game, a turn's number and a file's name. */
      g_set_error (error, ORDERLY_ERROR, cause->code,
                   _ ("%s. Its latest backup, from turn %d, is %s"), cause->message, turn, name);
    }
  orderly_files_name_in_error (error, path);
}

/* @failure is NULL when something has been saved. */
void
orderly_session_note_failure (OrderlySession *self, const GError *failure)
{
  g_clear_error (&self->failure);
  /* What a removed or read-only file causes is over when the file is back. */
  if (failure != NULL && orderly_store_get_file_state (self->store) == ORDERLY_FILE_WRITABLE)
    self->failure = g_error_copy (failure);
}

static GError *
copy_finding (OrderlySession *self)
{
  return self->backup_worker != NULL ? orderly_backup_worker_copy_failure (self->backup_worker)
                                     : NULL;
}

/* Nothing more is written to a file that is known to have damaged pages. */
gboolean
orderly_session_check_findings (OrderlySession *self, GError **error)
{
  g_autoptr (GError) finding = copy_finding (self);

  if (!orderly_files_is_damage (finding))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&finding));
  return FALSE;
}

static OrderlyTrouble
find_trouble (OrderlySession *self, const GError *finding, const char **cause)
{
  static const OrderlyTrouble troubles[] = {
    [ORDERLY_FILE_READ_ONLY] = ORDERLY_TROUBLE_READ_ONLY,
    [ORDERLY_FILE_REMOVED] = ORDERLY_TROUBLE_REMOVED,
    [ORDERLY_FILE_REPLACED] = ORDERLY_TROUBLE_REPLACED,
  };
  OrderlyFileState state = orderly_store_get_file_state (
      self->present_store != NULL ? self->present_store : self->store);
  const GError *failure = self->failure != NULL ? self->failure : finding;

  if (state != ORDERLY_FILE_WRITABLE)
    return troubles[state];
  if (failure == NULL)
    return ORDERLY_TROUBLE_NONE;

  *cause = failure->message;
  if (orderly_files_is_damage (failure))
    return ORDERLY_TROUBLE_DAMAGED;
  return failure == finding ? ORDERLY_TROUBLE_NO_BACKUP : ORDERLY_TROUBLE_FAILED;
}

/* Looks at the file again. The session must not be lent. */
void
orderly_session_review_trouble (OrderlySession *self)
{
  g_autoptr (GError) finding = copy_finding (self);
  const char *cause = NULL;
  OrderlyTrouble trouble = find_trouble (self, finding, &cause);

  if (trouble == self->trouble && g_strcmp0 (cause, self->trouble_text) == 0)
    return;

  self->trouble = trouble;
  g_free (self->trouble_text);
  self->trouble_text = g_strdup (cause);
  g_signal_emit_by_name (self, "troubled");
}

/* As of the last command, refresh or review. @cause is NULL where the trouble says it all. */
OrderlyTrouble
orderly_session_get_trouble (OrderlySession *self, const char **cause)
{
  if (cause != NULL)
    *cause = self->trouble_text;
  return self->trouble;
}

static gboolean
on_chore_done (gpointer self)
{
  if (!orderly_session_is_lent (self))
    orderly_session_review_trouble (self);
  return G_SOURCE_CONTINUE;
}

OrderlyBackupWorker *
orderly_session_get_backup_worker (OrderlySession *self)
{
  if (self->backup_worker == NULL)
    self->backup_worker = orderly_backup_worker_new (self->path, on_chore_done, self);
  return self->backup_worker;
}

/* Starts reading every page of the file in the background, since opening it does not. */
void
orderly_session_inspect (OrderlySession *self)
{
  orderly_backup_worker_ask (orderly_session_get_backup_worker (self), ORDERLY_CHORE_INSPECT);
}

/* Waits for any backup or inspection, and fails if that did. The commands are saved either way. */
gboolean
orderly_session_finish (OrderlySession *self, GError **error)
{
  GError *finding = NULL;

  if (self->backup_worker != NULL)
    orderly_backup_worker_wait (self->backup_worker);
  finding = copy_finding (self);
  orderly_session_review_trouble (self);
  if (finding == NULL)
    return TRUE;

  orderly_session_explain_failure (self->path, &finding);
  g_propagate_error (error, finding);
  return FALSE;
}

/* Verifies every page and every step. It works on a copy, so as not to keep the file locked. */
gboolean
orderly_session_check (OrderlySession *self, GError **error)
{
  g_autoptr (OrderlyStore) copy = NULL;

  if (orderly_session_begin (self, FALSE, error))
    copy = orderly_store_copy (self->store, error);
  orderly_store_roll_back (self->store);
  return orderly_session_end (self, copy != NULL && orderly_store_check (copy, error), error);
}
