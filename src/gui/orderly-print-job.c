#include "orderly-print-job.h"

#include "orderly-error.h"
#include "orderly-game.h"

#include <glib/gi18n.h>

/* Either makes about fifty pages. */
#define MANY_THINGS 1000
#define MANY_STEPS 2000

gboolean
orderly_print_job_is_needed (OrderlySession *session, OrderlyPrintKind kind)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  int n_things = orderly_game_get_last_key (game, &orderly_unit_table)
                 + orderly_game_get_last_key (game, &orderly_element_table);

  return g_file_test (orderly_session_get_path (session), G_FILE_TEST_EXISTS)
         && (n_things > MANY_THINGS
             || (kind == ORDERLY_PRINT_DEBRIEF
                 && orderly_session_count_steps (session) > MANY_STEPS));
}

OrderlyPrintJob *
orderly_print_job_new (OrderlySession *session, const OrderlyPrintRequest *request)
{
  OrderlyPrintJob *job = g_new (OrderlyPrintJob, 1);
  const OrderlyAudience *audience = &request->audience;

  *job = (OrderlyPrintJob){ g_strdup (orderly_session_get_path (session)),
                            orderly_session_count_steps (session), *request,
                            audience->side != NULL ? audience->side->thing.record.key : 0,
                            audience->unit != NULL ? audience->unit->thing.record.key : 0 };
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

void
orderly_print_job_lay_out (gpointer data)
{
  OrderlyPrintJob *job = data;
  g_autoptr (OrderlySession) session = orderly_session_open (job->path, &job->error);
  OrderlyPrintRequest request = job->request;

  if (session == NULL
      || (job->step != orderly_session_count_steps (session)
          && !orderly_session_look_back (session, job->step, &job->error)))
    return;

  request.audience.side = (const OrderlySide *)orderly_game_get_record (
      orderly_session_get_game (session), &orderly_side_table, job->side_key);
  request.audience.unit = (const OrderlyUnit *)orderly_game_get_record (
      orderly_session_get_game (session), &orderly_unit_table, job->unit_key);
  /* With no side or unit, the audience would be the umpire. */
  if ((job->side_key != 0 && request.audience.side == NULL)
      || (job->unit_key != 0 && request.audience.unit == NULL))
    g_set_error_literal (&job->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                         _ ("That unit is no longer in the game"));
  else
    job->printout = orderly_printout_new (session, &request, &job->error);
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
