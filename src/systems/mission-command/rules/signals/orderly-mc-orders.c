#include "orderly-mc-orders.h"

#include <glib/gi18n.h>

static gboolean
is_fixed (const OrderlyUnit *unit)
{
  return orderly_mc_unit (unit)->standing.addressee != NULL;
}

static const OrderlyMcMessage *
get_message_in_force (const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  return own->order != NULL ? own->order : own->standing.message;
}

static const char *
get_text (const OrderlyMcMessage *order)
{
  const char *text = orderly_mc_message_get_original (order)->text;

  return text != NULL ? text : "";
}

OrderlyMcInForce
orderly_mc_get_acting_on (const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = NULL;
  const OrderlyMcMessage *message = NULL;

  while (!is_fixed (unit) && orderly_mc_get_own_order (unit) == NULL && unit->parent != NULL)
    unit = unit->parent;

  own = orderly_mc_unit (unit);
  message = get_message_in_force (unit);
  if (message != NULL)
    return (OrderlyMcInForce){ message, get_text (message),
                               orderly_mc_message_get_original (message)->to };
  if (own->opening_order != NULL)
    return (OrderlyMcInForce){ NULL, own->opening_order, unit };
  return (OrderlyMcInForce){ NULL, own->standing.text, own->standing.addressee };
}

const char *
orderly_mc_get_own_order (const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  if (own->order == NULL)
    return own->opening_order;
  return orderly_mc_message_is_copy (own->order) ? NULL : get_text (own->order);
}

char *
orderly_mc_describe_order (const OrderlyUnit *unit)
{
  OrderlyMcInForce order = orderly_mc_get_acting_on (unit);
  g_autofree char *wording = NULL;

  if (order.text == NULL)
    return g_strdup (_ ("No orders, so it holds its ground (§86)"));

  wording = order.message != NULL ? orderly_mc_message_get_wording (order.message)
                                  : g_strdup (order.text);
  if (order.addressee == unit)
    return g_steal_pointer (&wording);
  return g_strdup_printf (_ ("As %s: %s (§83)"), orderly_unit_get_label (order.addressee), wording);
}

const OrderlyUnit *
orderly_mc_find_own_order (const OrderlyUnit *follower, const OrderlyUnit *addressee)
{
  /* Nothing lies between the two once a transfer has parted them. */
  const OrderlyUnit *end =
      orderly_unit_is_within (follower->parent, addressee) ? addressee : follower->parent;

  for (const OrderlyUnit *unit = follower; unit != end; unit = unit->parent)
    if (orderly_mc_get_own_order (unit) != NULL)
      return unit;
  return NULL;
}

gboolean
orderly_mc_has_play_begun (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyMcSignal, signal, game, &orderly_mc_signal_table)
    if (signal->made > 0)
      return TRUE;
  return orderly_game_get_scenario (game)->bound > 1
         || orderly_game_get_first (game, &orderly_mc_message_table) != NULL;
}

static void
set_standing (OrderlyGame *game, const OrderlyUnit *unit, const OrderlyMcMessage *message,
              const char *text, const OrderlyUnit *addressee)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  ORDERLY_SET (game, own, standing.message, message);
  ORDERLY_SET (game, own, standing.text, text);
  ORDERLY_SET (game, own, standing.addressee, addressee);
}

/* A superior comes before its units, so what it stands on is known in time. */
void
orderly_mc_fix_orders (OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      const OrderlyMcUnit *superior = orderly_mc_unit (unit->parent);
      const char *opening = orderly_mc_unit (unit)->opening_order;

      if (is_fixed (unit))
        continue;
      if (opening != NULL || superior == NULL)
        set_standing (game, unit, NULL, opening, unit);
      else
        set_standing (game, unit, get_message_in_force (unit->parent), superior->standing.text,
                      superior->standing.addressee);
    }
}

void
orderly_mc_adopt_order (OrderlyGame *game, const OrderlyUnit *unit, const OrderlyUnit *addressee,
                        const char *text)
{
  orderly_mc_fix_orders (game);
  ORDERLY_SET (game, orderly_mc_unit (unit), opening_order, unit == addressee ? text : NULL);
  ORDERLY_SET (game, orderly_mc_unit (unit), order, NULL);
  set_standing (game, unit, NULL, text, addressee);
}

void
orderly_mc_follow_opening_order (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  gboolean has_sent_order = own->order != NULL && !orderly_mc_message_is_copy (own->order);

  if (!is_fixed (unit))
    return;

  if (own->opening_order != NULL)
    set_standing (game, unit, NULL, own->opening_order, unit);
  else if (has_sent_order)
    ORDERLY_SET (game, own, standing.message, own->order);

  /* An opening order takes the place of a copy, and clearing it disowns an order that was sent. */
  if (has_sent_order == (own->opening_order == NULL))
    ORDERLY_SET (game, own, order, NULL);
}

void
orderly_mc_forget_orders (OrderlyGame *game, const OrderlyUnit *unit)
{
  if (is_fixed (unit))
    set_standing (game, unit, NULL, orderly_mc_unit (unit)->opening_order, unit);
  ORDERLY_FOR_EACH (OrderlyMcUnit, other, game, &orderly_mc_unit_table)
    if (other->standing.addressee == unit)
      ORDERLY_SET (game, other, standing.addressee, &other->base);
}
