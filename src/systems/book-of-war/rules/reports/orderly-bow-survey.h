/* Where the turn stands, and what the umpire must remember. */

#pragma once

#include "orderly-bow-group.h"
#include "orderly-survey.h"

typedef enum
{
  ORDERLY_BOW_DRAWING,
  ORDERLY_BOW_GIVING,
  ORDERLY_BOW_COMMANDING,
  ORDERLY_BOW_ENDING, /* the bag is empty */
} OrderlyBowPhase;

extern const OrderlyChoice orderly_bow_phases[];

OrderlyBowPhase orderly_bow_get_phase (const OrderlyGame *game);
gboolean orderly_bow_can_taunt (const OrderlySide *side, const OrderlyUnit *unit);
/* Whether a token of @side could be given to any unit that @reader knows of, or taunt one. */
gboolean orderly_bow_has_use_for_token (const OrderlyReader *reader, const OrderlySide *side);
/* The units of @side that @reader has and that are yet to act, in an array that the caller frees.
 */
GPtrArray *orderly_bow_list_waiting (const OrderlyReader *reader, const OrderlySide *side);

void orderly_bow_fill_survey (OrderlySurvey *survey, OrderlyGame *game);
void orderly_bow_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                            OrderlySummary *summary);
