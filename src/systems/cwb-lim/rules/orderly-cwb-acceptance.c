#include "orderly-cwb-acceptance.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-table.h"
#include "orderly-dice.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define NOT_ROLLED 0

#define REFUSE(call, ...) orderly_call_refuse (call, ORDERLY_CWB_RULE_TABLE, __VA_ARGS__)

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

static gboolean
check_not_overtaken (OrderlyCall *call, const OrderlyCwbOrder *order)
{
  g_autofree char *name = orderly_cwb_call_name_order (call, order);

  return !orderly_cwb_order_is_overtaken (order)
         || orderly_call_refuse (
             call, ORDERLY_CWB_RULE_ORDERS,
             _ ("%s was written before the one in force, and does not replace it"), name);
}

/* Not even `force` can bring an order back for a unit that is gone. */
static gboolean
check_living (const OrderlyCall *call, const OrderlyCwbOrder *order)
{
  g_autofree char *name = orderly_cwb_call_name_order (call, order);

  return !order->to->thing.removed
         || orderly_reject (call->error, _ ("%s was for %s, which has been removed from the game"),
                            name, order->to->thing.name);
}

/* FA needs no decision, unless it would displace a newer order. */
static void
commit_itself (OrderlyCall *call, const OrderlyCwbOrder *order)
{
  if (orderly_cwb_order_is_overtaken (order) && !call->is_forced)
    ORDERLY_CWB_LOG_ORDER (call->game, OVERTAKEN, order, );
  else if (check_not_overtaken (call, order))
    orderly_cwb_order_commit (call->game, order);
}

static void
record_roll (OrderlyGame *game, const OrderlyCwbOrder *order, int dice, gboolean is_real)
{
  OrderlyCwbRoll roll = { .order = order,
                          .turn = orderly_clock_get_turn (game),
                          .dice = dice,
                          .result = order->state,
                          .is_real = is_real };

  orderly_game_add (game, &orderly_cwb_roll_table, &roll.record);
  ORDERLY_SET (game, order, rolled, roll.turn);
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
roll_acceptance (OrderlyCall *call, const OrderlyCwbOrder *order, int given)
{
  OrderlyGame *game = call->game;
  int dice = given != NOT_ROLLED ? given : roll_d66 (game, order);
  OrderlyCwbState result = orderly_cwb_table_look_up (order->acceptance, dice);

  ORDERLY_CWB_LOG_ORDER (game, ACCEPTANCE, order, ORDERLY_NUMBER (dice),
                         ORDERLY_NUMBER (order->acceptance), ORDERLY_CHOICE (result));
  orderly_cwb_order_reopen (game, order, result);
  ORDERLY_SET (game, order, failed, 0);
  record_roll (game, order, dice, given != NOT_ROLLED);
  if (result == ORDERLY_CWB_FA)
    commit_itself (call, order);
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
roll_delay (OrderlyCall *call, const OrderlyCwbOrder *order, int given)
{
  OrderlyGame *game = call->game;
  int die = given != NOT_ROLLED ? given : roll_die (game, order);
  gboolean improves =
      die >= orderly_cwb_delay_get_target (order->state) && order->state != ORDERLY_CWB_FA;

  if (improves)
    ORDERLY_SET (game, order, state, orderly_cwb_delay_get_prize (order->state));
  ORDERLY_SET (game, order, failed, improves ? 0 : orderly_clock_get_turn (game));
  record_roll (game, order, die, given != NOT_ROLLED);
  if (!improves)
    {
      ORDERLY_CWB_LOG_ORDER (game, UNCHANGED, order, ORDERLY_NUMBER (die),
                             ORDERLY_CHOICE (order->state));
      return;
    }

  ORDERLY_CWB_LOG_ORDER (game, IMPROVED, order, ORDERLY_NUMBER (die),
                         ORDERLY_CHOICE (order->state));
  if (order->state == ORDERLY_CWB_FA || orderly_cwb_order_is_in_force (order))
    commit_itself (call, order);
}

/* Refuses an order that is on its way, thrown away or over. */
static gboolean
check_in_play (OrderlyCall *call, const OrderlyCwbOrder *order)
{
  g_autofree char *name = orderly_cwb_call_name_order (call, order);

  switch (order->state)
    {
    case ORDERLY_CWB_TRAVELLING:
      return orderly_call_is_neutral (call)
                 ? orderly_call_refuse (call, ORDERLY_CWB_RULE_ORDERS,
                                        _ ("Order %d does not reach %s until turn %d"),
                                        order->record.key, order->to->thing.name, order->arrives)
                 : orderly_call_refuse (call, ORDERLY_CWB_RULE_ORDERS, _ ("%s has not arrived"),
                                        name);
    case ORDERLY_CWB_DT:
      return REFUSE (call, _ ("%s was distorted and is thrown away"), name);
    case ORDERLY_CWB_ENDED:
      return REFUSE (call, _ ("%s has ended"), name);
    default:
      return TRUE;
    }
}

/* Refuses an order that is not waiting at one of the table's results. */
static gboolean
check_waiting (OrderlyCall *call, const OrderlyCwbOrder *order)
{
  g_autofree char *name = orderly_cwb_call_name_order (call, order);

  return orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND) && check_in_play (call, order)
         && (order->state != ORDERLY_CWB_ARRIVED
             || REFUSE (call, _ ("%s has not had its acceptance roll"), name))
         && (!orderly_cwb_order_is_in_force (order)
             || REFUSE (call, _ ("%s is already committed, and that is for good"), name));
}

gboolean
orderly_cwb_run_accept (OrderlyCall *call)
{
  const OrderlyCwbOrder *order = orderly_cwb_call_get_order (call);
  g_autofree char *name = orderly_cwb_call_name_order (call, order);
  int dice = orderly_call_get_number (call, "roll", NOT_ROLLED);

  if (!check_living (call, order) || !orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND)
      || !check_in_play (call, order)
      || (order->state > ORDERLY_CWB_ARRIVED
          && !REFUSE (call, _ ("%s has had its one acceptance roll"), name)))
    return FALSE;

  roll_acceptance (call, order, dice);
  call->subject = orderly_cwb_order_is_pending (order) ? &order->record : NULL;
  return TRUE;
}

gboolean
orderly_cwb_run_delay (OrderlyCall *call)
{
  const OrderlyCwbOrder *order = orderly_cwb_call_get_order (call);
  g_autofree char *name = orderly_cwb_call_name_order (call, order);
  int die = orderly_call_get_number (call, "roll", NOT_ROLLED);

  if (!check_living (call, order) || !check_waiting (call, order)
      || (order->state == ORDERLY_CWB_FA && orderly_cwb_order_is_pending (order)
          && !REFUSE (call, _ ("%s is fully accepted, and has nothing more to roll for"), name))
      || (order->rolled == orderly_clock_get_turn (call->game)
          && !REFUSE (call, _ ("%s has been rolled for this turn. Its next roll is next turn"),
                      name)))
    return FALSE;

  /* Under `force`, an order that is at no result of the table counts as long delayed. */
  if (order->state < ORDERLY_CWB_D6 || order->state == ORDERLY_CWB_ENDED)
    orderly_cwb_order_reopen (call->game, order, ORDERLY_CWB_D6);
  roll_delay (call, order, die);
  call->subject = orderly_cwb_order_is_pending (order) ? &order->record : NULL;
  return TRUE;
}

static gboolean
is_due (const OrderlyCall *call, const OrderlyCwbOrder *order)
{
  return orderly_cwb_order_needs_roll (call->game, order)
         && orderly_call_owns (call, &order->to->thing);
}

void
orderly_cwb_accept_if_due (OrderlyCall *call, const OrderlyCwbOrder *order)
{
  if (order->state == ORDERLY_CWB_ARRIVED && is_due (call, order))
    roll_acceptance (call, order, NOT_ROLLED);
}

/* Each player rolls for their own, and is told nothing of what else is due. */
gboolean
orderly_cwb_check_roll_is_own (const OrderlyCall *call)
{
  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    if (is_due (call, order))
      return TRUE;
  g_set_error_literal (call->error, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN,
                       _ ("No roll of yours is due"));
  return FALSE;
}

/* §1.1. Delays are reduced before new orders are accepted. */
gboolean
orderly_cwb_run_roll (OrderlyCall *call)
{
  int n_due = 0;

  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    n_due += is_due (call, order);
  if (!orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND))
    return FALSE;
  if (n_due == 0)
    return orderly_reject (
        call->error,
        _ ("No roll is due. An order at LA or PA is rolled for only if its player chooses to"));

  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    if (order->state != ORDERLY_CWB_ARRIVED && is_due (call, order))
      roll_delay (call, order, NOT_ROLLED);
  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    orderly_cwb_accept_if_due (call, order);
  return TRUE;
}

gboolean
orderly_cwb_run_commit (OrderlyCall *call)
{
  const OrderlyCwbOrder *order = orderly_cwb_call_get_order (call);
  g_autofree char *name = orderly_cwb_call_name_order (call, order);

  if (!check_living (call, order) || !check_waiting (call, order)
      || !check_not_overtaken (call, order)
      || (order->state < ORDERLY_CWB_LA
          && !REFUSE (call, _ ("%s is delayed, and cannot be committed until it reaches LA"), name))
      || (order->failed == orderly_clock_get_turn (call->game)
          && !REFUSE (call,
                      _ ("%s tried for better this turn and failed. It can be committed next turn"),
                      name)))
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

  orderly_cwb_order_stop (call->game, order);
  return TRUE;
}

/* Any corps that was under its complex order before this turn may be attacking. */
gboolean
orderly_cwb_owes_stoppage_check (const OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyCwbOrder *order = orderly_cwb_unit (unit)->order;

  return order != NULL && order->type == ORDERLY_CWB_COMPLEX && orderly_cwb_is_corps (unit)
         && orderly_cwb_unit (unit)->stoppage == ORDERLY_CWB_UNCHECKED
         && MAX (order->committed, orderly_cwb_get_arrival (unit)) < orderly_clock_get_turn (game);
}

static OrderlyCwbOutcome
get_outcome (const OrderlyCall *call)
{
  return ORDERLY_CWB_PASSED + orderly_call_get (call, "outcome")->number;
}

static gboolean
check_first (OrderlyCall *call, const OrderlyUnit *unit, OrderlyCwbOutcome earlier)
{
  return orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND)
         && (earlier == ORDERLY_CWB_UNCHECKED
             || orderly_call_refuse (call, ORDERLY_CWB_RULE_SEQUENCE,
                                     _ ("%s has made that check this turn"), unit->thing.name));
}

/* §1.1. An attack that stops has no more orders. */
gboolean
orderly_cwb_run_stoppage (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  const OrderlyCwbOrder *order = orderly_cwb_unit (unit)->order;

  if (!check_first (call, unit, orderly_cwb_unit (unit)->stoppage)
      || ((order == NULL || order->type != ORDERLY_CWB_COMPLEX)
          && !orderly_call_refuse (
              call, ORDERLY_CWB_RULE_SEQUENCE,
              _ ("%s has no complex order of its own, so it has no attack to stop"),
              unit->thing.name)))
    return FALSE;

  ORDERLY_SET (call->game, orderly_cwb_unit (unit), stoppage, get_outcome (call));
  ORDERLY_CWB_LOG (call->game, STOPPAGE_CHECK, unit, ORDERLY_NAME (unit),
                   ORDERLY_CHOICE (get_outcome (call)));
  if (order != NULL && get_outcome (call) == ORDERLY_CWB_FAILED)
    orderly_cwb_order_stop (call->game, order);
  return TRUE;
}

/* §1.1. One that fails writes itself no order this turn. */
gboolean
orderly_cwb_run_initiative (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");

  if (!check_first (call, unit, orderly_cwb_unit (unit)->initiative)
      || !orderly_cwb_check_takes_orders (call, unit))
    return FALSE;

  ORDERLY_SET (call->game, orderly_cwb_unit (unit), initiative, get_outcome (call));
  ORDERLY_CWB_LOG (call->game, INITIATIVE_CHECK, unit, ORDERLY_NAME (unit),
                   ORDERLY_CHOICE (get_outcome (call)));
  return TRUE;
}
