#include "orderly-cwb-activation.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"
#include "orderly-dice.h"

#include <glib/gi18n.h>

#define REFUSE(call, ...) orderly_call_refuse (call, ORDERLY_CWB_RULE_CUP, __VA_ARGS__)

/* Whether `activate` would take it, on the chit just drawn. */
gboolean
orderly_cwb_can_be_named (const OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyUnit *chit = orderly_cwb_scenario (game)->drawn;

  return chit != NULL && orderly_cwb_is_waiting (game, unit)
         && (orderly_cwb_acts_on_chit (unit, chit) || orderly_cwb_may_borrow_chit (unit, chit));
}

static void
mark_one (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_SET (game, orderly_cwb_unit (unit), activated, TRUE);
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_cwb_element (element)->role == ORDERLY_CWB_TROOPS)
      ORDERLY_SET (game, orderly_cwb_element (element), acted, TRUE);
}

static gboolean
has_waiting_brigade (const OrderlyGame *game, const OrderlyUnit *formation)
{
  ORDERLY_FOR_EACH_UNIT_WITHIN (unit, formation)
    if (orderly_cwb_is_waiting (game, unit)
        && orderly_cwb_get_order (unit) == orderly_cwb_get_order (formation))
      return TRUE;
  return FALSE;
}

/* With its regiments or batteries. A formation has acted once all its brigades have. */
void
orderly_cwb_mark_activated (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyCwbOrder *order = orderly_cwb_get_order (unit);

  mark_one (game, unit);
  ORDERLY_FOR_EACH_CHILD (part, unit)
    if (part->echelon == ORDERLY_ECHELON_NONE && !orderly_cwb_is_brigade (part)
        && unit->echelon == ORDERLY_ECHELON_BRIGADE)
      mark_one (game, part);
  for (const OrderlyUnit *above = unit->parent;
       above != NULL && order != NULL && orderly_cwb_get_order (above) == order
       && !has_waiting_brigade (game, above);
       above = above->parent)
    mark_one (game, above);
}

static void
make_active (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_SET (game, orderly_cwb_scenario (game), active, unit);
  ORDERLY_SET (game, orderly_cwb_scenario (game), has_battery, FALSE);
  if (unit != NULL)
    ORDERLY_CWB_LOG_UNIT (game, ACTIVATED, unit);
}

/* FA: with its artillery and any that is attached to it. */
static void
activate_formation (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  make_active (game, order->to);
  orderly_cwb_cup_remove_chits (game, order);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_get_order (unit) == order && orderly_cwb_is_on_map (game, unit))
      mark_one (game, unit);
}

static void
activate_division (OrderlyGame *game, const OrderlyUnit *chit)
{
  make_active (game, chit);
  ORDERLY_FOR_EACH_UNIT_BELOW (unit, chit)
    if (orderly_cwb_acts_on_chit (unit, chit) && orderly_cwb_is_on_map (game, unit))
      mark_one (game, unit);
  orderly_cwb_mark_activated (game, chit);
}

/* Under limited acceptance, a division or reserve with no units below it is its own one brigade. */
static gboolean
is_one_brigade (const OrderlyUnit *unit)
{
  return unit->first_child == NULL && orderly_cwb_has_chit (unit)
         && orderly_cwb_get_level (unit) == ORDERLY_CWB_LIMITED;
}

/* With nobody to choose between, the draw activates it. It may still be named, or decline. */
static gboolean
was_named_by_draw (const OrderlyGame *game, const OrderlyUnit *unit)
{
  return orderly_cwb_scenario (game)->active == unit && is_one_brigade (unit);
}

static void
pull (OrderlyGame *game, const OrderlyUnit *chit)
{
  OrderlyCwbLevel level = orderly_cwb_get_level (chit);

  ORDERLY_CWB_LOG_UNIT (game, DRAWN, chit);
  ORDERLY_SET (game, orderly_cwb_scenario (game), pulled, chit);
  ORDERLY_SET (game, orderly_cwb_unit (chit), is_in_cup, FALSE);
  if (level == ORDERLY_CWB_FULL)
    activate_formation (game, orderly_cwb_get_order (chit));
  else if (level != ORDERLY_CWB_LIMITED || is_one_brigade (chit))
    activate_division (game, chit);
  else
    {
      make_active (game, NULL);
      ORDERLY_SET (game, orderly_cwb_scenario (game), drawn, chit);
      ORDERLY_CWB_LOG_UNIT (game, CHOOSING, chit);
    }
}

static gboolean
check_chit (OrderlyCall *call, const OrderlyUnit *chit)
{
  const char *name = chit->thing.name;

  if (orderly_cwb_unit (chit)->is_in_cup)
    return TRUE;
  if (orderly_cwb_unit (chit)->activated)
    return REFUSE (call, _ ("%s has acted this turn. Set its chit aside and draw again"), name);
  if (orderly_cwb_get_level (chit) == ORDERLY_CWB_UNCOMMITTED)
    return REFUSE (call, _ ("%s has no committed complex order, so its chit is not in the cup"),
                   name);
  return REFUSE (call, _ ("The chit of %s is not in the cup"), name);
}

static gboolean
check_brigade (OrderlyCall *call, const OrderlyUnit *unit)
{
  const OrderlyUnit *chit = orderly_cwb_scenario (call->game)->drawn;
  const char *name = unit->thing.name;

  /* A draw that was forced in another phase is still answered. */
  if (orderly_cwb_can_be_named (call->game, unit) || was_named_by_draw (call->game, unit))
    return TRUE;
  if (!orderly_cwb_check_phase (call, ORDERLY_CWB_ACTIVATION))
    return FALSE;
  if (chit == NULL)
    return REFUSE (call, _ ("No chit is waiting for a brigade. One is named only after a draw "
                            "under limited acceptance"));
  if (!orderly_cwb_is_brigade (unit))
    return REFUSE (
        call, _ ("%s is not a brigade, and under limited acceptance one brigade acts on each draw"),
        name);
  if (!orderly_cwb_is_on_map (call->game, unit))
    return REFUSE (call, _ ("%s does not enter the map until turn %d"), name,
                   orderly_cwb_get_arrival (unit));
  if (!orderly_cwb_is_waiting (call->game, unit))
    return REFUSE (call, _ ("%s has had its chance this turn"), name);
  return REFUSE (call, _ ("%s does not act on the chit of %s"), name,
                 orderly_cwb_name_openly (chit));
}

/* A brigade that the umpire has forced out of its turn does not use up another's draw. */
static void
use_chance (OrderlyGame *game, const OrderlyUnit *brigade, gboolean declines)
{
  gboolean uses_draw = orderly_cwb_can_be_named (game, brigade);

  make_active (game, declines ? NULL : brigade);
  if (declines)
    ORDERLY_CWB_LOG_UNIT (game, DECLINED, brigade);
  ORDERLY_SET (game, orderly_cwb_unit (brigade), declined, declines);
  if (!orderly_cwb_is_brigade (brigade))
    ORDERLY_FOR_EACH_UNIT_BELOW (unit, brigade)
      mark_one (game, unit);
  orderly_cwb_mark_activated (game, brigade);
  if (uses_draw)
    orderly_cwb_cup_release_drawn (game);
}

gboolean
orderly_cwb_activate (OrderlyCall *call, const OrderlyUnit *brigade)
{
  if (!check_brigade (call, brigade))
    return FALSE;

  if (!was_named_by_draw (call->game, brigade))
    use_chance (call->game, brigade, FALSE);
  return TRUE;
}

gboolean
orderly_cwb_draw_any (OrderlyGame *game)
{
  g_autoptr (GPtrArray) cup = orderly_cwb_cup_list (game);

  if (cup->len > 0)
    pull (game, cup->pdata[orderly_dice_pick (game, (int)cup->len)]);
  return cup->len > 0;
}

gboolean
orderly_cwb_check_answered (OrderlyCall *call)
{
  const OrderlyUnit *drawn = orderly_cwb_scenario (call->game)->drawn;

  return drawn == NULL
         || REFUSE (call, _ ("First name the brigade that acts or declines on the chit of %s"),
                    orderly_cwb_name_openly (drawn));
}

gboolean
orderly_cwb_run_draw (OrderlyCall *call)
{
  const OrderlyUnit *chit = orderly_call_get_unit (call, "chit");
  const OrderlyUnit *brigade = orderly_call_get_unit (call, "after");

  if (chit != NULL && !orderly_cwb_has_chit (chit))
    return orderly_reject (call->error,
                           _ ("%s has no chit. Only divisions and reserve artillery have one"),
                           chit->thing.name);
  if ((brigade != NULL && !orderly_cwb_activate (call, brigade))
      || !orderly_cwb_check_phase (call, ORDERLY_CWB_ACTIVATION)
      || !orderly_cwb_check_answered (call) || (chit != NULL && !check_chit (call, chit)))
    return FALSE;

  orderly_cwb_cup_release_drawn (call->game);
  if (chit == NULL)
    return orderly_cwb_draw_any (call->game) || brigade != NULL
           || REFUSE (call, _ ("The cup is empty"));
  pull (call->game, chit);
  return TRUE;
}

gboolean
orderly_cwb_run_decline (OrderlyCall *call)
{
  const OrderlyUnit *brigade = orderly_call_get_unit (call, "brigade");

  if (!check_brigade (call, brigade))
    return FALSE;

  use_chance (call->game, brigade, TRUE);
  return TRUE;
}
