/* The checklist of the phase, and what is due in it. */

#pragma once

#include "orderly-survey.h"

void orderly_wbts_fill_survey (OrderlySurvey *survey, OrderlyGame *game);
