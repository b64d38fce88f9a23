#include "orderly-registry.h"

#include "orderly-bow-rules.h"
#include "orderly-cwb-rules.h"
#include "orderly-mc-rules.h"
#include "orderly-text.h"
#include "orderly-wbts-rules.h"

#include <glib/gi18n.h>

/* clang-format off */
static const OrderlyRules *const systems[] = {
  &orderly_mc_rules,
  &orderly_bow_rules,
  &orderly_cwb_rules,
  &orderly_wbts_rules,
  NULL,
};
/* clang-format on */

const OrderlyRules *const *
orderly_registry_list (void)
{
  return systems;
}

const OrderlyRules *
orderly_registry_find (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; systems[i] != NULL; i++)
    {
      if (g_str_equal (systems[i]->id, id))
        return systems[i];
      orderly_text_append (known, ", ", systems[i]->id);
    }
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("The rules “%s” are unknown. This Orderly has: %s"), id, known->str);
  return NULL;
}
