/* Scenario XML. A tag is a record of the table of that name, and its attributes are the fields. */

#pragma once

#include "orderly-rules.h"

#define ORDERLY_SCENARIO_VERSION "1"

/* The XSD has the last word, since the other checks explain a fault better. @name is for errors.
 * The game comes back uncommitted, ready for a store. Free the result with orderly_game_free(). */
OrderlyGame *orderly_scenario_read (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                                    GError **error);
