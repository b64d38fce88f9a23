#pragma once

#include "orderly-sheet.h"

void orderly_cwb_fill_sheet (const OrderlySurvey *survey, OrderlySheet *sheet);
