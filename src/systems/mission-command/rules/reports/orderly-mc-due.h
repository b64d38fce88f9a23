/* What the umpire must tell the players, and what is due. */

#pragma once

#include "orderly-mc-survey.h"

void orderly_mc_list_due (OrderlyMcSurvey *survey, OrderlyGame *game);
