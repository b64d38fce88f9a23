/* What a group's status sheet holds. */

#pragma once

#include "orderly-sheet.h"

void orderly_mc_fill_sheet (const OrderlySurvey *survey, OrderlySheet *sheet);
