#include "orderly-bow-activation.h"

#include "orderly-bow-bag.h"
#include "orderly-bow-events.h"

#include <glib/gi18n.h>

static gboolean
check_token_is_drawn (OrderlyCall *call)
{
  return orderly_bow_scenario (call->game)->drawn != NULL
         || orderly_call_refuse (call, ORDERLY_BOW_RULE_TOKENS,
                                 _ ("There is no token to give. Draw one first"));
}

static gboolean
check_can_act (OrderlyCall *call, const OrderlyUnit *unit)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  if (orderly_bow_can_act (unit))
    return TRUE;
  if (orderly_bow_is_destroyed (unit))
    return orderly_reject (call->error, C_ ("a unit", "%s is destroyed"), unit->thing.name);
  if (own->activity != ORDERLY_BOW_HELD)
    return orderly_call_refuse (call, ORDERLY_BOW_RULE_ACTIVATION,
                                _ ("%s has already been activated this turn"), unit->thing.name);
  return orderly_call_refuse (call, ORDERLY_BOW_RULE_MELEE, _ ("%s is in melee, and cannot act"),
                              unit->thing.name);
}

static gboolean
check_token_serves (OrderlyCall *call, const OrderlyUnit *unit)
{
  const OrderlySide *drawn = orderly_bow_scenario (call->game)->drawn;

  return drawn == NULL || orderly_bow_token_serves (drawn, unit->side)
         || orderly_call_refuse (call, ORDERLY_BOW_RULE_TOKENS,
                                 _ ("The token is for %s, and %s belongs to %s"), drawn->thing.name,
                                 unit->thing.name, unit->side->thing.name);
}

static const char *
name_class (const OrderlyUnit *unit)
{
  const char *troop_class = orderly_bow_unit (unit)->troop_class;

  return troop_class != NULL ? troop_class : _ ("of no class");
}

/* That it stands within 8″ of a commanding hero is for the umpire to see. A hero, like
 * skirmishers, may go with any class. */
static gboolean
check_group (OrderlyCall *call, const GPtrArray *group)
{
  const OrderlySide *side = ((const OrderlyUnit *)group->pdata[0])->side;
  const OrderlyUnit *first = NULL;

  if (orderly_bow_get_general (side) == NULL
      && !orderly_call_refuse (call, ORDERLY_BOW_RULE_GROUPS,
                               _ ("%s has no hero with a command rating, so it forms no groups"),
                               side->thing.name))
    return FALSE;

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
    {
      if (orderly_bow_has_trait (unit, ORDERLY_BOW_SKIRMISHER)
          || orderly_bow_has_trait (unit, ORDERLY_BOW_HERO))
        continue;
      if (first == NULL)
        first = unit;
      else if (!orderly_bow_share_class (first, unit))
        return orderly_call_refuse (
            call, ORDERLY_BOW_RULE_GROUPS, _ ("A group is of one class, but %s is %s and %s is %s"),
            first->thing.name, name_class (first), unit->thing.name, name_class (unit));
    }
  return TRUE;
}

/* One side pays for a group's later attempts, so not even `force` makes one of two sides. */
gboolean
orderly_bow_check_one_side (const OrderlyCall *call, const GPtrArray *group)
{
  const OrderlyUnit *first = group->pdata[0];

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
    if (unit->side != first->side)
      return orderly_reject (call->error, _ ("%s and %s are on different sides"), first->thing.name,
                             unit->thing.name);
  return TRUE;
}

static void
give_token (OrderlyGame *game, const GPtrArray *group, const OrderlySide *payer)
{
  ORDERLY_SET (game, orderly_bow_scenario (game), drawn, NULL);
  orderly_bow_close_activation (game);
  ORDERLY_SET (game, orderly_bow_scenario (game), payer, payer);
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    ORDERLY_SET (game, unit, activity, ORDERLY_BOW_ACTIVE);
}

/* A unit that acts alone leaves its group, and the rest of that stay together. */
static void
remember_group (OrderlyGame *game, const GPtrArray *group)
{
  const OrderlyUnit *first = group->pdata[0];
  int number = 0;

  if (group->len > 1)
    ORDERLY_FOR_EACH_UNIT_OF (unit, first->side)
      number = MAX (number, orderly_bow_unit (unit)->group % G_MAXINT16 + 1);
  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    ORDERLY_SET (game, unit, group, number);
}

gboolean
orderly_bow_run_activate (OrderlyCall *call)
{
  g_autoptr (GPtrArray) group = orderly_call_get_things (call, "units");
  const OrderlySide *drawn = orderly_bow_scenario (call->game)->drawn;
  const OrderlyUnit *subject = orderly_bow_group_get_subject (group);
  g_autofree char *name = NULL;

  if (!orderly_bow_check_one_side (call, group) || !check_token_is_drawn (call)
      || !check_token_serves (call, group->pdata[0]))
    return FALSE;
  for (guint i = 0; i < group->len; i++)
    if (!check_can_act (call, group->pdata[i]))
      return FALSE;
  if (group->len > 1 && !check_group (call, group))
    return FALSE;

  give_token (call->game, group,
              drawn != NULL && orderly_bow_token_serves (drawn, subject->side) ? drawn
                                                                               : subject->side);
  remember_group (call->game, group);
  name = orderly_bow_group_name (group);
  if (group->len > 1)
    ORDERLY_BOW_LOG (call->game, GROUPED, subject, ORDERLY_TEXT (name));
  else
    ORDERLY_BOW_LOG (call->game, ACTIVATED, subject, ORDERLY_TEXT (name));
  return TRUE;
}

static gboolean
check_taunt (OrderlyCall *call, const OrderlySide *taunter, const OrderlyUnit *unit)
{
  if (taunter != NULL && !orderly_bow_are_enemies (taunter, unit->side)
      && !orderly_call_refuse (call, ORDERLY_BOW_RULE_IMPETUOUS,
                               _ ("%s is no enemy of %s, whose token this is"), unit->thing.name,
                               taunter->thing.name))
    return FALSE;
  return orderly_bow_has_trait (unit, ORDERLY_BOW_IMPETUOUS)
         || orderly_call_refuse (call, ORDERLY_BOW_RULE_IMPETUOUS,
                                 _ ("%s is not impetuous, so it cannot be taunted"),
                                 unit->thing.name);
}

gboolean
orderly_bow_run_taunt (OrderlyCall *call)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (call->game);
  const OrderlySide *taunter = scenario->drawn;
  g_autoptr (GPtrArray) group = orderly_call_get_things (call, "unit");
  const OrderlyUnit *unit = group->pdata[0];

  if (!check_token_is_drawn (call) || !check_taunt (call, taunter, unit)
      || !check_can_act (call, unit))
    return FALSE;

  give_token (call->game, group, unit->side);
  ORDERLY_SET (call->game, scenario, taunter, taunter);
  ORDERLY_BOW_LOG (call->game, TAUNTED, unit, ORDERLY_NAME (unit));
  return TRUE;
}

/* It also gives up a token that its side has no use for. */
gboolean
orderly_bow_run_done (OrderlyCall *call)
{
  if (orderly_bow_get_first_active (call->game) == NULL
      && orderly_bow_scenario (call->game)->drawn == NULL
      && !orderly_call_refuse (call, ORDERLY_BOW_RULE_ACTIVATION, _ ("No unit is active")))
    return FALSE;

  orderly_bow_close_activation (call->game);
  if (orderly_call_has (call, "draw") && orderly_bow_count_bag (call->game) > 0)
    orderly_bow_draw (call->game, NULL);
  return TRUE;
}
