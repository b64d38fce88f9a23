/* Units and elements in a few words, for the window and the sheets. */

#pragma once

#include "orderly-mc-survey.h"

void orderly_mc_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                           OrderlySummary *summary);
char *orderly_mc_describe_type (const OrderlyElement *element);
char *orderly_mc_describe_equipment (const OrderlyElement *element);
gboolean orderly_mc_has_separated (const OrderlyMcSurvey *survey, const OrderlyUnit *unit);
char *orderly_mc_describe_markers (const OrderlyElement *element);
char *orderly_mc_describe_work (const OrderlyGame *game, const OrderlyElement *element);
char *orderly_mc_describe_superior_link (const OrderlyReader *reader, const OrderlyUnit *unit);
char *orderly_mc_describe_other_links (const OrderlyReader *reader, const OrderlyUnit *unit);
char *orderly_mc_describe_net (const OrderlyAsset *net);
char *orderly_mc_describe_nets (const OrderlyGame *game, const OrderlyUnit *unit);
/* Whether the reader knows how both ends of a unit's link upwards stand, and so its length. */
gboolean orderly_mc_knows_link_length (const OrderlyReader *reader, const OrderlyUnit *unit,
                                       const OrderlyMcLink *link);
