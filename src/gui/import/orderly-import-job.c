#include "orderly-import-job.h"

#include "orderly-import-preview.h"
#include "orderly-registry.h"

#include <glib/gi18n.h>

OrderlyImportJob *
orderly_import_job_new (void)
{
  OrderlyImportJob *job = g_atomic_rc_box_new0 (OrderlyImportJob);

  job->corrections = g_array_new (FALSE, FALSE, sizeof (OrderlyCorrection));
  return job;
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
  g_strfreev (job->tree);
  g_clear_pointer (&job->lines, g_ptr_array_unref);
  g_array_unref (job->corrections);
  g_free (job->edited_text);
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

static gboolean
revise (OrderlyImportJob *job, GCancellable *cancellable)
{
  OrderlyImport *import = job->import;

  for (guint i = 0; i < job->corrections->len; i++)
    orderly_import_correct (import, &g_array_index (job->corrections, OrderlyCorrection, i));
  for (guint i = 0; job->encoding != NULL && i < orderly_import_count_sources (import); i++)
    if (orderly_import_get_encoding (import, i) != NULL
        && !orderly_import_read_again (import, i, NULL, job->encoding, cancellable, &job->error))
      return FALSE;
  return job->edited_text == NULL
         || orderly_import_read_again (import, job->edited_source, job->edited_text, NULL,
                                       cancellable, &job->error);
}

/* A file that cannot be added leaves those before it, which are still worth a preview. */
void
orderly_import_job_run (gpointer data, GCancellable *cancellable)
{
  OrderlyImportJob *job = data;
  gboolean is_revised = revise (job, cancellable);
  gboolean is_read = is_revised && add_sources (job, cancellable);

  if (job->rules == NULL)
    job->rules = orderly_import_get_rules (job->import);
  if (job->rules == NULL)
    job->rules = orderly_registry_list ()[0];
  if (orderly_import_count_sources (job->import) > 0)
    job->game = orderly_import_preview (job->import, job->rules, &job->notes, &job->lines,
                                        cancellable, is_read ? &job->error : NULL);
  if (!is_revised)
    g_clear_pointer (&job->game, orderly_game_free);
  if (job->game != NULL)
    job->tree = orderly_import_preview_list (job->game);
}
