/* HQs and elements in a few words. Those that take a survey name only what its reader may know. */

#pragma once

#include "orderly-knowledge.h"
#include "orderly-wbts-state.h"

void orderly_wbts_summarize (const OrderlySurvey *survey, const OrderlyThing *thing,
                             OrderlySummary *summary);

char *orderly_wbts_format_stars (const OrderlyElement *leader);
char *orderly_wbts_format_ratings (const OrderlyElement *leader);
char *orderly_wbts_describe_ratings (const OrderlyElement *leader);
const char *orderly_wbts_explain_penalty (const OrderlyElement *leader);
char *orderly_wbts_describe_activation (const OrderlySurvey *survey, const OrderlyThing *thing);
char *orderly_wbts_describe (const OrderlySurvey *survey, const OrderlyThing *thing);
char *orderly_wbts_join_names (const OrderlySurvey *survey, const GPtrArray *things);
char *orderly_wbts_describe_roster (const OrderlySurvey *survey, const OrderlyUnit *hq);
