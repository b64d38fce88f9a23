#include "orderly-campaign.h"

#include "orderly-attribute.h"
#include "orderly-objective.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

static gboolean
has_lost_a_superior (const OrderlyThing *thing)
{
  while (thing != NULL && !thing->removed)
    thing = orderly_thing_get_parent (thing);
  return thing != NULL;
}

/* A copy of @game in which the attributes of all that is not removed are what the next game should
 * start with. It is for writing out, and cannot be played. */
OrderlyGame *
orderly_campaign_carry_over (const OrderlyGame *game)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyGame *next = orderly_game_copy (game);

  /* With the same seed, the next game would throw the same dice. */
  ORDERLY_SET (next, orderly_game_get_scenario (next), seed, 0);
  ORDERLY_FOR_EACH (OrderlyObjective, objective, next, &orderly_objective_table)
    ORDERLY_SET (next, objective, is_achieved, FALSE);
  if (rules->carry_over != NULL)
    rules->carry_over (next);

  ORDERLY_FOR_EACH_TABLE (table, next, &orderly_thing_table)
    ORDERLY_FOR_EACH (OrderlyThing, thing, next, *table)
      ORDERLY_SET (next, thing, removed, has_lost_a_superior (thing));
  orderly_attribute_forget_removed (next);
  orderly_game_reindex (next);
  return next;
}
