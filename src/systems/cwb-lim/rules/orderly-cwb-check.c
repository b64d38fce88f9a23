#include "orderly-cwb-check.h"

#include "orderly-cwb-artillery.h"
#include "orderly-cwb-chain.h"
#include "orderly-cwb-order.h"
#include "orderly-finding.h"

#include <glib/gi18n.h>

static gboolean
is_sound_order (const OrderlyCwbOrder *order)
{
  gboolean is_in_force = orderly_cwb_order_is_in_force (order);

  return is_in_force == (orderly_cwb_unit (order->to)->order == order)
         && (!is_in_force || order->state >= ORDERLY_CWB_LA);
}

static gboolean
is_sound_unit (const OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (game);
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);

  return (own->order == NULL || own->order->to == unit)
         && (own->opening == NULL || own->opening->to == unit)
         && orderly_cwb_attachment_is_sound (unit)
         && !(own->is_in_cup
              && (scenario->phase != ORDERLY_CWB_ACTIVATION || scenario->drawn == unit))
         && !(unit->thing.removed
              && (own->is_in_cup || scenario->drawn == unit || scenario->active == unit
                  || scenario->pulled == unit));
}

gboolean
orderly_cwb_check (const OrderlyGame *game, GError **error)
{
  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    if (!is_sound_order (order))
      return orderly_reject (error, _ ("Order %d is in a state that the rules cannot reach"),
                             order->record.key);
  ORDERLY_FOR_EACH (OrderlyUnit, unit, game, &orderly_unit_table)
    if (!is_sound_unit (game, unit))
      return orderly_reject (error, _ ("%s is in a state that the rules cannot reach"),
                             unit->thing.name);
  return TRUE;
}

typedef gboolean (*UnitTest) (const OrderlyUnit *unit);

static gboolean
has_below (const OrderlyUnit *top, UnitTest test)
{
  ORDERLY_FOR_EACH_UNIT_BELOW (unit, top)
    if (test (unit))
      return TRUE;
  return FALSE;
}

static gboolean
has_above (const OrderlyUnit *unit, UnitTest test)
{
  for (const OrderlyUnit *above = unit->parent; above != NULL; above = above->parent)
    if (test (above))
      return TRUE;
  return FALSE;
}

static void
review_unit (const OrderlyUnit *unit, GArray *findings)
{
  const OrderlyThing *thing = &unit->thing;
  OrderlyCwbArtillery artillery = orderly_cwb_get_artillery (unit);

  if (orderly_cwb_is_corps (unit) && !has_below (unit, orderly_cwb_is_division))
    orderly_findings_add (findings, thing,
                          _ ("%s has no divisions, so its orders put no chit in the cup"),
                          thing->name);
  else if (artillery != ORDERLY_CWB_NO_ARTILLERY && unit->first_child == NULL
           && unit->first_element == NULL)
    orderly_findings_add (findings, thing, _ ("%s has no batteries"), thing->name);
  else if (orderly_cwb_is_division (unit) && artillery == ORDERLY_CWB_NO_ARTILLERY
           && unit->first_child == NULL)
    orderly_findings_add (findings, thing,
                          _ ("%s has no brigades, so it acts as one under limited acceptance"),
                          thing->name);
  else if (orderly_cwb_is_brigade (unit) && !orderly_cwb_takes_orders (unit)
           && !has_above (unit, orderly_cwb_takes_orders))
    orderly_findings_add (findings, thing,
                          _ ("%s is in no corps or division, so no order can reach it"),
                          thing->name);
  else if (orderly_cwb_unit (unit)->artillery == ORDERLY_CWB_DIVISIONAL_ARTILLERY
           && !has_above (unit, orderly_cwb_is_division))
    orderly_findings_add (findings, thing,
                          _ ("%s is in no division, so it acts as corps artillery"), thing->name);
}

/* Any forces can be played, but these may not be what was meant. */
void
orderly_cwb_review (const OrderlyGame *game, GArray *findings)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      review_unit (unit, findings);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        if (orderly_cwb_element (element)->role == ORDERLY_CWB_TROOPS)
          orderly_findings_check_title (findings, &element->thing);
    }
}
