/* The lines of the due list for work and the timetable. */

#pragma once

#include "orderly-mc-survey.h"

void orderly_mc_remind_of_timetable (const OrderlyMcSurvey *survey);
void orderly_mc_remind_of_work (const OrderlyMcSurvey *survey);
void orderly_mc_remind_of_reaction_tests (const OrderlyMcSurvey *survey);
void orderly_mc_remind_of_wire (const OrderlyMcSurvey *survey, const OrderlyUnit *unit);
