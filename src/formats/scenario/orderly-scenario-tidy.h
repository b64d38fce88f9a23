/* From a scenario as people type and save it to one in the standard spelling. What cannot be mended
 * is reported here, in plainer words than the XSD would give. */

#pragma once

#include "orderly-rules.h"
#include "orderly-xml.h"

xmlDoc *orderly_scenario_tidy_parse (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                                     GError **error);
gboolean orderly_scenario_tidy_check (const OrderlyGame *game, xmlNode *root, const char *name,
                                      GError **error);
xmlNode *orderly_scenario_next_tag (xmlNode *node);
