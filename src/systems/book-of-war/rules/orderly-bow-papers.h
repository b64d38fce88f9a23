/* What Book of War puts on paper. */

#pragma once

#include "orderly-paperwork.h"
#include "orderly-sheet.h"

extern const OrderlyPaperwork orderly_bow_paperwork;

char *orderly_bow_describe_unit (const OrderlyUnit *unit);
void orderly_bow_fill_sheet (const OrderlySurvey *survey, OrderlySheet *sheet);
