/* Reading and building an import on another thread, so that the window can show progress and
 * cancel. */

#pragma once

#include "orderly-import.h"

typedef struct
{
  OrderlyImport *import;     /* the job's own while it runs */
  const OrderlyRules *rules; /* NULL for those that the files name, or else the first */

  /* To be added first. */
  GStrv paths;
  GBytes *pasted;

  /* What came of it. */
  OrderlyGame *game;
  GStrv notes;
  GStrv lines; /* of the preview */
  GError *error;
} OrderlyImportJob;

OrderlyImportJob *orderly_import_job_new (void);
OrderlyImportJob *orderly_import_job_ref (OrderlyImportJob *job);
void orderly_import_job_unref (OrderlyImportJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyImportJob, orderly_import_job_unref)

void orderly_import_job_start (OrderlyImportJob *job, GCancellable *cancellable,
                               GAsyncReadyCallback on_done, gpointer data);
OrderlyImportJob *orderly_import_job_finish (GAsyncResult *result);
