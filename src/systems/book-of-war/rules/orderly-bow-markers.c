#include "orderly-bow-markers.h"

#include "orderly-bow-events.h"
#include "orderly-bow-group.h"

#include <glib/gi18n.h>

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

/* It stays with the unit until there is a test to spend it on. */
gboolean
orderly_bow_run_spend (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");
  const OrderlyUnit *most = orderly_bow_group_get_most_stressed (units);
  int amount = orderly_call_get (call, "amount")->number;

  if (!orderly_bow_check_stress (call, most, amount))
    return FALSE;
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, units)
    ORDERLY_SET (call->game, unit, options.stress, amount);
  ORDERLY_BOW_LOG (call->game, SPENT, most, ORDERLY_NAME (most), ORDERLY_NUMBER (amount));
  return TRUE;
}

gboolean
orderly_bow_run_slow (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    {
      if (!orderly_bow_check_stress (call, unit, 1)
          || (orderly_bow_unit (unit)->is_slowed
              && !orderly_call_refuse (call, ORDERLY_BOW_RULE_STRESS, _ ("%s is already slowed"),
                                       unit->thing.name)))
        return FALSE;
      orderly_bow_add_stress (call->game, unit, -1);
      ORDERLY_SET (call->game, orderly_bow_unit (unit), is_slowed, TRUE);
      ORDERLY_BOW_LOG (call->game, SLOWED, unit, ORDERLY_NAME (unit));
    }
  return TRUE;
}

/* A negative number takes back what was recorded by mistake. */
gboolean
orderly_bow_run_casualties (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  const OrderlyBowUnit *own = orderly_bow_unit (unit);
  int strength = orderly_bow_get_strength (unit);
  int change = orderly_call_get (call, "count")->number;
  int total = own->n_lost + change;

  if (total < 0)
    return orderly_reject (call->error, _ ("%s has lost only %d"), unit->thing.name, own->n_lost);
  if (change > 0 && total > (strength > 0 ? strength : ORDERLY_BOW_MOST_MODELS))
    return orderly_reject (call->error, _ ("%s has not so many models left"), unit->thing.name);

  ORDERLY_SET (call->game, own, n_lost, total);
  ORDERLY_SET (call->game, own, n_newly_lost, CLAMP (own->n_newly_lost + change, 0, total));
  if (strength == 0)
    ORDERLY_BOW_LOG (call->game, UNCOUNTED, unit, ORDERLY_NAME (unit), ORDERLY_NUMBER (total));
  else if (orderly_bow_is_destroyed (unit))
    ORDERLY_BOW_LOG (call->game, DESTROYED, unit, ORDERLY_NAME (unit));
  else
    ORDERLY_BOW_LOG (call->game, CASUALTIES, unit, ORDERLY_NAME (unit), ORDERLY_NUMBER (total),
                     ORDERLY_NUMBER (strength));
  return TRUE;
}

gboolean
orderly_bow_run_combat (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");
  OrderlyBowResult result = orderly_call_get (call, "result")->number;

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, units)
    {
      ORDERLY_SET (call->game, unit, combat, result);
      ORDERLY_BOW_LOG (call->game, COMBAT, &unit->base, ORDERLY_NAME (unit),
                       ORDERLY_CHOICE (result));
    }
  return TRUE;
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

/* When a melee ends, the enemy is most likely still close. */
gboolean
orderly_bow_run_melee (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, units)
    {
      ORDERLY_SET (call->game, unit, in_melee, !orderly_call_has (call, "off"));
      if (unit->in_melee)
        {
          ORDERLY_SET (call->game, unit, options.enemy, ORDERLY_BOW_CLOSE);
          ORDERLY_BOW_LOG (call->game, MELEE, &unit->base, ORDERLY_NAME (unit));
        }
      else
        ORDERLY_BOW_LOG (call->game, MELEE_OFF, &unit->base, ORDERLY_NAME (unit));
    }
  return TRUE;
}

gboolean
orderly_bow_run_broken (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    orderly_bow_set_broken (call->game, unit, !orderly_call_has (call, "off"));
  return TRUE;
}
