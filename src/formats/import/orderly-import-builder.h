/* Makes the things of one draft, in the shape that the rules allow. */

#pragma once

#include "orderly-details.h"

typedef struct
{
  OrderlyGame *game;
  OrderlyDraft *draft;
  OrderlyDetails *details;
  OrderlyImportNotes *notes;
  GHashTable *ids; /* those taken, by any draft */
  GHashTable *namesakes;
} OrderlyImportBuilder;

GHashTable *orderly_import_builder_find_namesakes (const OrderlyDraft *draft);
void orderly_import_builder_give_id (const OrderlyImportBuilder *builder, const OrderlyThing *thing,
                                     const char *id, int line);
void orderly_import_builder_add (const OrderlyImportBuilder *builder, const OrderlyEntry *entry,
                                 const OrderlyThing *side);
