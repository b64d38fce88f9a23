#include "orderly-mc-copies.h"

#include "orderly-mc-briefing.h"
#include "orderly-mc-orders.h"

/* By unit key, the latest order or for=all copy that is on its way there. */
static const OrderlyMcMessage **
find_latest_on_its_way (const OrderlyGame *game, int number)
{
  const OrderlyMcMessage **latest =
      g_new0 (const OrderlyMcMessage *, orderly_game_get_last_key (game, &orderly_unit_table) + 1);

  ORDERLY_MC_FOR_EACH_MESSAGE (order, game)
    if (order->number < number && order->kind == ORDERLY_MC_ORDER
        && orderly_mc_message_is_open (order) && !orderly_mc_message_is_for_follower (order))
      latest[order->to->thing.record.key] = order;
  return latest;
}

GPtrArray *
orderly_mc_list_followers (const OrderlyGame *game, const OrderlyUnit *addressee, int number)
{
  GPtrArray *followers = g_ptr_array_new ();
  g_autofree const OrderlyMcMessage **latest =
      addressee->first_child != NULL ? find_latest_on_its_way (game, number) : NULL;
  const OrderlyUnit *apart = NULL; /* the last that had an order of its own */

  if (latest == NULL)
    return followers;

  ORDERLY_FOR_EACH_UNIT_BELOW (unit, addressee)
    {
      const OrderlyMcMessage *coming = latest[unit->thing.record.key];

      if (apart != NULL && orderly_unit_is_within (unit, apart))
        continue;
      if (coming != NULL ? !orderly_mc_message_is_copy (coming)
                         : orderly_mc_get_own_order (unit) != NULL)
        apart = unit;
      else
        g_ptr_array_add (followers, (OrderlyUnit *)unit);
    }
  return followers;
}

GPtrArray *
orderly_mc_list_copy_addressees (const OrderlyGame *game, const OrderlyMcMessage *message)
{
  GPtrArray *units = NULL;

  if (message->kind == ORDERLY_MC_ORDER && message->scope == ORDERLY_MC_FOR_FOLLOWERS)
    return orderly_mc_list_followers (game, message->to, message->number);

  units = g_ptr_array_new ();
  if (message->kind == ORDERLY_MC_ORDER)
    ORDERLY_FOR_EACH_UNIT_BELOW (unit, message->to)
      g_ptr_array_add (units, (OrderlyUnit *)unit);
  return units;
}

const OrderlyMcMessage *
orderly_mc_insert_copy (OrderlyGame *game, const OrderlyMcMessage *order, const OrderlyUnit *unit)
{
  OrderlyMcMessage copy = { .number = order->number,
                            .from = order->from,
                            .to = unit,
                            .sent = order->sent,
                            .original = order,
                            .holder = order->from,
                            .ready = order->sent };

  return (const OrderlyMcMessage *)orderly_game_add (game, &orderly_mc_message_table, &copy.record);
}

void
orderly_mc_send_copies (OrderlyGame *game, const OrderlyMcMessage *message)
{
  g_autoptr (GPtrArray) units = orderly_mc_list_copy_addressees (game, message);
  const OrderlyMcMessage *last = message;

  for (guint i = 0; i < units->len; i++)
    {
      const OrderlyMcMessage *copy = orderly_mc_insert_copy (game, message, units->pdata[i]);

      ORDERLY_SET (game, copy, delay, message->delay);
      ORDERLY_SET (game, last, next_copy, copy);
      last = copy;
    }
}

static void
share_hop (OrderlyGame *game, const OrderlyMcMessage *message, OrderlyMcHop hop)
{
  hop.message = message;
  orderly_game_add (game, &orderly_mc_hop_table, (const OrderlyRecord *)&hop);
}

void
orderly_mc_accompany (OrderlyGame *game, const OrderlyMcMessage *message,
                      const OrderlyMcMessage *leader)
{
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    if (hop->message == leader)
      share_hop (game, message, *hop);

  ORDERLY_SET (game, message, stage,
               leader->courier_to != NULL ? ORDERLY_MC_WITH_COURIER : ORDERLY_MC_AT_STATION);
  ORDERLY_SET (game, message, holder, leader->holder);
  ORDERLY_SET (game, message, ready, leader->ready);
  ORDERLY_SET (game, message, delay, leader->delay);
  ORDERLY_SET (game, message, courier_to, leader->courier_to);
  ORDERLY_SET (game, message, courier_left, leader->courier_left);
  ORDERLY_SET (game, message, courier_distance, leader->courier_distance);
  ORDERLY_SET (game, message, courier_covered, leader->courier_covered);
}

void
orderly_mc_delete_hops (OrderlyGame *game, const OrderlyMcMessage *message)
{
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    if (hop->message == message)
      orderly_game_delete (game, &hop->record);
}

void
orderly_mc_delete_copy (OrderlyGame *game, const OrderlyMcMessage *copy)
{
  ORDERLY_MC_FOR_ORDER_AND_COPIES (before, copy->original)
    if (before->next_copy == copy)
      ORDERLY_SET (game, before, next_copy, copy->next_copy);
  orderly_mc_withdraw_order (game, copy);
  orderly_mc_delete_hops (game, copy);
  orderly_game_delete (game, &copy->record);
}
