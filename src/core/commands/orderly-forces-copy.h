/* Copying forces into a game, from elsewhere in it or from another under the same rules. A copy has
 * the attributes of its original and nothing of what has happened in play. */

#pragma once

#include "orderly-extract.h"

typedef struct OrderlyForcesCopy OrderlyForcesCopy;

/* Copies all of @extract. Its topmost things go last under @parent, or under their own parents if
 * that is NULL. The copies have no ids yet, and the forces need checking afterwards. Free the
 * result with orderly_forces_copy_free(). */
OrderlyForcesCopy *orderly_forces_copy_new (OrderlyGame *game, const OrderlyExtract *extract,
                                            const OrderlyThing *parent, GError **error);
void orderly_forces_copy_free (OrderlyForcesCopy *copier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyForcesCopy, orderly_forces_copy_free)

const OrderlyThing *orderly_forces_copy_get_copy (const OrderlyForcesCopy *copier,
                                                  const OrderlyThing *original);
/* Gives each copy the id of its original, where that is free. */
void orderly_forces_copy_keep_ids (const OrderlyForcesCopy *copier);
