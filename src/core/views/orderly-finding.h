/* Likely slips in the forces, such as a company with no commander. None of them stops a game. */

#pragma once

#include "orderly-forces.h"

typedef struct
{
  const OrderlyThing *thing; /* where to mend it */
  char *text;
} OrderlyFinding;

/* An array of OrderlyFinding, which is good until the game changes. Unref the array. */
GArray *orderly_findings_list (const OrderlyGame *game);

void orderly_findings_add (GArray *findings, const OrderlyThing *thing, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* For something that is not a leader: points it out if its name has a leader's title. */
void orderly_findings_check_title (GArray *findings, const OrderlyThing *thing);
