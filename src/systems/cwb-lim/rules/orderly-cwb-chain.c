#include "orderly-cwb-chain.h"

/* The brigades of an artillery unit are of its kind. */
OrderlyCwbArtillery
orderly_cwb_get_artillery (const OrderlyUnit *unit)
{
  for (; unit != NULL; unit = unit->parent)
    if (orderly_cwb_unit (unit)->artillery != ORDERLY_CWB_NO_ARTILLERY)
      return orderly_cwb_unit (unit)->artillery;
  return ORDERLY_CWB_NO_ARTILLERY;
}

static gboolean
is_artillery (const OrderlyUnit *unit)
{
  return orderly_cwb_get_artillery (unit) != ORDERLY_CWB_NO_ARTILLERY;
}

static gboolean
is_troops (const OrderlyElement *element)
{
  return orderly_cwb_element (element)->role == ORDERLY_CWB_TROOPS
         && !orderly_cwb_element (element)->captured;
}

gboolean
orderly_cwb_is_battery (const OrderlyElement *element)
{
  return is_troops (element) && is_artillery (element->unit);
}

static gboolean
has_troops (const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_troops (element))
      return TRUE;
  return FALSE;
}

gboolean
orderly_cwb_is_corps (const OrderlyUnit *unit)
{
  return unit->echelon == ORDERLY_ECHELON_CORPS && !is_artillery (unit);
}

/* §1.3. The artillery reserve counts as one. */
gboolean
orderly_cwb_is_division (const OrderlyUnit *unit)
{
  if (orderly_cwb_get_artillery (unit) == ORDERLY_CWB_RESERVE_ARTILLERY)
    return orderly_cwb_get_artillery (unit->parent) != ORDERLY_CWB_RESERVE_ARTILLERY;
  return unit->echelon == ORDERLY_ECHELON_DIVISION && !is_artillery (unit);
}

gboolean
orderly_cwb_takes_orders (const OrderlyUnit *unit)
{
  return orderly_cwb_is_corps (unit) || orderly_cwb_is_division (unit);
}

static gboolean
is_higher_command (const OrderlyUnit *unit)
{
  return !is_artillery (unit)
         && (unit->echelon == ORDERLY_ECHELON_ARMY || unit->echelon == ORDERLY_ECHELON_CORPS);
}

/* Whether it is what acts on one pull under limited acceptance: a brigade, a unit of batteries, or
 * a division with nothing below it. */
gboolean
orderly_cwb_is_brigade (const OrderlyUnit *unit)
{
  if (is_artillery (unit))
    return unit->first_child == NULL || has_troops (unit);
  if (unit->echelon == ORDERLY_ECHELON_BRIGADE)
    return TRUE;
  if (unit->first_child != NULL || is_higher_command (unit))
    return FALSE;
  if (unit->echelon == ORDERLY_ECHELON_DIVISION)
    return TRUE;

  for (const OrderlyUnit *above = unit->parent; above != NULL; above = above->parent)
    if (above->echelon == ORDERLY_ECHELON_BRIGADE)
      return FALSE;
  return unit->first_element == NULL || has_troops (unit);
}

/* A lesser unit that the umpire has allowed a complex order of its own needs a chit to act on. */
gboolean
orderly_cwb_has_chit (const OrderlyUnit *unit)
{
  const OrderlyCwbOrder *order = orderly_cwb_unit (unit)->order;

  return orderly_cwb_is_division (unit)
         || (order != NULL && order->type == ORDERLY_CWB_COMPLEX && !is_higher_command (unit));
}

/* The turn in which it enters the map, or 0. */
int
orderly_cwb_get_arrival (const OrderlyUnit *unit)
{
  int turn = 0;

  for (; unit != NULL; unit = unit->parent)
    turn = MAX (turn, orderly_cwb_unit (unit)->arrives);
  return turn;
}

gboolean
orderly_cwb_is_on_map (const OrderlyGame *game, const OrderlyUnit *unit)
{
  return !unit->thing.removed && orderly_cwb_get_arrival (unit) <= orderly_clock_get_turn (game);
}

/* The division whose chit is @unit's own. Corps troops, artillery among them, have none. */
const OrderlyUnit *
orderly_cwb_get_chit (const OrderlyUnit *unit)
{
  for (; unit != NULL && orderly_cwb_unit (unit)->attached_to == NULL; unit = unit->parent)
    {
      if (orderly_cwb_has_chit (unit))
        return unit;
      if (orderly_cwb_unit (unit)->artillery == ORDERLY_CWB_CORPS_ARTILLERY)
        break;
    }
  return NULL;
}

/* The committed order that @unit follows: its own before its superior's. */
const OrderlyCwbOrder *
orderly_cwb_get_order (const OrderlyUnit *unit)
{
  while (unit != NULL)
    {
      const OrderlyCwbUnit *own = orderly_cwb_unit (unit);

      if (own->attached_to == NULL && (own->order != NULL || own->halt != ORDERLY_CWB_NOT_HALTED))
        return own->order;
      unit = own->attached_to != NULL ? own->attached_to : unit->parent;
    }
  return NULL;
}

/* What it plays at in the activation phase, where a simple order counts for nothing. */
OrderlyCwbLevel
orderly_cwb_get_level (const OrderlyUnit *unit)
{
  const OrderlyCwbOrder *order = orderly_cwb_get_order (unit);

  return order != NULL && order->type == ORDERLY_CWB_COMPLEX ? order->level
                                                             : ORDERLY_CWB_UNCOMMITTED;
}

gboolean
orderly_cwb_is_marching (const OrderlyUnit *unit)
{
  const OrderlyCwbOrder *order = orderly_cwb_get_order (unit);

  return order != NULL && order->type == ORDERLY_CWB_SIMPLE;
}

/* Its own that have not acted this turn. */
int
orderly_cwb_count_fresh_batteries (const OrderlyUnit *unit)
{
  int count = 0;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    count += orderly_cwb_is_battery (element) && !orderly_cwb_element (element)->acted;
  return count;
}

/* Whether it is a brigade that has yet to have its chance this turn. */
gboolean
orderly_cwb_is_waiting (const OrderlyGame *game, const OrderlyUnit *unit)
{
  if (!orderly_cwb_is_brigade (unit) || !orderly_cwb_is_on_map (game, unit))
    return FALSE;
  if (is_artillery (unit) && has_troops (unit))
    return orderly_cwb_count_fresh_batteries (unit) > 0;
  return !orderly_cwb_unit (unit)->activated;
}

gboolean
orderly_cwb_acts_on_chit (const OrderlyUnit *unit, const OrderlyUnit *chit)
{
  return orderly_cwb_get_chit (unit) == chit
         && orderly_cwb_get_order (unit) == orderly_cwb_get_order (chit);
}

/* §1.4. Corps troops may act on the pull of any @other that follows the same order. */
gboolean
orderly_cwb_may_borrow_chit (const OrderlyUnit *unit, const OrderlyUnit *other)
{
  return orderly_cwb_get_chit (unit) == NULL
         && orderly_cwb_get_level (unit) != ORDERLY_CWB_UNCOMMITTED
         && orderly_cwb_get_order (unit) == orderly_cwb_get_order (other);
}

/* The brigades that keep @chit in play. */
int
orderly_cwb_count_waiting (const OrderlyGame *game, const OrderlyUnit *chit)
{
  int count = 0;

  ORDERLY_FOR_EACH_UNIT_WITHIN (unit, chit)
    count += orderly_cwb_is_waiting (game, unit) && orderly_cwb_acts_on_chit (unit, chit);
  return count;
}
