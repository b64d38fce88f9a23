#pragma once

#include "orderly-sheet.h"

void orderly_wbts_fill_sheet (const OrderlySurvey *survey, OrderlySheet *sheet);
