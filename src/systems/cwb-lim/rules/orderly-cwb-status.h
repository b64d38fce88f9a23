/* Badges, and the keys that these rules add to the status. */

#pragma once

#include "orderly-cwb-state.h"
#include "orderly-survey.h"
#include "orderly-writer.h"

const OrderlyCwbOrder *orderly_cwb_get_known_order (const OrderlySurvey *survey,
                                                    const OrderlyUnit *unit);
OrderlySymbol orderly_cwb_get_symbol (const OrderlyThing *thing);

void orderly_cwb_summarize (const OrderlySurvey *survey, const OrderlyThing *thing,
                            OrderlySummary *summary);
void orderly_cwb_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                              OrderlyWriter *writer);
void orderly_cwb_write_game (const OrderlySurvey *survey, OrderlyWriter *writer);
