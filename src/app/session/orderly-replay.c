#include "orderly-replay.h"

#include "orderly-step.h"

/* A mistake was never true, even in the turns before it was noticed. */
static void
retract_mistakes (OrderlySession *copy, const GPtrArray *log, int last)
{
  for (guint i = log->len; i-- > 0;)
    {
      const OrderlyStep *step = log->pdata[i];
      g_autofree char *line = NULL;
      g_autoptr (OrderlyOutcome) outcome = NULL;

      if (step->number > last || step->retracted_by <= last)
        continue;
      line = g_strdup_printf ("retract %d", step->number);
      outcome = orderly_session_run (copy, (const char *[]){ line, NULL }, NULL);
    }
}

OrderlyHindsight *
orderly_replay_for_hindsight (OrderlySession *session)
{
  OrderlyHindsight *hindsight = orderly_hindsight_new (orderly_session_get_game (session));
  g_autoptr (OrderlySession) copy = NULL;
  g_autoptr (GPtrArray) moments = NULL;
  g_autoptr (GPtrArray) log = NULL;

  if (hindsight == NULL)
    return NULL;

  copy = orderly_session_copy (session);
  orderly_hindsight_note (hindsight, orderly_session_get_survey (copy));
  log = orderly_session_read_log (copy, NULL);
  moments = log != NULL ? orderly_session_list_moments (copy, NULL) : NULL;
  for (guint i = moments != NULL ? moments->len : 1; i-- > 1;)
    {
      const OrderlyMoment *moment = moments->pdata[i];

      if (moment->turn == ((const OrderlyMoment *)moments->pdata[i - 1])->turn)
        continue;
      if (!orderly_session_look_back (copy, moment->step - 1, NULL))
        break;
      retract_mistakes (copy, log, moment->step - 1);
      orderly_hindsight_note (hindsight, orderly_session_get_survey (copy));
    }
  return hindsight;
}
