/* Where the turn stands, and what the umpire must remember. */

#pragma once

#include "orderly-bow-state.h"
#include "orderly-survey.h"

typedef enum
{
  ORDERLY_BOW_DRAWING,
  ORDERLY_BOW_GIVING,
  ORDERLY_BOW_COMMANDING,
  ORDERLY_BOW_ENDING, /* the bag is empty, or no token in it is of any use */
} OrderlyBowPhase;

extern const OrderlyChoice orderly_bow_phases[];

OrderlyBowPhase orderly_bow_get_phase (const OrderlyGame *game);
gboolean orderly_bow_can_taunt (const OrderlySide *side, const OrderlyUnit *unit);

void orderly_bow_fill_survey (OrderlySurvey *survey, OrderlyGame *game);
void orderly_bow_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                            OrderlySummary *summary);
