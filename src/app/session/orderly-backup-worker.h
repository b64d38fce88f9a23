/* Makes a game's backups and looks for damage, in a thread of its own. */

#pragma once

#include <glib.h>

typedef struct OrderlyBackupWorker OrderlyBackupWorker;

/* In order: a backup includes an inspection. */
typedef enum
{
  ORDERLY_BACKUP_JOB_NONE,
  ORDERLY_BACKUP_JOB_INSPECT,
  ORDERLY_BACKUP_JOB_BACK_UP,
} OrderlyBackupJob;

/* The main loop, if there is one, calls @on_done after a job. Free the result with
 * orderly_backup_worker_free(). */
OrderlyBackupWorker *orderly_backup_worker_new (const char *path, GSourceFunc on_done,
                                                gpointer data);
/* It first finishes what it has been asked to do. */
void orderly_backup_worker_free (OrderlyBackupWorker *backup_worker);

/* It returns at once. All that is asked for while it is busy is done as one job afterwards. */
void orderly_backup_worker_ask (OrderlyBackupWorker *backup_worker, OrderlyBackupJob job);
void orderly_backup_worker_wait (OrderlyBackupWorker *backup_worker);
/* That of the last job, to free with g_error_free(); or NULL. */
GError *orderly_backup_worker_copy_failure (OrderlyBackupWorker *backup_worker);
