#include "orderly-cwb-order.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-events.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

gboolean
orderly_cwb_order_is_in_force (const OrderlyCwbOrder *order)
{
  return order->level != ORDERLY_CWB_UNCOMMITTED && order->state != ORDERLY_CWB_ENDED;
}

/* Whether it may yet come into force. */
gboolean
orderly_cwb_order_is_pending (const OrderlyCwbOrder *order)
{
  return order->level == ORDERLY_CWB_UNCOMMITTED && order->state != ORDERLY_CWB_DT
         && order->state != ORDERLY_CWB_ENDED;
}

gboolean
orderly_cwb_order_is_initiative (const OrderlyCwbOrder *order)
{
  return order->from == order->to && order->written > 0;
}

/* Whether it is pending, and was written before the order that its addressee is committed to. */
gboolean
orderly_cwb_order_is_overtaken (const OrderlyCwbOrder *order)
{
  const OrderlyCwbOrder *in_force = orderly_cwb_unit (order->to)->order;

  if (in_force == NULL || !orderly_cwb_order_is_pending (order))
    return FALSE;
  return order->written != in_force->written ? order->written < in_force->written
                                             : order->record.key < in_force->record.key;
}

/* In this turn's command phase. */
gboolean
orderly_cwb_order_can_delay (const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  return orderly_cwb_order_is_pending (order) && order->state >= ORDERLY_CWB_D6
         && order->state < ORDERLY_CWB_FA && !orderly_cwb_order_is_overtaken (order)
         && order->rolled < orderly_clock_get_turn (game);
}

gboolean
orderly_cwb_order_can_commit (const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  return orderly_cwb_order_is_pending (order) && order->state >= ORDERLY_CWB_LA
         && !orderly_cwb_order_is_overtaken (order)
         && order->failed < orderly_clock_get_turn (game);
}

/* Whether it has a roll due that takes no decision by its player. */
gboolean
orderly_cwb_order_needs_roll (const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  return (order->state == ORDERLY_CWB_ARRIVED && !orderly_cwb_order_is_overtaken (order))
         || (order->state < ORDERLY_CWB_LA && orderly_cwb_order_can_delay (game, order));
}

/* What it would play at if it were committed now. §1.3: a lone division plays PA as LA. */
OrderlyCwbLevel
orderly_cwb_order_get_offer (const OrderlyCwbOrder *order)
{
  if (order->state == ORDERLY_CWB_FA)
    return ORDERLY_CWB_FULL;
  return order->state == ORDERLY_CWB_PA && orderly_cwb_is_corps (order->to) ? ORDERLY_CWB_PARTIAL
                                                                            : ORDERLY_CWB_LIMITED;
}

const OrderlyCwbOrder *
orderly_cwb_order_insert (OrderlyGame *game, const OrderlyUnit *from, const OrderlyUnit *to,
                          const char *text)
{
  OrderlyCwbOrder order = { .from = from, .to = to, .text = text };

  return (const OrderlyCwbOrder *)orderly_game_add (game, &orderly_cwb_order_table, &order.record);
}

static void
withdraw (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  if (orderly_cwb_unit (order->to)->order != order)
    return;

  orderly_cwb_cup_remove_chits (game, order);
  ORDERLY_SET (game, orderly_cwb_unit (order->to), order, NULL);
}

/* Leaves it arrived and uncommitted at @state. Under `force` it may have been anywhere before. */
void
orderly_cwb_order_reopen (OrderlyGame *game, const OrderlyCwbOrder *order, OrderlyCwbState state)
{
  withdraw (game, order);
  ORDERLY_SET (game, order, state, state);
  ORDERLY_SET (game, order, level, ORDERLY_CWB_UNCOMMITTED);
  ORDERLY_SET (game, order, arrives, MIN (order->arrives, orderly_clock_get_turn (game)));
  ORDERLY_SET (game, order, committed, 0);
  ORDERLY_SET (game, order, ended, 0);
}

void
orderly_cwb_order_end (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  if (order->state == ORDERLY_CWB_ENDED)
    return;

  withdraw (game, order);
  ORDERLY_SET (game, order, state, ORDERLY_CWB_ENDED);
  ORDERLY_SET (game, order, ended, orderly_clock_get_turn (game));
}

/* The same, and the log says so. */
void
orderly_cwb_order_stop (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  ORDERLY_CWB_LOG_ORDER (game, ENDED, order, );
  orderly_cwb_order_end (game, order);
}

/* §1.2. These are the new orders that stopped units await; they cannot reach one out of range. */
static void
lift_halts (OrderlyGame *game, const OrderlyUnit *formation)
{
  ORDERLY_FOR_EACH_UNIT_WITHIN (unit, formation)
    if (unit == formation || orderly_cwb_unit (unit)->halt == ORDERLY_CWB_STOPPED)
      ORDERLY_SET (game, orderly_cwb_unit (unit), halt, ORDERLY_CWB_NOT_HALTED);
}

/* It must stand at LA, PA or FA. */
void
orderly_cwb_order_commit (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  const OrderlyCwbOrder *earlier = orderly_cwb_unit (order->to)->order;

  ORDERLY_SET (game, order, level, orderly_cwb_order_get_offer (order));
  ORDERLY_SET (game, order, committed, orderly_clock_get_turn (game));
  if (order->type == ORDERLY_CWB_SIMPLE)
    ORDERLY_CWB_LOG_ORDER (game, COMMITTED_SIMPLE, order, );
  else
    ORDERLY_CWB_LOG_ORDER (game, COMMITTED, order, ORDERLY_CHOICE (order->level));

  if (earlier != NULL && earlier != order)
    {
      ORDERLY_CWB_LOG_ORDER (game, REPLACED, earlier, );
      orderly_cwb_order_end (game, earlier);
    }
  ORDERLY_SET (game, orderly_cwb_unit (order->to), order, order);
  lift_halts (game, order->to);
  orderly_cwb_cup_add_chits (game, order->to);
}

/* Makes the order that the unit's attributes describe, or brings it into line with them. */
void
orderly_cwb_give_opening_order (OrderlyGame *game, const OrderlyUnit *unit)
{
  static const OrderlyCwbState states[] = {
    [ORDERLY_CWB_UNCOMMITTED] = ORDERLY_CWB_ARRIVED,
    [ORDERLY_CWB_LIMITED] = ORDERLY_CWB_LA,
    [ORDERLY_CWB_PARTIAL] = ORDERLY_CWB_PA,
    [ORDERLY_CWB_FULL] = ORDERLY_CWB_FA,
  };
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
  const OrderlyCwbOrder *order = own->opening;

  if (order == NULL)
    order = orderly_cwb_order_insert (game, unit->parent != NULL ? unit->parent : unit, unit,
                                      own->opening_text);
  orderly_cwb_order_reopen (game, order, states[own->opening_level]);
  ORDERLY_SET (game, own, opening, order);
  ORDERLY_SET (game, order, text, own->opening_text);
  ORDERLY_SET (game, order, type, own->opening_type);
  ORDERLY_SET (game, order, arrives, orderly_clock_get_turn (game));
  ORDERLY_CWB_LOG_ORDER (game, OPENING, order, ORDERLY_TEXT (order->text));
  if (own->opening_level != ORDERLY_CWB_UNCOMMITTED)
    orderly_cwb_order_commit (game, order);
}

/* An order is its addressee's to roll for. */
gboolean
orderly_cwb_read_order (const OrderlyCall *call, OrderlyCallValue *value)
{
  int last = orderly_game_get_last_key (call->game, &orderly_cwb_order_table);

  if (orderly_text_parse_number (value->text, 1, G_MAXINT, &value->number, NULL))
    value->record = orderly_game_get_record (call->game, &orderly_cwb_order_table, value->number);
  if (value->record == NULL && !orderly_call_is_neutral (call))
    return orderly_reject (call->error, _ ("There is no such order"));
  if (value->record == NULL && last == 0)
    return orderly_reject (call->error, _ ("No order has been written yet"));
  if (value->record == NULL)
    return orderly_reject (call->error, _ ("“%s” is not the number of an order. The latest is %d"),
                           value->text, last);

  value->thing = &((const OrderlyCwbOrder *)value->record)->to->thing;
  return TRUE;
}

const OrderlyCwbOrder *
orderly_cwb_call_get_order (const OrderlyCall *call)
{
  return (const OrderlyCwbOrder *)orderly_call_get (call, "order")->record;
}

/* For the head of a sentence. Only a neutral may know its number. The caller frees it. */
char *
orderly_cwb_call_name_order (const OrderlyCall *call, const OrderlyCwbOrder *order)
{
  return orderly_call_is_neutral (call) ? g_strdup_printf (_ ("Order %d"), order->record.key)
                                        : g_strdup (_ ("That order"));
}

/* For a unit that the command does not name, and that the giver may not know of. */
const char *
orderly_cwb_name_openly (const OrderlyUnit *unit)
{
  return orderly_unit_is_concealed (unit) ? _ ("a hidden unit") : unit->thing.name;
}

/* §1.1. Like orderly_call_refuse(), unless the game is in @phase. */
gboolean
orderly_cwb_check_phase (OrderlyCall *call, OrderlyCwbPhase phase)
{
  static const char *const reasons[] = {
    [ORDERLY_CWB_COMMAND] = N_ ("That is done in the command phase"),
    [ORDERLY_CWB_ACTIVATION] = N_ ("That is done in the activation phase"),
    [ORDERLY_CWB_ADMINISTRATION] = N_ ("That is done in the administration phase"),
  };

  return orderly_cwb_scenario (call->game)->phase == phase
         || orderly_call_refuse (call, ORDERLY_CWB_RULE_SEQUENCE, "%s", _ (reasons[phase]));
}

gboolean
orderly_cwb_check_takes_orders (OrderlyCall *call, const OrderlyUnit *unit)
{
  return orderly_cwb_takes_orders (unit)
         || orderly_call_refuse (
             call, ORDERLY_CWB_RULE_CUP,
             _ ("Orders go to a corps, a division or reserve artillery, and %s is none of these"),
             unit->thing.name);
}
