/* Telling apart the units of a side that share a name. A label depends only on names and the chain
 * of command, which the whole side knows. It is not for the enemy, unless the rules have units in
 * everyone's sight; the label of one of those then takes no account of any that is hidden. */

#pragma once

#include "orderly-thing.h"

/* For orderly_game_reindex(), once the units of @sides are linked. */
void orderly_labels_work_out (const GPtrArray *sides, gboolean are_in_sight);

/* For the umpire alone: @sentence, after the side of @unit if that is needed to tell which unit it
 * is about. @unit may be NULL. It takes the sentence, and the caller frees the result. */
char *orderly_labels_name_side (const OrderlyUnit *unit, char *sentence);
