#include "orderly-mc-readdress.h"

#include "orderly-mc-briefing.h"
#include "orderly-mc-copies.h"
#include "orderly-mc-relay.h"

/* Keeps the hops that a message to the right addressee would have made too, and drops the rest.
 * Returns the link that it takes from there. */
static const OrderlyMcLink *
retrace (OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyMcMessage *message)
{
  const OrderlyMcLink *next =
      orderly_mc_links_find_next (links, message->from, message->to, message->kind);
  gboolean is_on_course = TRUE;

  ORDERLY_SET (game, message, holder, message->from);
  ORDERLY_SET (game, message, ready, message->sent);
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    {
      if (hop->message != message)
        continue;

      is_on_course = is_on_course && next != NULL && next->to == hop->unit;
      if (!is_on_course)
        {
          orderly_game_delete (game, &hop->record);
          continue;
        }
      ORDERLY_SET (game, message, holder, hop->unit);
      ORDERLY_SET (game, message, ready, hop->received + 1);
      next = orderly_mc_links_find_next (links, hop->unit, message->to, message->kind);
    }
  return next;
}

/* A hop of this turn that ends at the new addressee was its arrival, and the briefing depends on
 * that (§78). After an older hop the message is simply at the addressee's station. */
static void
arrive_by_latest_hop (OrderlyGame *game, const OrderlyMcChain *chain,
                      const OrderlyMcMessage *message)
{
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    if (hop->message == message && hop->received == orderly_clock_get_turn (game)
        && hop->unit == orderly_mc_chain_get_speaker (chain, message->to))
      {
        ORDERLY_SET (game, message, stage, ORDERLY_MC_ARRIVED);
        ORDERLY_SET (game, message, arrived, hop->received);
        ORDERLY_SET (game, message, arrived_in, hop->received_in);
      }
}

/* Turns a message that was going elsewhere towards its addressee. A courier who is already going
 * the right way carries on. */
static void
redirect (OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyMcMessage *message)
{
  const OrderlyUnit *holder = message->holder;
  const OrderlyMcLink *next = retrace (game, links, message);

  ORDERLY_SET (game, message, arrived, 0);
  if (message->holder != holder || next == NULL || next->on_behalf_of != message->courier_to)
    orderly_mc_recall_courier (game, message);
  arrive_by_latest_hop (game, orderly_mc_links_get_chain (links), message);
}

static const OrderlyMcMessage *
find_copy (const OrderlyMcMessage *order, const OrderlyUnit *unit)
{
  ORDERLY_MC_FOR_EACH_COPY (copy, order)
    if (copy->to == unit)
      return copy;
  return NULL;
}

/* Of an order and its copies, the one that has gone furthest towards @unit. */
static const OrderlyMcMessage *
find_leader (const OrderlyMcMessage *order, const OrderlyUnit *unit)
{
  for (; unit != NULL && unit != order->to; unit = unit->parent)
    if (find_copy (order, unit) != NULL)
      return find_copy (order, unit);
  return order;
}

/* The copies that @order is to have, once it is for @to. Those that it has already are left as they
 * are, and the rest start from where it has got to. */
static GPtrArray *
list_new_copies (OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyMcMessage *order,
                 const OrderlyUnit *to)
{
  OrderlyMcMessage corrected = *order;
  GPtrArray *copies = NULL;

  corrected.to = to;
  copies = orderly_mc_list_copy_addressees (game, &corrected);
  for (guint i = 0; i < copies->len; i++)
    {
      const OrderlyUnit *unit = copies->pdata[i];
      const OrderlyMcMessage *copy = find_copy (order, unit);

      if (copy == NULL)
        {
          copy = orderly_mc_insert_copy (game, order, unit);
          orderly_mc_accompany (game, copy, find_leader (order, unit));
          redirect (game, links, copy);
        }
      copies->pdata[i] = (OrderlyMcMessage *)copy;
    }
  return copies;
}

static void
replace_copies (OrderlyGame *game, const OrderlyMcMessage *order, const GPtrArray *copies)
{
  const OrderlyMcMessage *next = NULL;
  const OrderlyMcMessage *last = order;

  for (const OrderlyMcMessage *copy = order->next_copy; copy != NULL; copy = next)
    {
      next = copy->next_copy;
      if (!g_ptr_array_find ((GPtrArray *)copies, copy, NULL))
        orderly_mc_delete_copy (game, copy);
    }
  for (guint i = 0; i < copies->len; last = copies->pdata[i++])
    ORDERLY_SET (game, last, next_copy, copies->pdata[i]);
  ORDERLY_SET (game, last, next_copy, NULL);
}

/* An own order that a for=all copy has cleared counts again before the followers are chosen. */
static void
take_back_uninvited (OrderlyGame *game, const OrderlyMcMessage *order)
{
  const OrderlyMcMessage *next = NULL;

  for (const OrderlyMcMessage *copy = order->next_copy; copy != NULL; copy = next)
    {
      const OrderlyMcMessage *before = copy->replaced;

      next = copy->next_copy;
      if (copy->stage == ORDERLY_MC_ACTED_ON
          && (before != NULL ? !orderly_mc_message_is_copy (before)
                             : orderly_mc_unit (copy->to)->opening_order != NULL))
        orderly_mc_delete_copy (game, copy);
    }
}

void
orderly_mc_readdress (OrderlyGame *game, const OrderlyMcMessage *message, const OrderlyUnit *to)
{
  g_autoptr (OrderlyMcLinks) links = orderly_mc_links_new (game);
  g_autoptr (GPtrArray) copies = NULL;
  const OrderlyMcMessage *leader = NULL;
  gboolean is_moved = to != message->to;

  if (is_moved)
    orderly_mc_withdraw_order (game, message);
  if (message->scope == ORDERLY_MC_FOR_FOLLOWERS)
    take_back_uninvited (game, message);
  copies = list_new_copies (game, links, message, to);

  leader = find_leader (message, to);
  if (leader != message)
    {
      orderly_mc_delete_hops (game, message);
      orderly_mc_accompany (game, message, leader);
    }
  replace_copies (game, message, copies);
  ORDERLY_SET (game, message, to, to);
  if (is_moved)
    redirect (game, links, message);
}
