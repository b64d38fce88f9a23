#include "orderly-import-job.h"

#include "orderly-import-preview.h"
#include "orderly-registry.h"

#include <glib/gi18n.h>

OrderlyImportJob *
orderly_import_job_new (void)
{
  return g_atomic_rc_box_new0 (OrderlyImportJob);
}

OrderlyImportJob *
orderly_import_job_ref (OrderlyImportJob *job)
{
  return g_atomic_rc_box_acquire (job);
}

static void
clear_job (OrderlyImportJob *job)
{
  g_clear_pointer (&job->import, orderly_import_free);
  g_clear_pointer (&job->game, orderly_game_free);
  g_clear_pointer (&job->pasted, g_bytes_unref);
  g_clear_error (&job->error);
  g_strfreev (job->paths);
  g_strfreev (job->notes);
  g_strfreev (job->lines);
}

void
orderly_import_job_unref (OrderlyImportJob *job)
{
  g_atomic_rc_box_release_full (job, (GDestroyNotify)clear_job);
}

static gboolean
add_sources (OrderlyImportJob *job, GCancellable *cancellable)
{
  for (int i = 0; job->paths != NULL && job->paths[i] != NULL; i++)
    if (!orderly_import_add_file (job->import, job->paths[i], cancellable, &job->error))
      return FALSE;
  return job->pasted == NULL
         || orderly_import_add_bytes (job->import, job->pasted, _ ("Pasted list"), cancellable,
                                      &job->error);
}

/* A file that cannot be added leaves those before it, which are still worth a preview. */
static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  OrderlyImportJob *job = data;
  gboolean is_read = add_sources (job, cancellable);

  if (job->rules == NULL)
    job->rules = orderly_import_get_rules (job->import);
  if (job->rules == NULL)
    job->rules = orderly_registry_list ()[0];
  if (orderly_import_count_sources (job->import) > 0)
    job->game = orderly_import_build (job->import, job->rules, &job->notes, cancellable,
                                      is_read ? &job->error : NULL);
  if (job->game != NULL)
    job->lines = orderly_import_preview_list (job->game);
  g_task_return_pointer (task, job, (GDestroyNotify)orderly_import_job_unref);
}

/* Takes ownership of @job. */
void
orderly_import_job_start (OrderlyImportJob *job, GCancellable *cancellable,
                          GAsyncReadyCallback on_done, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_done, data);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run);
}

/* NULL if it was cancelled. */
OrderlyImportJob *
orderly_import_job_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
