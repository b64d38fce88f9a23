/* The messages, as the slips and the debrief tell of them. */

#pragma once

#include "orderly-survey.h"

void orderly_mc_list_dispatches (const OrderlySurvey *survey, GPtrArray *dispatches);
