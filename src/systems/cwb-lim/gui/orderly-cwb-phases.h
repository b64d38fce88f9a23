/* What the Play pane lists in each phase. */

#pragma once

#include "orderly-cwb-state.h"
#include "orderly-panel.h"

GPtrArray *orderly_cwb_list_candidates (const OrderlyGame *game);

void orderly_cwb_list_command_phase (OrderlyPanel *panel, const OrderlySurvey *survey);
void orderly_cwb_list_activation_phase (OrderlyPanel *panel, const OrderlySurvey *survey);
void orderly_cwb_list_administration_phase (OrderlyPanel *panel, const OrderlySurvey *survey);
