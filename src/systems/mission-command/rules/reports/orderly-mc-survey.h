/* Mission Command's survey, and the words for units and elements that come from it. */

#pragma once

#include "orderly-mc-forecast.h"
#include "orderly-reader.h"

typedef struct
{
  OrderlySurvey base;
  OrderlyMcLinks *links;
  const OrderlyMcChain *chain; /* that of the links */
  GArray *forecasts;           /* OrderlyMcForecast, in the order sent */
  OrderlyMcForecast **by_key;  /* the same, by their messages' keys */
  GHashTable *addressees;      /* the units to which a message is under way */
  GHashTable *delivered;       /* this turn's arrivals, once the bound has closed */
  GPtrArray *closing_events;   /* OrderlyEvent, all that closing it will do */
  GArray *contacts;            /* OrderlyMcContact, of the cold groups that are near the enemy */
} OrderlyMcSurvey;

static inline const OrderlyMcSurvey *
orderly_mc_survey (const OrderlySurvey *survey)
{
  return (const OrderlyMcSurvey *)survey;
}

static inline const OrderlyMcChain *
orderly_mc_get_chain (const OrderlyReader *reader)
{
  return orderly_mc_survey (reader->survey)->chain;
}

void orderly_mc_fill_survey (OrderlySurvey *survey, OrderlyGame *game);
void orderly_mc_clear_survey (OrderlySurvey *survey);
const OrderlyMcForecast *orderly_mc_survey_get_forecast (const OrderlySurvey *survey,
                                                         const OrderlyMcMessage *message);
const OrderlyMcForecast *orderly_mc_survey_get_newest_forecast (const OrderlySurvey *survey);
char *orderly_mc_explain_subject (const OrderlySurvey *survey, const OrderlyRecord *subject);
char *orderly_mc_explain_subject_briefly (const OrderlySurvey *survey,
                                          const OrderlyRecord *subject);
gboolean orderly_mc_knows_asset (const OrderlyReader *reader, const OrderlyAsset *asset,
                                 const OrderlyTable *members);
gboolean orderly_mc_drop_secret_plans (OrderlyGame *game);
