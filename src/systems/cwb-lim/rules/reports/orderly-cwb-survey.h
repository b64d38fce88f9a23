/* The checklist of the phase, and what is due. */

#pragma once

#include "orderly-survey.h"

void orderly_cwb_fill_survey (OrderlySurvey *survey, OrderlyGame *game);

char *orderly_cwb_explain_subject (const OrderlySurvey *survey, const OrderlyRecord *subject);
