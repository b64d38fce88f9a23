/* Mission Command's keys in the status. Programs rely on them: add, but never rename or remove. */

#pragma once

#include "orderly-survey.h"
#include "orderly-writer.h"

void orderly_mc_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                             OrderlyWriter *writer);
void orderly_mc_write_game (const OrderlySurvey *survey, OrderlyWriter *writer);
