#include "orderly-print-job.h"

#include <pango/pangocairo.h>

OrderlyPrintJob *
orderly_print_job_new (OrderlySession *session, const OrderlyPrintRequest *request)
{
  OrderlyPrintJob *job = g_new (OrderlyPrintJob, 1);

  *job = (OrderlyPrintJob){ NULL, *request, orderly_audience_get_keys (&request->audience) };
  job->request.audience = (OrderlyAudience){ .player = g_strdup (request->audience.player) };
  /* Last, since catching up with the file may free what the audience points to. */
  job->copy = orderly_session_copy (session);
  return job;
}

OrderlyPrintJob *
orderly_print_job_new_for_pdf (OrderlyPrintout *printout)
{
  return g_memdup2 (&(OrderlyPrintJob){ .printout = printout }, sizeof (OrderlyPrintJob));
}

void
orderly_print_job_free (OrderlyPrintJob *job)
{
  g_clear_object (&job->copy);
  g_clear_pointer (&job->printout, orderly_printout_free);
  g_clear_pointer (&job->pdf, g_bytes_unref);
  g_clear_error (&job->error);
  g_free ((char *)job->request.audience.player);
  g_free (job);
}

void
orderly_print_job_run (gpointer data, GCancellable *cancellable)
{
  OrderlyPrintJob *job = data;
  OrderlyPrintRequest request = job->request;

  if (job->printout != NULL)
    job->pdf = orderly_document_write_pdf (job->printout->document);
  else if (orderly_audience_restore (&request.audience, job->keys,
                                     orderly_session_get_game (job->copy), &job->error))
    job->printout = orderly_printout_new (job->copy, &request, &job->error);

  /* The pages take this thread's fonts with them, and no two threads may share those. */
  pango_cairo_font_map_set_default (NULL);
}
