/* Scenario XML. A tag is a record of the table with that name, and its attributes are the fields.
 */

#pragma once

#include "orderly-rules.h"

OrderlyGame *orderly_scenario_read (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                                    GError **error);
