/* The keys that these rules add to the status. */

#pragma once

#include "orderly-survey.h"
#include "orderly-writer.h"

void orderly_wbts_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                               OrderlyWriter *writer);
void orderly_wbts_write_game (const OrderlySurvey *survey, OrderlyWriter *writer);
