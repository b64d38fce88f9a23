#include "orderly-cwb-acceptance.h"

#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-table.h"
#include "orderly-dice.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define NOT_ROLLED 0

/* The refusals of the table's notes all begin with the order's number. */
#define REFUSE(call, order, format)                                                                \
  orderly_call_refuse (call, ORDERLY_CWB_RULE_TABLE, format, (order)->record.key)

gboolean
orderly_cwb_read_d66 (const OrderlyCall *call, OrderlyCallValue *value)
{
  return (orderly_text_parse_number (value->text, 1, G_MAXINT, &value->number, NULL)
          && orderly_cwb_is_d66 (value->number))
         || orderly_reject (call->error,
                            _ ("“%s” is not a roll of two dice read as tens and units, such as 45. "
                               "Each is from 1 to 6"),
                            value->text);
}

/* Not even `force` can bring an order back for a unit that is gone. */
static const OrderlyCwbOrder *
get_living_order (const OrderlyCall *call)
{
  const OrderlyCwbOrder *order = orderly_cwb_call_get_order (call);

  if (!order->to->thing.removed)
    return order;
  g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("Order %d was for %s, which has been removed from the game"), order->record.key,
               order->to->thing.name);
  return NULL;
}

static void
record_roll (OrderlyGame *game, const OrderlyCwbOrder *order, int dice, OrderlyCwbState result)
{
  const OrderlyCwbRoll *roll =
      (const OrderlyCwbRoll *)orderly_game_insert (game, &orderly_cwb_roll_table);

  ORDERLY_SET (game, roll, order, order);
  ORDERLY_SET (game, roll, turn, orderly_clock_get_turn (game));
  ORDERLY_SET (game, roll, dice, dice);
  ORDERLY_SET (game, roll, result, result);
  ORDERLY_SET (game, order, rolled, roll->turn);
}

static int
roll_d66 (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  g_autofree char *odds = orderly_cwb_table_format_odds (order->acceptance);
  int tens = 0;

  ORDERLY_CWB_LOG (game, ODDS, order->to, ORDERLY_NUMBER (order->record.key),
                   ORDERLY_NUMBER (order->acceptance), ORDERLY_TEXT (odds));
  tens = orderly_dice_roll (game, ORDERLY_CWB_N_FACES);
  return 10 * tens + orderly_dice_roll (game, ORDERLY_CWB_N_FACES);
}

static void
roll_acceptance (OrderlyGame *game, const OrderlyCwbOrder *order, int given)
{
  int dice = given != NOT_ROLLED ? given : roll_d66 (game, order);
  OrderlyCwbState result = orderly_cwb_table_look_up (order->acceptance, dice);

  ORDERLY_CWB_LOG_ORDER (game, ACCEPTANCE, order, ORDERLY_NUMBER (dice),
                         ORDERLY_NUMBER (order->acceptance), ORDERLY_CHOICE (result));
  orderly_cwb_order_reopen (game, order, result);
  ORDERLY_SET (game, order, failed, 0);
  record_roll (game, order, dice, result);
  if (result == ORDERLY_CWB_FA)
    orderly_cwb_order_commit (game, order);
}

static int
roll_die (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  ORDERLY_CWB_LOG (game, DELAY_ODDS, order->to, ORDERLY_NUMBER (order->record.key),
                   ORDERLY_NUMBER (orderly_cwb_delay_count_faces (order->state)),
                   ORDERLY_CHOICE (orderly_cwb_delay_get_prize (order->state)));
  return orderly_dice_roll (game, ORDERLY_CWB_N_FACES);
}

static void
roll_delay (OrderlyGame *game, const OrderlyCwbOrder *order, int given)
{
  int die = given != NOT_ROLLED ? given : roll_die (game, order);
  gboolean improves =
      die >= orderly_cwb_delay_get_target (order->state) && order->state != ORDERLY_CWB_FA;

  if (improves)
    ORDERLY_SET (game, order, state, orderly_cwb_delay_get_prize (order->state));
  ORDERLY_SET (game, order, failed, improves ? 0 : orderly_clock_get_turn (game));
  record_roll (game, order, die, order->state);
  if (!improves)
    {
      ORDERLY_CWB_LOG_ORDER (game, UNCHANGED, order, ORDERLY_NUMBER (die),
                             ORDERLY_CHOICE (order->state));
      return;
    }

  ORDERLY_CWB_LOG_ORDER (game, IMPROVED, order, ORDERLY_NUMBER (die),
                         ORDERLY_CHOICE (order->state));
  if (order->state == ORDERLY_CWB_FA || orderly_cwb_order_is_in_force (order))
    orderly_cwb_order_commit (game, order);
}

/* Refuses an order that is on its way, thrown away or over. */
static gboolean
check_in_play (OrderlyCall *call, const OrderlyCwbOrder *order)
{
  switch (order->state)
    {
    case ORDERLY_CWB_TRAVELLING:
      return orderly_call_refuse (call, ORDERLY_CWB_RULE_ORDERS,
                                  _ ("Order %d does not reach %s until turn %d"), order->record.key,
                                  order->to->thing.name, order->arrives);
    case ORDERLY_CWB_DT:
      return REFUSE (call, order, _ ("Order %d was distorted and is thrown away"));
    case ORDERLY_CWB_ENDED:
      return REFUSE (call, order, _ ("Order %d has ended"));
    default:
      return TRUE;
    }
}

/* Refuses an order that is not waiting at one of the table's results. */
static gboolean
check_waiting (OrderlyCall *call, const OrderlyCwbOrder *order)
{
  return orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND) && check_in_play (call, order)
         && (order->state != ORDERLY_CWB_ARRIVED
             || REFUSE (call, order, _ ("Order %d has not had its acceptance roll")))
         && (!orderly_cwb_order_is_in_force (order)
             || REFUSE (call, order, _ ("Order %d is already committed, and that is for good")));
}

gboolean
orderly_cwb_run_accept (OrderlyCall *call)
{
  const OrderlyCwbOrder *order = get_living_order (call);
  int dice = orderly_call_get_number (call, "roll", NOT_ROLLED);

  if (order == NULL || !orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND)
      || !check_in_play (call, order)
      || (order->state > ORDERLY_CWB_ARRIVED
          && !REFUSE (call, order, _ ("Order %d has had its one acceptance roll"))))
    return FALSE;

  roll_acceptance (call->game, order, dice);
  call->subject = orderly_cwb_order_is_pending (order) ? &order->record : NULL;
  return TRUE;
}

gboolean
orderly_cwb_run_delay (OrderlyCall *call)
{
  const OrderlyCwbOrder *order = get_living_order (call);
  int die = orderly_call_get_number (call, "roll", NOT_ROLLED);

  if (order == NULL || !check_waiting (call, order)
      || (order->rolled == orderly_clock_get_turn (call->game)
          && !REFUSE (call, order,
                      _ ("Order %d has been rolled for this turn. Its next roll is next turn"))))
    return FALSE;

  /* Under `force`, an order that is at no result of the table counts as long delayed. */
  if (order->state < ORDERLY_CWB_D6 || order->state == ORDERLY_CWB_ENDED)
    orderly_cwb_order_reopen (call->game, order, ORDERLY_CWB_D6);
  roll_delay (call->game, order, die);
  call->subject = orderly_cwb_order_is_pending (order) ? &order->record : NULL;
  return TRUE;
}

/* §1.1. Delays are reduced before new orders are accepted. */
gboolean
orderly_cwb_run_roll (OrderlyCall *call)
{
  int n_due = 0;

  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    n_due += orderly_cwb_order_needs_roll (call->game, order);
  if (!orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND))
    return FALSE;
  if (n_due == 0)
    return orderly_reject (
        call->error,
        _ ("No roll is due. An order at LA or PA is rolled for only if its player chooses to"));

  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    if (order->state != ORDERLY_CWB_ARRIVED && orderly_cwb_order_needs_roll (call->game, order))
      roll_delay (call->game, order, NOT_ROLLED);
  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    if (order->state == ORDERLY_CWB_ARRIVED)
      roll_acceptance (call->game, order, NOT_ROLLED);
  return TRUE;
}

gboolean
orderly_cwb_run_commit (OrderlyCall *call)
{
  const OrderlyCwbOrder *order = get_living_order (call);

  if (order == NULL || !check_waiting (call, order)
      || (order->state < ORDERLY_CWB_LA
          && !REFUSE (call, order,
                      _ ("Order %d is delayed, and cannot be committed until it reaches LA")))
      || (order->failed == orderly_clock_get_turn (call->game)
          && !REFUSE (
              call, order,
              _ ("Order %d tried for better this turn and failed. It can be committed next turn"))))
    return FALSE;

  /* Under `force`, an order that has not been accepted at all gets the least acceptance. */
  if (order->state < ORDERLY_CWB_LA || order->state == ORDERLY_CWB_ENDED)
    orderly_cwb_order_reopen (call->game, order, ORDERLY_CWB_LA);
  orderly_cwb_order_commit (call->game, order);
  return TRUE;
}

gboolean
orderly_cwb_run_end (OrderlyCall *call)
{
  const OrderlyCwbOrder *order = orderly_cwb_call_get_order (call);

  if (order->state != ORDERLY_CWB_TRAVELLING && !check_in_play (call, order))
    return FALSE;

  ORDERLY_CWB_LOG_ORDER (call->game, ENDED, order, );
  orderly_cwb_order_end (call->game, order);
  return TRUE;
}
