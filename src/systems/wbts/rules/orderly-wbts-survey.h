/* The checklist of the phase, and what is due in it. */

#pragma once

#include "orderly-survey.h"
#include "orderly-wbts-board.h"

typedef struct
{
  OrderlySurvey base;
  OrderlyWbtsBoard *board;
} OrderlyWbtsSurvey;

static inline const OrderlyWbtsBoard *
orderly_wbts_get_board (const OrderlySurvey *survey)
{
  return ((const OrderlyWbtsSurvey *)survey)->board;
}

void orderly_wbts_fill_survey (OrderlySurvey *survey, OrderlyGame *game);
void orderly_wbts_clear_survey (OrderlySurvey *survey);
