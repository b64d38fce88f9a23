/* The checklist of the phase, and what is due in it. */

#pragma once

#include "orderly-survey.h"
#include "orderly-wbts-state.h"

gboolean orderly_wbts_is_near_enemy (const OrderlyGame *game, const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_commandable (const OrderlyGame *game, const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_candidates (const OrderlyUnit *hq);

void orderly_wbts_fill_survey (OrderlySurvey *survey, OrderlyGame *game);
