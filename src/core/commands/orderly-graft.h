/* Copying forces into a game, from elsewhere in it or from another under the same rules. A copy has
 * the attributes of its original and nothing of what has happened in play. */

#pragma once

#include "orderly-extract.h"

typedef struct OrderlyGraft OrderlyGraft;

OrderlyGraft *orderly_graft_new (OrderlyGame *game, const OrderlyExtract *extract,
                                 const OrderlyThing *parent, GError **error);
void orderly_graft_free (OrderlyGraft *graft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyGraft, orderly_graft_free)

const OrderlyThing *orderly_graft_get_copy (const OrderlyGraft *graft,
                                            const OrderlyThing *original);
void orderly_graft_keep_ids (const OrderlyGraft *graft);
