/* Laying out and writing pages, which for a very large game takes long enough to want a thread. */

#pragma once

#include "orderly-printout.h"

typedef struct
{
  char *path;
  int step; /* that the window shows */
  OrderlyPrintRequest request;
  OrderlyAudienceKeys keys;

  OrderlyPrintout *printout;
  GError *error;
  GBytes *pdf;
} OrderlyPrintJob;

gboolean orderly_print_job_wants_thread (OrderlySession *session, OrderlyPrintKind kind);
OrderlyPrintJob *orderly_print_job_new (OrderlySession *session,
                                        const OrderlyPrintRequest *request);
void orderly_print_job_free (OrderlyPrintJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyPrintJob, orderly_print_job_free)

gboolean orderly_print_job_lay_out_in (OrderlySession *session, gpointer data, GError **error);

/* Any thread may call these, on an OrderlyPrintJob. They open a second session, so they share
 * nothing with the window, and can be abandoned at once. */
void orderly_print_job_lay_out (gpointer data);
void orderly_print_job_write (gpointer data);
