/* Scenario XML. A tag is a record of the table of that name, and its attributes are the fields. */

#pragma once

#include "orderly-rules.h"

#define ORDERLY_SCENARIO_VERSION "1"

OrderlyGame *orderly_scenario_read (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                                    GError **error);
