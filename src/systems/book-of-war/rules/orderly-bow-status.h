/* Book of War's own keys in the status. */

#pragma once

#include "orderly-rules.h"

void orderly_bow_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                              OrderlyWriter *writer);
void orderly_bow_write_game (const OrderlySurvey *survey, OrderlyWriter *writer);
