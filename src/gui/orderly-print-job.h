/* Laying out and writing the pages of a very large game, which takes long enough to want a thread.
 * It works on a second session, so that it shares nothing with the window. */

#pragma once

#include "orderly-printout.h"

typedef struct
{
  char *path;
  int step; /* that the window shows */
  OrderlyPrintRequest request;
  int side_key; /* for the audience, or 0 */
  int unit_key;

  OrderlyPrintout *printout;
  GError *error;
  GBytes *pdf;
} OrderlyPrintJob;

gboolean orderly_print_job_is_needed (OrderlySession *session, OrderlyPrintKind kind);
OrderlyPrintJob *orderly_print_job_new (OrderlySession *session,
                                        const OrderlyPrintRequest *request);
void orderly_print_job_free (OrderlyPrintJob *job);

/* Any thread may call these, on an OrderlyPrintJob. */
void orderly_print_job_lay_out (gpointer data);
void orderly_print_job_write (gpointer data);
