/* From a scenario as people type and save it to one in the standard spelling. What cannot be mended
 * is reported here, in plainer words than the XSD would give. */

#pragma once

#include "orderly-rules.h"
#include "orderly-xml.h"

/* Names in any letter case become the standard ones, and so does that of the rules. Free it with
 * xmlFreeDoc(). */
xmlDoc *orderly_scenario_tidy_parse (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                                     GError **error);
/* Whether each tag and attribute is one that @game's rules have in that place. It gives keywords
 * and numbers their standard spelling, and leaves other values to be judged when they are read. */
gboolean orderly_scenario_tidy_check (const OrderlyGame *game, xmlNode *root, const char *name,
                                      GError **error);
/* The next tag in the file, or NULL. The document owns it. */
xmlNode *orderly_scenario_next_tag (xmlNode *node);
