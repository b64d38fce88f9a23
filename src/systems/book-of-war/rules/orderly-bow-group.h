/* A group is an array of one unit or more, of one side, that act or test together. The caller frees
 * each array and text. */

#pragma once

#include "orderly-bow-state.h"
#include "orderly-reader.h"

GPtrArray *orderly_bow_group_new (const OrderlyUnit *only);

/* These are in order of battle, and may be empty. */
GPtrArray *orderly_bow_list_active (const OrderlyGame *game);
GPtrArray *orderly_bow_list_testing (const OrderlySide *side);
/* The groups that @units, of one side, were last activated in: an array of groups of two or more.
 */
GPtrArray *orderly_bow_list_last_groups (const GPtrArray *units);

const OrderlyUnit *orderly_bow_get_first_active (const OrderlyGame *game);
const OrderlyUnit *orderly_bow_get_first_testing (const OrderlyGame *game);
gboolean orderly_bow_group_has_trait (const GPtrArray *group, OrderlyBowTrait trait);
const OrderlyUnit *orderly_bow_group_get_most_stressed (const GPtrArray *group);
/* The unit for an event that names them all: a hidden one if there is any, to keep it secret. */
const OrderlyUnit *orderly_bow_group_get_subject (const GPtrArray *group);
/* The successes this turn of whichever of its units has most. */
int orderly_bow_group_count_commands (const GPtrArray *group);

char *orderly_bow_group_name (const GPtrArray *group);
char *orderly_bow_group_name_briefly (const GPtrArray *group);
char *orderly_bow_name_with_others (const OrderlyUnit *unit, guint n_others);
