#include "orderly-mc-briefing.h"

#include "orderly-mc-events.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-reach.h"
#include "orderly-mc-slots.h"

#include <glib/gi18n.h>

static void
dismiss_runners (OrderlyGame *game, const OrderlyMcMessage *order)
{
  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    if (runner->message == order)
      orderly_game_delete (game, &runner->record);
}

/* One pass over the orders, oldest first. */
typedef struct
{
  OrderlyGame *game;
  const OrderlyMcMessage **following; /* by key, the next to the same unit; made when needed */
} Pass;

/* For the messages from @first on. */
static const OrderlyMcMessage **
list_following (const OrderlyGame *game, const OrderlyMcMessage *first)
{
  const OrderlyMcMessage **following = g_new0 (
      const OrderlyMcMessage *, orderly_game_get_last_key (game, &orderly_mc_message_table) + 1);
  g_autofree int *latest = g_new0 (int, orderly_game_get_last_key (game, &orderly_unit_table) + 1);

  for (const OrderlyMcMessage *each = first; each != NULL; each = orderly_mc_next_message (each))
    {
      following[latest[each->to->thing.record.key]] = each;
      latest[each->to->thing.record.key] = each->record.key;
    }
  return following;
}

/* An order gives way to a later one from the same sender or a higher, once that has reached @stage.
 */
static const OrderlyMcMessage *
find_successor (Pass *pass, const OrderlyMcMessage *order, OrderlyMcStage stage)
{
  if (pass->following == NULL)
    pass->following = list_following (pass->game, order);

  for (const OrderlyMcMessage *later = pass->following[order->record.key]; later != NULL;
       later = pass->following[later->record.key])
    if ((later->stage == stage || later->stage == ORDERLY_MC_ACTED_ON)
        && orderly_unit_is_within (order->from, later->from))
      return later;
  return NULL;
}

static void
give_way (OrderlyGame *game, const OrderlyMcMessage *order, const OrderlyMcMessage *to)
{
  dismiss_runners (game, order);
  ORDERLY_SET (game, order, stage, ORDERLY_MC_SUPERSEDED);
  ORDERLY_SET (game, order, superseded_by, to);
  ORDERLY_SET (game, order, acts, 0);
}

static gboolean
supersede (Pass *pass, const OrderlyMcMessage *order, OrderlyMcStage stage)
{
  OrderlyGame *game = pass->game;
  const OrderlyMcMessage *later = find_successor (pass, order, stage);

  if (later == NULL)
    return FALSE;

  give_way (game, order, later);
  if (orderly_mc_message_is_copy (order))
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_COPY_SUPERSEDED, order->to, ORDERLY_NAME (order->to),
                    ORDERLY_NUMBER (order->number), ORDERLY_NUMBER (later->number));
  else
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SUPERSEDED, order->to, ORDERLY_NUMBER (order->number),
                    ORDERLY_NUMBER (later->number));
  return TRUE;
}

/* §83. A follower's copy is no use to a group that has stopped following. */
static gboolean
decline (OrderlyGame *game, const OrderlyMcMessage *copy)
{
  const OrderlyUnit *apart = orderly_mc_message_is_for_follower (copy)
                                 ? orderly_mc_find_own_order (copy->to, copy->original->to)
                                 : NULL;

  if (apart == NULL)
    return FALSE;

  give_way (game, copy, orderly_mc_unit (apart)->order);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_COPY_DECLINED, copy->to, ORDERLY_NAME (copy->to),
                  ORDERLY_NUMBER (copy->number));
  return TRUE;
}

static void
enforce (Pass *pass, const OrderlyMcMessage *order)
{
  OrderlyGame *game = pass->game;
  const OrderlyMcUnit *unit = orderly_mc_unit (order->to);

  if (supersede (pass, order, ORDERLY_MC_ACTED_ON) || decline (game, order))
    return;

  ORDERLY_SET (game, order, stage, ORDERLY_MC_ACTED_ON);
  ORDERLY_SET (game, order, replaced, unit->order);
  ORDERLY_SET (game, unit, order, order);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_IN_FORCE, order->to, ORDERLY_NAME (order->to),
                  ORDERLY_NUMBER (order->number));
}

/* §90, and the example on page 15. No runner reaches an element that is cut off. */
static void
start_runner (OrderlyGame *game, const OrderlyMcRunner *runner)
{
  const OrderlyElement *element = runner->element;
  double distance = orderly_mc_get_distance (
      game, element, orderly_mc_get_commander (element->unit), orderly_mc_element (element)->gap);
  int turns = orderly_mc_count_turns (
      distance, orderly_mc_get_courier_rate (game, element->unit, element->unit));
  int start = MAX (orderly_mc_message_get_soonest (runner->message), orderly_clock_get_turn (game));

  if (orderly_mc_is_marked (element, ORDERLY_MC_MARK_CUT_OFF))
    return;

  ORDERLY_SET (game, runner, acts, MAX (start + turns, runner->message->acts));
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_RUNNER_LEFT, element->unit, ORDERLY_NAME (element),
                  ORDERLY_NUMBER (runner->message->number));
}

static void
send_runner (OrderlyGame *game, const OrderlyMcMessage *order, const OrderlyElement *element)
{
  OrderlyMcRunner runner = { .message = order, .element = element };

  start_runner (game, (const OrderlyMcRunner *)orderly_game_add (game, &orderly_mc_runner_table,
                                                                 &runner.record));
}

/* §78. A hot or suppressed element has only the one Communicate, whichever slot it is in. */
static void
book_briefing (OrderlyGame *game, const OrderlyElement *element, OrderlyMcSlot slot)
{
  if (orderly_mc_communicates (element)
      && (orderly_mc_is_hot (element->unit)
          || orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)))
    slot = orderly_mc_element (element)->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_COMMUNICATE
               ? ORDERLY_MC_FIRST_SLOT
               : ORDERLY_MC_SECOND_SLOT;
  orderly_mc_book (game, element, slot);
}

static void
brief (Pass *pass, const OrderlyMcChain *chain, const OrderlyMcMessage *order,
       OrderlyMcBriefing briefing)
{
  OrderlyGame *game = pass->game;
  int turn = orderly_clock_get_turn (game);
  gboolean is_first = briefing == ORDERLY_MC_BRIEFED_COLD_FIRST;

  if (supersede (pass, order, ORDERLY_MC_BRIEFED))
    return;

  ORDERLY_SET (game, order, stage, ORDERLY_MC_BRIEFED);
  ORDERLY_SET (game, order, briefed, turn);
  ORDERLY_SET (game, order, briefing, briefing);
  ORDERLY_SET (game, order, acts,
               MAX (orderly_mc_message_get_soonest (order),
                    orderly_mc_message_get_original (order)->not_before));
  if (briefing == ORDERLY_MC_BRIEFED_ALONE)
    return;

  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_BRIEFED, order->to, ORDERLY_NAME (order->to),
                  ORDERLY_NUMBER (order->number));
  ORDERLY_FOR_EACH_ELEMENT (element, order->to)
    {
      OrderlyMcStanding standing = orderly_mc_chain_get_standing (chain, element);

      if (standing == ORDERLY_MC_IN_COMMAND)
        book_briefing (game, element, is_first ? ORDERLY_MC_FIRST_SLOT : ORDERLY_MC_SECOND_SLOT);
      else if (standing == ORDERLY_MC_SEPARATED)
        send_runner (game, order, element);
    }
  if (order->acts == turn)
    enforce (pass, order);
}

static gboolean
is_ready_to_listen (const OrderlyMcChain *chain, const OrderlyUnit *unit, gboolean is_closing)
{
  if (!orderly_mc_is_active (unit)
      && !(is_closing && orderly_mc_unit (unit)->activation == ORDERLY_MC_WAITING))
    return FALSE;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_chain_get_standing (chain, element) == ORDERLY_MC_IN_COMMAND
        && orderly_mc_has_done_more_than_talk (element))
      return FALSE;
  return TRUE;
}

/* §78, and the examples on page 13. */
static OrderlyMcBriefing
choose_briefing (const OrderlyGame *game, const OrderlyMcChain *chain,
                 const OrderlyMcMessage *order, gboolean is_closing)
{
  gboolean has_just_hopped =
      order->arrived == orderly_clock_get_turn (game) && order->arrived_in != ORDERLY_MC_NO_SLOT;

  if (orderly_mc_is_hot (order->to) && has_just_hopped)
    return orderly_mc_count_living (order->to) == 1 ? ORDERLY_MC_BRIEFED_ALONE
                                                    : ORDERLY_MC_NOT_BRIEFED;
  if (!is_ready_to_listen (chain, order->to, is_closing))
    return ORDERLY_MC_NOT_BRIEFED;
  if (orderly_mc_is_hot (order->to))
    return ORDERLY_MC_BRIEFED_HOT;
  return has_just_hopped && order->arrived_in == ORDERLY_MC_SECOND_SLOT
             ? ORDERLY_MC_BRIEFED_COLD_SECOND
             : ORDERLY_MC_BRIEFED_COLD_FIRST;
}

/* Briefs the active groups; and, as the bound closes, those that were never activated. */
void
orderly_mc_brief_groups (OrderlyGame *game, const OrderlyMcLinks *links, gboolean is_closing)
{
  const OrderlyMcChain *chain = orderly_mc_links_get_chain (links);
  Pass pass = { game };

  ORDERLY_MC_FOR_EACH_RECENT (order, links)
    {
      OrderlyMcBriefing briefing = ORDERLY_MC_NOT_BRIEFED;

      if (orderly_mc_message_awaits_briefing (order)
          && order->to->side == orderly_game_get_scenario (game)->side
          && orderly_mc_chain_is_commanded (chain, order->to)
          && !orderly_mc_morale_bars_activation (order->to) && !orderly_mc_is_absent (order->to))
        briefing = choose_briefing (game, chain, order, is_closing);
      if (briefing != ORDERLY_MC_NOT_BRIEFED)
        brief (&pass, chain, order, briefing);
    }
  g_free (pass.following);
}

/* As a bound begins: the orders that were briefed for it, and the runners that arrive in it. */
void
orderly_mc_enforce_orders (OrderlyGame *game, const OrderlyMcLinks *links)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);
  Pass pass = { game };

  ORDERLY_MC_FOR_EACH_RECENT (order, links)
    if (order->stage == ORDERLY_MC_BRIEFED && order->to->side == now->side
        && order->acts <= now->turn)
      enforce (&pass, order);
  g_free (pass.following);

  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    if (!runner->has_arrived && runner->acts > 0 && runner->acts <= now->turn
        && runner->element->unit->side == now->side)
      {
        ORDERLY_SET (game, runner, has_arrived, TRUE);
        ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_RUNNER_ARRIVED, runner->element->unit,
                        ORDERLY_NAME (runner->element), ORDERLY_NUMBER (runner->message->number));
      }
}

/* An element that rejoins its group, leaves it or dies needs no runner. One that is cut off stops
 * its runner, who starts afresh once the way is clear. */
void
orderly_mc_review_runners (OrderlyGame *game, const OrderlyMcChain *chain)
{
  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    {
      const OrderlyElement *element = runner->element;
      OrderlyMcStanding standing = orderly_mc_chain_get_standing (chain, element);

      if (runner->has_arrived)
        continue;

      if (element->thing.removed || element->unit != runner->message->to
          || standing == ORDERLY_MC_IN_COMMAND || standing == ORDERLY_MC_DESTROYED)
        orderly_game_delete (game, &runner->record);
      else if (orderly_mc_is_marked (element, ORDERLY_MC_MARK_CUT_OFF))
        ORDERLY_SET (game, runner, acts, 0);
      else if (runner->acts == 0)
        start_runner (game, runner);
    }
}

static void
forget_briefing (OrderlyGame *game, const OrderlyMcMessage *order)
{
  ORDERLY_SET (game, order, briefed, 0);
  ORDERLY_SET (game, order, briefing, ORDERLY_MC_NOT_BRIEFED);
  ORDERLY_SET (game, order, acts, 0);
  ORDERLY_SET (game, order, replaced, NULL);
  ORDERLY_SET (game, order, superseded_by, NULL);
}

/* Takes away all that a wrongly entered order did to its addressee: the order before it is in force
 * again, and any that it superseded wait to be briefed. The caller gives it its new stage. */
void
orderly_mc_withdraw_order (OrderlyGame *game, const OrderlyMcMessage *order)
{
  const OrderlyMcUnit *unit = orderly_mc_unit (order->to);

  if (unit->order == order)
    ORDERLY_SET (game, unit, order, order->replaced);
  ORDERLY_FOR_EACH (OrderlyMcUnit, other, game, &orderly_mc_unit_table)
    if (other->standing.message == order)
      ORDERLY_SET (game, other, standing.message, order->replaced);

  ORDERLY_MC_FOR_EACH_MESSAGE (other, game)
    {
      if (other->replaced == order)
        ORDERLY_SET (game, other, replaced, order->replaced);
      if (other->superseded_by == order)
        {
          forget_briefing (game, other);
          ORDERLY_SET (game, other, stage, ORDERLY_MC_ARRIVED);
        }
    }
  dismiss_runners (game, order);
  forget_briefing (game, order);
}

static gboolean
awaits_runner (const OrderlyGame *game, const OrderlyElement *element,
               const OrderlyMcMessage *order)
{
  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    if (runner->element == element && runner->message == order)
      return !runner->has_arrived;
  return FALSE;
}

/* The order that an element keeps while its group's is still with the runner; otherwise NULL. */
char *
orderly_mc_describe_old_order (const OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcUnit *unit = orderly_mc_unit (element->unit);
  const OrderlyMcMessage *order = unit->order;

  while (order != NULL && awaits_runner (game, element, order))
    order = order->replaced;

  if (order == unit->order)
    return NULL;
  if (order == NULL)
    order = unit->standing.message;
  if (order != NULL)
    return orderly_mc_message_get_wording (order);
  return g_strdup (unit->standing.text != NULL ? unit->standing.text : _ ("as before"));
}
