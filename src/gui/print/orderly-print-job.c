#include "orderly-print-job.h"

#include "orderly-counts.h"
#include "orderly-error.h"
#include "orderly-patience.h"

/* Either makes about fifty pages. */
#define MANY_THINGS 1000
#define MANY_STEPS 2000

static gboolean
is_long (OrderlySession *session, OrderlyPrintKind kind)
{
  return orderly_counts_get_size (orderly_session_get_game (session)) > MANY_THINGS
         || (kind == ORDERLY_PRINT_DEBRIEF && orderly_session_count_steps (session) > MANY_STEPS);
}

/* A second session would find nothing, or another game, where a file has been taken away. */
gboolean
orderly_print_job_wants_thread (OrderlySession *session, OrderlyPrintKind kind)
{
  OrderlyFileStatus status = orderly_session_get_file_status (session, NULL);

  return is_long (session, kind) && status != ORDERLY_FILE_STATUS_REMOVED
         && status != ORDERLY_FILE_STATUS_REPLACED && status != ORDERLY_FILE_STATUS_DAMAGED;
}

OrderlyPrintJob *
orderly_print_job_new (OrderlySession *session, const OrderlyPrintRequest *request)
{
  OrderlyPrintJob *job = g_new (OrderlyPrintJob, 1);
  const OrderlyAudience *audience = &request->audience;

  *job = (OrderlyPrintJob){ g_strdup (orderly_session_get_path (session)),
                            orderly_session_count_steps (session), *request,
                            orderly_audience_get_keys (audience) };
  job->request.audience = (OrderlyAudience){ .player = g_strdup (audience->player) };
  return job;
}

void
orderly_print_job_free (OrderlyPrintJob *job)
{
  g_clear_pointer (&job->printout, orderly_printout_free);
  g_clear_pointer (&job->pdf, g_bytes_unref);
  g_clear_error (&job->error);
  g_free ((char *)job->request.audience.player);
  g_free (job->path);
  g_free (job);
}

/* An OrderlyErrandWork. */
gboolean
orderly_print_job_lay_out_in (OrderlySession *session, gpointer data, GError **error)
{
  OrderlyPrintJob *job = data;
  const OrderlyGame *game = orderly_session_get_game (session);
  OrderlyPrintRequest request = job->request;

  if (!orderly_audience_restore (&request.audience, job->keys, game, error))
    return FALSE;
  if (is_long (session, request.kind) && !orderly_patience_check_ahead (error))
    return FALSE;

  job->printout = orderly_printout_new (session, &request, error);
  if (job->printout != NULL && !orderly_patience_check_last (error))
    g_clear_pointer (&job->printout, orderly_printout_free);
  return job->printout != NULL;
}

void
orderly_print_job_lay_out (gpointer data)
{
  OrderlyPrintJob *job = data;
  g_autoptr (OrderlySession) session = orderly_session_open (job->path, &job->error);

  if (session != NULL
      && (job->step == orderly_session_count_steps (session)
          || orderly_session_look_back (session, job->step, &job->error)))
    orderly_print_job_lay_out_in (session, job, &job->error);
}

/* It lays the pages out afresh, since the preview is still drawing the last lot. */
void
orderly_print_job_write (gpointer data)
{
  OrderlyPrintJob *job = data;

  orderly_print_job_lay_out (job);
  if (job->printout != NULL)
    job->pdf = orderly_document_write_pdf (job->printout->document);
}
