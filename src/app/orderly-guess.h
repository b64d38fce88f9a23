/* What a name suggests of a new unit or element, by the same words as an import knows. */

#pragma once

#include "orderly-rules.h"

/* From the name of each attribute that @name says something about, to its value as it would be
 * typed. @table is one of the rules' own. Unref the result. */
GHashTable *orderly_guess_attributes (const OrderlyRules *rules, const OrderlyTable *table,
                                      const char *name);
