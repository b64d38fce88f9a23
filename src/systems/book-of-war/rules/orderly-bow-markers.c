#include "orderly-bow-markers.h"

#include "orderly-bow-events.h"
#include "orderly-bow-state.h"

#include <glib/gi18n.h>

typedef void (*Setter) (OrderlyGame *game, const OrderlyUnit *unit, gboolean is_on);

/* It never falls below none. */
void
orderly_bow_add_stress (OrderlyGame *game, const OrderlyUnit *unit, int change)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);
  int before = own->stress;

  ORDERLY_SET (game, own, stress, CLAMP (before + change, 0, ORDERLY_BOW_MOST_STRESS));
  if (own->stress > before)
    ORDERLY_BOW_LOG (game, STRESS_UP, unit, ORDERLY_NAME (unit), ORDERLY_NUMBER (own->stress));
  else if (own->stress < before)
    ORDERLY_BOW_LOG (game, STRESS_DOWN, unit, ORDERLY_NAME (unit), ORDERLY_NUMBER (own->stress));
}

/* Whether so much can be spent against @unit. */
gboolean
orderly_bow_check_stress (OrderlyCall *call, const OrderlyUnit *unit, int amount)
{
  int stress = orderly_bow_unit (unit)->stress;

  return amount <= stress
         || orderly_call_refuse (call, ORDERLY_BOW_RULE_STRESS,
                                 _ ("%s has %d stress, so %d cannot be spent"), unit->thing.name,
                                 stress, amount);
}

gboolean
orderly_bow_run_stress (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");
  int change = orderly_call_get (call, "change")->number;

  for (guint i = 0; i < units->len; i++)
    {
      if (!orderly_bow_check_stress (call, units->pdata[i], -change))
        return FALSE;
      orderly_bow_add_stress (call->game, units->pdata[i], change);
    }
  return TRUE;
}

static void
set_melee (OrderlyGame *game, const OrderlyUnit *unit, gboolean in_melee)
{
  ORDERLY_SET (game, orderly_bow_unit (unit), in_melee, in_melee);
  if (in_melee)
    ORDERLY_BOW_LOG (game, MELEE, unit, ORDERLY_NAME (unit));
  else
    ORDERLY_BOW_LOG (game, MELEE_OFF, unit, ORDERLY_NAME (unit));
}

void
orderly_bow_set_broken (OrderlyGame *game, const OrderlyUnit *unit, gboolean is_broken)
{
  ORDERLY_SET (game, orderly_bow_unit (unit), is_broken, is_broken);
  if (is_broken)
    ORDERLY_BOW_LOG (game, BROKEN, unit, ORDERLY_NAME (unit));
  else
    ORDERLY_BOW_LOG (game, REFORMED, unit, ORDERLY_NAME (unit));
}

static gboolean
mark (const OrderlyCall *call, Setter set)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  for (guint i = 0; i < units->len; i++)
    set (call->game, units->pdata[i], !orderly_call_has (call, "off"));
  return TRUE;
}

gboolean
orderly_bow_run_melee (OrderlyCall *call)
{
  return mark (call, set_melee);
}

gboolean
orderly_bow_run_broken (OrderlyCall *call)
{
  return mark (call, orderly_bow_set_broken);
}
