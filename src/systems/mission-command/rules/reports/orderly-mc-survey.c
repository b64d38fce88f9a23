#include "orderly-mc-survey.h"

#include "orderly-mc-due.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-nearby.h"
#include "orderly-mc-traffic.h"

#include <glib/gi18n.h>

static char *
describe_progress (const OrderlyGame *game)
{
  const OrderlySide *side = orderly_game_get_scenario (game)->side;
  int n_groups = 0;
  int n_done = 0;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_mc_can_be_activated (unit))
      {
        n_groups++;
        n_done += orderly_mc_unit (unit)->activation == ORDERLY_MC_FINISHED;
      }
  return g_strdup_printf (ngettext ("%d of %d group done", "%d of %d groups done", n_groups),
                          n_done, n_groups);
}

void
orderly_mc_fill_survey (OrderlySurvey *survey, OrderlyGame *game)
{
  OrderlyMcSurvey *own = (OrderlyMcSurvey *)survey;

  own->links = orderly_mc_links_new (game);
  own->chain = orderly_mc_links_get_chain (own->links);
  own->forecasts = orderly_mc_forecast_all (game, own->links, &own->by_key);
  own->addressees = g_hash_table_new (NULL, NULL);
  own->delivered = g_hash_table_new (NULL, NULL);
  own->contacts = g_array_new (FALSE, FALSE, sizeof (OrderlyMcContact));
  survey->progress = describe_progress (game);
  survey->next_label = _ ("End Bound");
  orderly_mc_list_traffic (own);
  orderly_mc_list_due (own, game);
}

void
orderly_mc_clear_survey (OrderlySurvey *survey)
{
  OrderlyMcSurvey *own = (OrderlyMcSurvey *)survey;

  orderly_mc_links_free (own->links);
  g_array_unref (own->forecasts);
  g_free (own->by_key);
  g_hash_table_unref (own->addressees);
  g_hash_table_unref (own->delivered);
  g_ptr_array_unref (own->closing_events);
  g_array_unref (own->contacts);
}

const OrderlyMcForecast *
orderly_mc_survey_get_forecast (const OrderlySurvey *survey, const OrderlyMcMessage *message)
{
  return orderly_mc_survey (survey)->by_key[message->record.key];
}

/* That of the message just sent, so there must be one. */
const OrderlyMcForecast *
orderly_mc_survey_get_newest_forecast (const OrderlySurvey *survey)
{
  const GArray *forecasts = orderly_mc_survey (survey)->forecasts;
  const OrderlyMcMessage *last =
      g_array_index (forecasts, OrderlyMcForecast, forecasts->len - 1).message;

  return orderly_mc_survey_get_forecast (survey, orderly_mc_message_get_original (last));
}

char *
orderly_mc_explain_subject (const OrderlySurvey *survey, const OrderlyRecord *subject)
{
  return orderly_mc_explain (
      survey->game, orderly_mc_survey_get_forecast (survey, (const OrderlyMcMessage *)subject));
}

char *
orderly_mc_explain_subject_briefly (const OrderlySurvey *survey, const OrderlyRecord *subject)
{
  const OrderlyMcMessage *message = (const OrderlyMcMessage *)subject;
  const OrderlyMcForecast *forecast = orderly_mc_survey_get_forecast (survey, message);
  g_autofree char *title = orderly_mc_message_get_title (message);
  g_autofree char *outlook = orderly_mc_explain_briefly (forecast);
  g_autofree char *why = NULL;

  if (forecast->stall.cause == ORDERLY_MC_NOT_STALLED)
    return g_strdup_printf (_ ("%s to %s: %s"), title, orderly_unit_get_label (message->to),
                            outlook);
  why = orderly_mc_explain_stall (&forecast->stall);
  return g_strdup_printf (_ ("%s is stalled. %s"), title, why);
}

/* A player knows of a net or a signal through any of its @members. */
gboolean
orderly_mc_knows_asset (const OrderlyReader *reader, const OrderlyAsset *asset,
                        const OrderlyTable *members)
{
  if (asset->thing.removed)
    return FALSE;
  ORDERLY_FOR_EACH (OrderlyListItem, member, reader->game, members)
    if (member->owner == &asset->thing.record
        && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_PLAYER, member->item))
      return TRUE;
  return orderly_reader_knows (reader, ORDERLY_KNOWN_TO_SIDE, &asset->thing);
}

/* The weather to come would show in the pace of a courier. */
gboolean
orderly_mc_drop_secret_plans (OrderlyGame *game)
{
  gboolean has_dropped = FALSE;

  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    if (timed->weather != 0 && timed->happened == 0 && !timed->thing.removed)
      {
        ORDERLY_SET (game, timed, weather, 0);
        has_dropped = TRUE;
      }
  return has_dropped;
}
