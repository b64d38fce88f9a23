#include "orderly-backup-worker.h"

#include "orderly-backups.h"
#include "orderly-error.h"
#include "orderly-path.h"
#include "orderly-registry.h"

#include <glib/gi18n.h>

struct OrderlyBackupWorker
{
  char *path;
  GThread *thread; /* the latest, which may have ended */
  GSource *done;   /* not a GTask, which would never be freed in a program with no main loop */

  GMutex lock; /* for the rest */
  gboolean is_working;
  OrderlyBackupJob next;
  GError *failure;
};

static gboolean
dispatch_done (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return callback (data);
}

OrderlyBackupWorker *
orderly_backup_worker_new (const char *path, GSourceFunc on_done, gpointer data)
{
  static GSourceFuncs functions = { .dispatch = dispatch_done };
  OrderlyBackupWorker *backup_worker = g_new0 (OrderlyBackupWorker, 1);

  backup_worker->path = orderly_path_make_absolute (path);
  g_mutex_init (&backup_worker->lock);
  backup_worker->done = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (backup_worker->done, on_done, data, NULL);
  g_source_attach (backup_worker->done, NULL);
  return backup_worker;
}

void
orderly_backup_worker_free (OrderlyBackupWorker *backup_worker)
{
  orderly_backup_worker_wait (backup_worker);
  g_source_destroy (backup_worker->done);
  g_source_unref (backup_worker->done);
  g_mutex_clear (&backup_worker->lock);
  g_clear_error (&backup_worker->failure);
  g_free (backup_worker->path);
  g_free (backup_worker);
}

static GError *
do_job (const char *path, OrderlyBackupJob job)
{
  GError *failure = NULL;

  if (job == ORDERLY_BACKUP_JOB_BACK_UP
          ? orderly_backups_make (path, orderly_registry_find, &failure)
          : orderly_backups_inspect (path, orderly_registry_find, &failure))
    return NULL;
  if (failure->code == ORDERLY_ERROR_DAMAGED || failure->code == ORDERLY_ERROR_HISTORY)
    return failure;

  /* If the file is merely out of reach, the next command will say so. */
  if (job == ORDERLY_BACKUP_JOB_INSPECT)
    g_clear_error (&failure);
  g_prefix_error (&failure, "%s", _ ("The game is saved, but a backup could not be made: "));
  return failure;
}

static gpointer
work (gpointer data)
{
  OrderlyBackupWorker *backup_worker = data;

  g_mutex_lock (&backup_worker->lock);
  while (backup_worker->next != ORDERLY_BACKUP_JOB_NONE)
    {
      OrderlyBackupJob job = backup_worker->next;
      GError *failure = NULL;

      backup_worker->next = ORDERLY_BACKUP_JOB_NONE;
      g_mutex_unlock (&backup_worker->lock);
      failure = do_job (backup_worker->path, job);
      g_mutex_lock (&backup_worker->lock);
      g_clear_error (&backup_worker->failure);
      backup_worker->failure = failure;
    }
  backup_worker->is_working = FALSE;
  g_mutex_unlock (&backup_worker->lock);
  g_source_set_ready_time (backup_worker->done, 0);
  return NULL;
}

void
orderly_backup_worker_ask (OrderlyBackupWorker *backup_worker, OrderlyBackupJob job)
{
  gboolean was_working = FALSE;

  g_mutex_lock (&backup_worker->lock);
  backup_worker->next = MAX (backup_worker->next, job);
  was_working = backup_worker->is_working;
  backup_worker->is_working = TRUE;
  g_mutex_unlock (&backup_worker->lock);

  if (!was_working)
    {
      orderly_backup_worker_wait (backup_worker);
      backup_worker->thread = g_thread_new ("backups", work, backup_worker);
    }
}

void
orderly_backup_worker_wait (OrderlyBackupWorker *backup_worker)
{
  if (backup_worker->thread != NULL)
    g_thread_join (g_steal_pointer (&backup_worker->thread));
}

GError *
orderly_backup_worker_copy_failure (OrderlyBackupWorker *backup_worker)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&backup_worker->lock);

  return backup_worker->failure != NULL ? g_error_copy (backup_worker->failure) : NULL;
}
