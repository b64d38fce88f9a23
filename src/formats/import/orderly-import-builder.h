/* Makes the things of one draft, in the shape that the rules allow. */

#pragma once

#include "orderly-details.h"

/* It takes the remarks out of the names in @draft. @ids is a set that all the builders share. */
OrderlyImportBuilder *orderly_import_builder_new (OrderlyGame *game, OrderlyDraft *draft,
                                                  GHashTable *ids);
void orderly_import_builder_free (OrderlyImportBuilder *builder);
void orderly_import_builder_give_id (const OrderlyImportBuilder *builder, const OrderlyThing *thing,
                                     const char *id, int line);
/* @entry comes directly under @side, which is NULL for what belongs to the scenario. */
void orderly_import_builder_add (const OrderlyImportBuilder *builder, OrderlyEntry *entry,
                                 const OrderlyThing *side);
