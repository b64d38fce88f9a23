/* Part of a game's forces, taken whole: some units or elements, all that is below them, and the
 * things of their side, such as nets, that concern them alone. It is good until the game changes.
 */

#pragma once

#include "orderly-forces.h"

typedef struct
{
  const OrderlyGame *game;
  GPtrArray *things; /* in order of battle, so each comes after its parent; the side's come last */
  GHashTable *set;   /* of the same */
} OrderlyExtract;

/* Free the result with orderly_extract_free(). */
OrderlyExtract *orderly_extract_new (const OrderlyGame *game);
void orderly_extract_free (OrderlyExtract *extract);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyExtract, orderly_extract_free)

/* Takes in @top and what is below it. For a side that is all that it has, but not itself. */
void orderly_extract_add (OrderlyExtract *extract, const OrderlyThing *top);
/* Takes in each net or the like that names some of the forces so far, and no others. */
void orderly_extract_add_assets (OrderlyExtract *extract);

gboolean orderly_extract_has (const OrderlyExtract *extract, const OrderlyRecord *record);
