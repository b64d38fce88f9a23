/* How soon a battery could fire for a group that asked for it now. */

#pragma once

#include "orderly-mc-survey.h"

typedef struct
{
  const OrderlyUnit *group;
  const OrderlyUnit *battery;
  int turn; /* 0 for never, as things stand */
  char *reasons;
} OrderlyMcFireOffer;

void orderly_mc_fire_offer_measure (const OrderlySurvey *before, const OrderlySurvey *after,
                                    gpointer offer);
void orderly_mc_fire_offer_clear (OrderlyMcFireOffer *offer);
