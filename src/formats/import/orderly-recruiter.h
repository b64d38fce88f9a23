/* Makes the things of one draft, in the shape that the rules allow. */

#pragma once

#include "orderly-details.h"

typedef struct
{
  OrderlyGame *game;
  const OrderlyDraft *draft;
  OrderlyDetails *details;
  OrderlyNotes *notes;
  GHashTable *ids; /* those taken, by any draft */
  GHashTable *namesakes;
} OrderlyRecruiter;

GHashTable *orderly_recruiter_find_namesakes (const OrderlyDraft *draft);
void orderly_recruiter_give_id (const OrderlyRecruiter *recruiter, const OrderlyThing *thing,
                                const char *id, int line);
void orderly_recruiter_add (const OrderlyRecruiter *recruiter, const OrderlyEntry *entry,
                            const OrderlyThing *side);
