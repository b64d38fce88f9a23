/* Writing out forces that have been imported, where a window or a command can take them up. */

#pragma once

#include "orderly-import-job.h"

typedef struct
{
  OrderlyImportJob *job;
  gboolean is_new_game; /* or else a scenario, in a folder of its own */

  /* What came of it. The file is deleted with this, unless its path has been taken. */
  char *path;
  char *folder;
  GError *error;
} OrderlyImportDelivery;

/* The result is a GRcBox. */
OrderlyImportDelivery *orderly_import_delivery_new (OrderlyImportJob *job, gboolean is_new_game);
void orderly_import_delivery_unref (OrderlyImportDelivery *delivery);

/* The run() of a task whose @data is an OrderlyImportDelivery. */
void orderly_import_delivery_write (gpointer data, GCancellable *cancellable);
