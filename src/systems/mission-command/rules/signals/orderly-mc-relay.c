#include "orderly-mc-relay.h"

#include "orderly-mc-briefing.h"
#include "orderly-mc-events.h"
#include "orderly-mc-passages.h"
#include "orderly-mc-reach.h"
#include "orderly-mc-slots.h"

/* What keeps the station of @unit out of touch, if anything about the unit itself does. */
static OrderlyMcStall
find_fault (const OrderlyMcChain *chain, const OrderlyUnit *unit)
{
  const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);

  if (station == NULL)
    return (OrderlyMcStall){ ORDERLY_MC_STALL_NO_STATION, unit };
  if (orderly_mc_is_retreating (station->unit))
    return (OrderlyMcStall){ ORDERLY_MC_STALL_RETREATING, station->unit };
  if (orderly_mc_is_marked (station, ORDERLY_MC_MARK_CUT_OFF))
    return (OrderlyMcStall){ ORDERLY_MC_STALL_CUT_OFF, station->unit };
  return (OrderlyMcStall){ ORDERLY_MC_NOT_STALLED };
}

/* Blames a unit on the chain of command between the two that has lost its link up or down it. */
static OrderlyMcStall
explain_lack_of_route (const OrderlyMcLinks *links, const OrderlyUnit *from, const OrderlyUnit *to)
{
  const OrderlyMcChain *chain = orderly_mc_links_get_chain (links);
  const OrderlyUnit *ends[] = { to, from };

  for (int end = 0; end < 2; end++)
    for (const OrderlyUnit *unit = ends[end];
         unit != NULL && !orderly_unit_is_within (ends[1 - end], unit); unit = unit->parent)
      {
        OrderlyMcLink link;
        OrderlyMcStall fault = find_fault (chain, unit);

        if (orderly_mc_links_get_superior (links, unit, &link))
          continue;
        if (fault.cause == ORDERLY_MC_NOT_STALLED && unit->parent != NULL)
          fault = find_fault (chain, unit->parent);
        if (fault.cause != ORDERLY_MC_NOT_STALLED)
          return fault;
      }
  return (OrderlyMcStall){ ORDERLY_MC_STALL_NO_ROUTE, to };
}

/* A courier needs no more of the sender, but cannot get in to a station that nothing else can
 * reach. */
static OrderlyMcStall
find_courier_stall (const OrderlyMcLinks *links, const OrderlyMcMessage *message)
{
  OrderlyMcStall fault = find_fault (orderly_mc_links_get_chain (links), message->courier_to);

  if (fault.cause == ORDERLY_MC_STALL_CUT_OFF
      && orderly_mc_links_have_route (links, message->holder, message->courier_to, message->kind))
    fault.cause = ORDERLY_MC_NOT_STALLED;
  return fault;
}

/* §24.2b. A group that cannot be activated is not briefed. */
static OrderlyMcStall
find_briefing_stall (const OrderlyUnit *unit)
{
  if (orderly_mc_is_absent (unit))
    return (OrderlyMcStall){ ORDERLY_MC_STALL_NO_STATION, unit };
  if (orderly_mc_morale_bars_activation (unit))
    return (OrderlyMcStall){ ORDERLY_MC_STALL_MORALE, unit };
  return (OrderlyMcStall){ ORDERLY_MC_NOT_STALLED };
}

/* Why the message must wait until something changes, if it must. */
OrderlyMcStall
orderly_mc_find_stall (const OrderlyMcLinks *links, const OrderlyMcMessage *message)
{
  const OrderlyUnit *here = message->holder;
  OrderlyMcStall stall = { ORDERLY_MC_NOT_STALLED };

  if (!orderly_mc_message_is_travelling (message) && !orderly_mc_message_awaits_briefing (message))
    return stall;
  if (message->kind == ORDERLY_MC_ORDER
      && !orderly_mc_chain_is_commanded (orderly_mc_links_get_chain (links), message->to))
    return (OrderlyMcStall){ ORDERLY_MC_STALL_NO_COMMAND, message->to };
  if (message->stage == ORDERLY_MC_ARRIVED)
    return find_briefing_stall (message->to);

  if (message->stage == ORDERLY_MC_WITH_COURIER)
    {
      stall = find_courier_stall (links, message);
      here = message->courier_to;
    }
  if (stall.cause != ORDERLY_MC_NOT_STALLED
      || orderly_mc_links_have_route (links, here, message->to, message->kind))
    return stall;

  if (orderly_mc_chain_get_station (orderly_mc_links_get_chain (links), here) == NULL)
    return (OrderlyMcStall){ ORDERLY_MC_STALL_NO_STATION, here };
  return explain_lack_of_route (links, here, message->to);
}

/* The state of one pass over the messages. */
typedef struct
{
  OrderlyGame *game;
  const OrderlyMcLinks *links;
  const OrderlyMcChain *chain;
  int turn;
  gboolean is_closing;
  GArray *passages; /* of the message in hand and its copies */
} Round;

static void
add_passage (const Round *round, OrderlyMcPassage passage)
{
  if (!orderly_game_is_silent (round->game))
    g_array_append_val (round->passages, passage);
}

static void
arrive (const Round *round, const OrderlyMcMessage *message, OrderlyMcSlot slot)
{
  ORDERLY_SET (round->game, message, stage, ORDERLY_MC_ARRIVED);
  ORDERLY_SET (round->game, message, arrived, round->turn);
  ORDERLY_SET (round->game, message, arrived_in, slot);
}

/* The end of a hop, by any means. */
static void
receive (const Round *round, const OrderlyMcMessage *message, const OrderlyElement *station,
         OrderlyMcMeans means, OrderlyMcSlot slot)
{
  OrderlyGame *game = round->game;
  const OrderlyMcHop *hop = (const OrderlyMcHop *)orderly_game_insert (game, &orderly_mc_hop_table);
  gboolean arrives = station == orderly_mc_chain_get_station (round->chain, message->to);

  add_passage (
      round, (OrderlyMcPassage){ arrives ? ORDERLY_MC_PASSAGE_ARRIVES : ORDERLY_MC_PASSAGE_GOES_ON,
                                 message, message->holder, station->unit });
  ORDERLY_SET (game, hop, message, message);
  ORDERLY_SET (game, hop, unit, station->unit);
  ORDERLY_SET (game, hop, means, means);
  ORDERLY_SET (game, hop, distance, message->courier_distance);
  ORDERLY_SET (game, hop, left,
               means == ORDERLY_MC_BY_COURIER ? message->courier_left : round->turn);
  ORDERLY_SET (game, hop, received, round->turn);
  ORDERLY_SET (game, hop, received_in, slot);
  ORDERLY_SET (game, hop, delay, message->delay);

  orderly_mc_book (game, station, slot);
  orderly_mc_recall_courier (game, message);
  ORDERLY_SET (game, message, holder, station->unit);
  ORDERLY_SET (game, message, ready, round->turn + 1);
  ORDERLY_SET (game, message, delay, ORDERLY_MC_NO_DELAY);

  if (arrives)
    arrive (round, message, slot);
}

/* The slot in which the two stations deal with the message now, if they do. */
static OrderlyMcSlot
take_turn (const Round *round, const OrderlyMcMessage *message, const OrderlyElement *a,
           const OrderlyElement *b)
{
  OrderlyMcSlot slot = ORDERLY_MC_NO_SLOT;

  if (round->is_closing || orderly_mc_is_active (a->unit) || orderly_mc_is_active (b->unit))
    slot = orderly_mc_find_slot (a, b);
  if (slot == ORDERLY_MC_NO_SLOT && round->is_closing)
    ORDERLY_SET (round->game, message, delay, ORDERLY_MC_DELAY_BUSY);
  return slot;
}

static void
send_courier (const Round *round, const OrderlyMcMessage *message, const OrderlyMcLink *link)
{
  ORDERLY_SET (round->game, message, stage, ORDERLY_MC_WITH_COURIER);
  ORDERLY_SET (round->game, message, courier_to, link->on_behalf_of);
  ORDERLY_SET (round->game, message, courier_left, round->turn);
  ORDERLY_SET (round->game, message, courier_distance, link->distance);
  add_passage (
      round, (OrderlyMcPassage){ ORDERLY_MC_PASSAGE_SETS_OFF, message, message->holder, link->to });
}

static void
leave_station (const Round *round, const OrderlyMcMessage *message)
{
  const OrderlyElement *here = orderly_mc_chain_get_station (round->chain, message->holder);
  const OrderlyMcLink *link =
      orderly_mc_links_find_next (round->links, message->holder, message->to, message->kind);
  const OrderlyElement *there = NULL;
  OrderlyMcSlot slot = ORDERLY_MC_NO_SLOT;

  /* It is not stalled, so no link means that it is at the addressee's station already. */
  if (link == NULL && (round->is_closing || orderly_mc_is_active (here->unit)))
    {
      arrive (round, message, ORDERLY_MC_NO_SLOT);
      add_passage (
          round, (OrderlyMcPassage){ ORDERLY_MC_PASSAGE_ARRIVES, message, here->unit, here->unit });
    }
  if (link == NULL || message->ready > round->turn)
    return;

  there = link->means == ORDERLY_MC_BY_COURIER
              ? here
              : orderly_mc_chain_get_station (round->chain, link->to);
  slot = take_turn (round, message, here, there);
  if (slot == ORDERLY_MC_NO_SLOT)
    return;

  orderly_mc_book (round->game, here, slot);
  if (link->means == ORDERLY_MC_BY_COURIER)
    send_courier (round, message, link);
  else
    receive (round, message, there, link->means, slot);
}

static void
meet_courier (const Round *round, const OrderlyMcMessage *message)
{
  const OrderlyElement *station = orderly_mc_chain_get_station (round->chain, message->courier_to);
  OrderlyMcSlot slot = ORDERLY_MC_NO_SLOT;

  if (message->courier_covered < message->courier_distance)
    return;

  slot = take_turn (round, message, station, station);
  if (slot != ORDERLY_MC_NO_SLOT)
    receive (round, message, station, ORDERLY_MC_BY_COURIER, slot);
}

static gboolean
is_its_bound (const OrderlyGame *game, const OrderlyMcMessage *message)
{
  return message->from->side == orderly_game_get_scenario (game)->side;
}

static void
relay (const Round *round, const OrderlyMcMessage *message)
{
  if (orderly_mc_find_stall (round->links, message).cause != ORDERLY_MC_NOT_STALLED)
    {
      if (round->is_closing && message->ready <= round->turn)
        ORDERLY_SET (round->game, message, delay, ORDERLY_MC_DELAY_STALLED);
    }
  else if (message->stage == ORDERLY_MC_WITH_COURIER)
    meet_courier (round, message);
  else
    leave_station (round, message);
}

/* Makes every hop that has an active end; or, as the bound closes, every hop that is left. */
void
orderly_mc_relay_messages (OrderlyGame *game, const OrderlyMcLinks *links, gboolean is_closing)
{
  g_autoptr (GArray) passages = g_array_new (FALSE, FALSE, sizeof (OrderlyMcPassage));
  Round round = {
    game,       links,   orderly_mc_links_get_chain (links), orderly_clock_get_turn (game),
    is_closing, passages
  };

  ORDERLY_MC_FOR_EACH_RECENT (message, links)
    {
      if (orderly_mc_message_is_travelling (message) && is_its_bound (game, message))
        relay (&round, message);
      if (message->next_copy == NULL && passages->len > 0)
        orderly_mc_log_passages (game, passages);
    }
}

/* §76. As a bound begins, each of its side's couriers covers one turn's distance. */
void
orderly_mc_move_couriers (OrderlyGame *game, const OrderlyMcLinks *links)
{
  const OrderlyMcChain *chain = orderly_mc_links_get_chain (links);

  ORDERLY_MC_FOR_EACH_RECENT (message, links)
    {
      const OrderlyUnit *sender = NULL;
      double covered = 0;

      if (message->stage != ORDERLY_MC_WITH_COURIER || !is_its_bound (game, message)
          || orderly_mc_find_stall (links, message).cause != ORDERLY_MC_NOT_STALLED)
        continue;

      sender = orderly_mc_chain_get_speaker (chain, message->holder);
      covered =
          message->courier_covered
          + orderly_mc_get_courier_rate (game, sender != NULL ? sender : message->holder,
                                         orderly_mc_chain_get_speaker (chain, message->courier_to));
      ORDERLY_SET (game, message, courier_covered,
                   MIN (orderly_distance_round (covered), message->courier_distance));
    }
}

/* Leaves the message at its holder's station, with no courier. */
void
orderly_mc_recall_courier (OrderlyGame *game, const OrderlyMcMessage *message)
{
  ORDERLY_SET (game, message, stage, ORDERLY_MC_AT_STATION);
  ORDERLY_SET (game, message, courier_to, NULL);
  ORDERLY_SET (game, message, courier_left, 0);
  ORDERLY_SET (game, message, courier_distance, 0);
  ORDERLY_SET (game, message, courier_covered, 0);
}

void
orderly_mc_cancel_message (OrderlyGame *game, const OrderlyMcMessage *message)
{
  orderly_mc_withdraw_order (game, message);
  orderly_mc_recall_courier (game, message);
  ORDERLY_SET (game, message, stage, ORDERLY_MC_CANCELLED);
  if (!orderly_mc_message_is_copy (message))
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_CANCELLED, message->from, ORDERLY_MC_TITLE (message));
}

void
orderly_mc_lose_message (OrderlyGame *game, const OrderlyMcMessage *message)
{
  ORDERLY_SET (game, message, stage, ORDERLY_MC_LOST);
  if (orderly_mc_message_is_copy (message))
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_COPY_LOST, message->to, ORDERLY_NAME (message->to),
                    ORDERLY_NUMBER (message->number), ORDERLY_NAME (message->holder));
  else
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_LOST, message->holder, ORDERLY_MC_TITLE (message),
                    ORDERLY_NAME (message->holder));
}

/* For a station that is being destroyed. @chain is from before that. */
void
orderly_mc_lose_messages_held_by (OrderlyGame *game, const OrderlyMcChain *chain,
                                  const OrderlyElement *station)
{
  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    if ((message->stage == ORDERLY_MC_AT_STATION || orderly_mc_message_awaits_briefing (message))
        && orderly_mc_chain_get_station (chain, message->holder) == station)
      orderly_mc_lose_message (game, message);
}
