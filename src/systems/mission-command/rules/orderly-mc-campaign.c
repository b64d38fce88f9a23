#include "orderly-mc-campaign.h"

#include "orderly-mc-chain.h"
#include "orderly-mc-message.h"

/* §79. A scenario has no appointments: the first element that is marked as a commander leads. */
static void
keep_appointment (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  if (commander == NULL || commander != orderly_mc_unit (unit)->appointed
      || !orderly_mc_is_alive (commander))
    return;

  if (orderly_mc_element (commander)->type != ORDERLY_MC_COMMAND)
    ORDERLY_SET (game, orderly_mc_element (commander), commander, TRUE);
  for (const OrderlyElement *each = unit->first_element; each != commander;
       each = each->next_sibling)
    if (orderly_mc_is_alive (each) && orderly_mc_is_listed_commander (each))
      ORDERLY_SET (game, &commander->thing, position, 0);
}

static void
carry_unit_over (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  keep_appointment (game, unit);
  if (own->order != NULL)
    ORDERLY_SET (game, own, opening_order, own->order->text);
  if (own->has_arrived)
    ORDERLY_SET (game, own, arrives, 0);

  ORDERLY_SET (game, &unit->thing, removed, orderly_mc_is_wiped_out (unit));
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    ORDERLY_SET (game, &element->thing, removed, !orderly_mc_is_alive (element));
}

void
orderly_mc_carry_over (OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    carry_unit_over (game, unit);

  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    if (timed->happened > 0 || (timed->unit != NULL && timed->unit->thing.removed))
      ORDERLY_SET (game, &timed->thing, removed, TRUE);
}

void
orderly_mc_rest (OrderlyGame *game)
{
  ORDERLY_SET (game, orderly_mc_scenario (game), is_tutorial, FALSE);
  ORDERLY_FOR_EACH (OrderlyMcUnit, unit, game, &orderly_unit_table)
    {
      ORDERLY_SET (game, unit, situation, ORDERLY_MC_COLD);
      ORDERLY_SET (game, unit, opening_order, NULL);
      ORDERLY_SET (game, unit, jammed, FALSE);
      ORDERLY_SET (game, unit, arrives, 0);
    }
  ORDERLY_FOR_EACH (OrderlyMcNet, net, game, &orderly_mc_net_table)
    ORDERLY_SET (game, net, jammed, FALSE);
  ORDERLY_FOR_EACH (OrderlyThing, timed, game, &orderly_mc_timed_table)
    ORDERLY_SET (game, timed, removed, TRUE);
}
