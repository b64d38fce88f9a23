/* Reading and building an import on another thread, so that the window can show progress and
 * cancel. */

#pragma once

#include "orderly-import.h"

typedef struct
{
  OrderlyImport *import;     /* the job's own while it runs */
  const OrderlyRules *rules; /* NULL for those that the files name, or else the first */

  /* To be done first. */
  GStrv paths;
  GBytes *pasted;
  GArray *corrections; /* OrderlyCorrections */
  guint edited_source;
  char *edited_text;    /* or NULL */
  const char *encoding; /* for each source that is not Unicode, or NULL */

  /* What came of it. */
  OrderlyGame *game;
  GStrv notes;
  GStrv tree;       /* for the preview */
  GPtrArray *lines; /* OrderlyImportLines */
  GError *error;
} OrderlyImportJob;

/* Free the result with orderly_import_job_unref(). */
OrderlyImportJob *orderly_import_job_new (void);

OrderlyImportJob *orderly_import_job_ref (OrderlyImportJob *job);
void orderly_import_job_unref (OrderlyImportJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyImportJob, orderly_import_job_unref)

/* The run() of a task whose @data is an OrderlyImportJob. */
void orderly_import_job_run (gpointer data, GCancellable *cancellable);
