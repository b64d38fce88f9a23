/* Laying out pages and writing them as a PDF, for a task to do. */

#pragma once

#include "orderly-printout.h"

typedef struct
{
  OrderlySession *copy;
  OrderlyPrintRequest request;
  OrderlyAudienceKeys keys;

  OrderlyPrintout *printout;
  GError *error;
  GBytes *pdf;
} OrderlyPrintJob;

/* It copies both. Free it with orderly_print_job_free(). */
OrderlyPrintJob *orderly_print_job_new (OrderlySession *session,
                                        const OrderlyPrintRequest *request);
/* It takes @printout, to write. Free the result with orderly_print_job_free(). */
OrderlyPrintJob *orderly_print_job_new_for_pdf (OrderlyPrintout *printout);
void orderly_print_job_free (OrderlyPrintJob *job);

/* The run() of a task whose @data is an OrderlyPrintJob of either kind. */
void orderly_print_job_run (gpointer data, GCancellable *cancellable);
