#include "orderly-rules.h"

#include <glib/gi18n.h>

gboolean
orderly_rules_has (const OrderlyRules *rules, OrderlyFeatures features)
{
  return (rules->features & features) == features;
}

/* Whether scenario files, `set` and the editor reach @field under these rules. */
gboolean
orderly_rules_has_attribute (const OrderlyRules *rules, const OrderlyField *field)
{
  return field->label != NULL && orderly_rules_has (rules, field->needs)
         && (field->choices != orderly_echelons || rules->echelons != 0);
}

gboolean
orderly_rules_has_choice (const OrderlyRules *rules, const OrderlyField *field, int choice)
{
  return field->choices != orderly_echelons || choice == ORDERLY_ECHELON_NONE
         || (rules->echelons & 1 << choice) != 0;
}

OrderlyPoint
orderly_rules_locate (const OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);

  return rules->locate != NULL ? rules->locate (thing) : (OrderlyPoint){ 0 };
}

char *
orderly_rules_name_paragraph (const OrderlyRules *rules, int paragraph)
{
  return rules->sections != NULL ? g_strdup (rules->sections[paragraph])
                                 : g_strdup_printf ("§%d", paragraph);
}

/* Adds the source's paragraph to @sentence, unless it is 0. */
char *
orderly_rules_cite (const OrderlyRules *rules, const char *sentence, int paragraph)
{
  g_autofree char *name = paragraph != 0 ? orderly_rules_name_paragraph (rules, paragraph) : NULL;

  /* Translators: a sentence, then the part of the rulebook that it follows from. */
  return name != NULL ? g_strdup_printf (C_ ("citation", "%s (%s)"), sentence, name)
                      : g_strdup (sentence);
}
