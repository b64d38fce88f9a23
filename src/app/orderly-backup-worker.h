/* Makes a game's backups and looks for damage, in a thread of its own. */

#pragma once

#include <glib.h>

typedef struct OrderlyBackupWorker OrderlyBackupWorker;

/* In order: a backup includes an inspection. */
typedef enum
{
  ORDERLY_CHORE_NONE,
  ORDERLY_CHORE_INSPECT,
  ORDERLY_CHORE_BACK_UP,
} OrderlyChore;

OrderlyBackupWorker *orderly_backup_worker_new (const char *path, GSourceFunc on_done,
                                                gpointer data);
void orderly_backup_worker_free (OrderlyBackupWorker *backup_worker);

void orderly_backup_worker_ask (OrderlyBackupWorker *backup_worker, OrderlyChore chore);
void orderly_backup_worker_wait (OrderlyBackupWorker *backup_worker);
GError *orderly_backup_worker_copy_failure (OrderlyBackupWorker *backup_worker);
