/* Which line of an outline comes under which. Layout decides wherever there is any; only lines that
 * are laid out alike are ranked by their words, and that is doubted. */

#pragma once

#include "orderly-outline-item.h"

/* Gives a parent to each of the OrderlyItems that has one. */
gboolean orderly_outline_tree_grow (const GPtrArray *items, OrderlyDraft *draft, GError **error);
/* Doubts an item's line, unless it has been already. */
void orderly_outline_doubt (OrderlyDraft *draft, OrderlyItem *item, const char *heading);
