/* HQs and elements in a few words.  */

#pragma once

#include "orderly-reader.h"
#include "orderly-wbts-state.h"

void orderly_wbts_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                             OrderlySummary *summary);

char *orderly_wbts_format_stars (const OrderlyElement *leader);
char *orderly_wbts_format_ratings (const OrderlyElement *leader);
char *orderly_wbts_describe_ratings (const OrderlyElement *leader);
const char *orderly_wbts_explain_penalty (const OrderlyElement *leader);
char *orderly_wbts_describe_activation (const OrderlyThing *thing);
char *orderly_wbts_describe (const OrderlySurvey *survey, const OrderlyThing *thing);
char *orderly_wbts_describe_troops (const OrderlyElement *element);
char *orderly_wbts_describe_arrival (const OrderlyThing *thing);
char *orderly_wbts_describe_modifier (const OrderlyGame *game);
char *orderly_wbts_join_some_names (const GPtrArray *things, guint most);
char *orderly_wbts_join_names (const GPtrArray *things);
char *orderly_wbts_describe_roster (const OrderlyUnit *hq);

/* Whether he has no troops with him, which only his whole side can tell. */
gboolean orderly_wbts_is_known_lonely (const OrderlyReader *reader, const OrderlyElement *leader);
/* Those of the counters in his range that the reader has or sees. The caller frees the array. */
GPtrArray *orderly_wbts_list_known_subordinates (const OrderlyReader *reader,
                                                 const OrderlyElement *leader);
