/* Holds a scenario to the limits as it streams by. A tree takes many times the room of its text, so
 * this comes before there is one. */

#pragma once

#include "orderly-rules.h"

/* @xml is UTF-8. */
gboolean orderly_scenario_check_limits (GBytes *xml, const char *name,
                                        OrderlyRulesFinder find_rules, GError **error);
