#include "orderly-mc-dispatches.h"

#include "orderly-mc-explain.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-survey.h"
#include "orderly-mc-timetable.h"
#include "orderly-print-hooks.h"

#include <glib/gi18n.h>

static OrderlyFate
get_fate (const OrderlyMcForecast *forecast)
{
  static const OrderlyFate fates[] = {
    [ORDERLY_MC_AT_STATION] = ORDERLY_FATE_UNDER_WAY,
    [ORDERLY_MC_WITH_COURIER] = ORDERLY_FATE_UNDER_WAY,
    [ORDERLY_MC_ARRIVED] = ORDERLY_FATE_RECEIVED,
    [ORDERLY_MC_BRIEFED] = ORDERLY_FATE_RECEIVED,
    [ORDERLY_MC_ACTED_ON] = ORDERLY_FATE_ACTED_ON,
    [ORDERLY_MC_LOST] = ORDERLY_FATE_LOST,
    [ORDERLY_MC_SUPERSEDED] = ORDERLY_FATE_OVERTAKEN,
    [ORDERLY_MC_CANCELLED] = ORDERLY_FATE_CANCELLED,
  };

  return forecast->stall.cause != ORDERLY_MC_NOT_STALLED ? ORDERLY_FATE_STALLED
                                                         : fates[forecast->message->stage];
}

static char *
describe_cause (const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *message = forecast->message;

  if (forecast->stall.cause != ORDERLY_MC_NOT_STALLED)
    return orderly_mc_explain_stall (&forecast->stall);
  if (message->stage == ORDERLY_MC_LOST)
    return g_strdup_printf (_ ("It was lost with the station of %s, which was destroyed before it "
                               "could pass it on."),
                            message->holder->thing.name);
  if (orderly_mc_message_is_declined (message))
    return g_strdup (_ ("It gave way to an order given lower down."));
  if (message->stage == ORDERLY_MC_SUPERSEDED)
    return g_strdup_printf (_ ("Order %d got there first."), message->superseded_by->number);
  if (message->stage == ORDERLY_MC_WITH_COURIER)
    return g_strdup_printf (_ ("A courier is taking it to %s."), message->courier_to->thing.name);
  if (message->stage == ORDERLY_MC_AT_STATION)
    return g_strdup_printf (_ ("It is with %s."), message->holder->thing.name);
  return NULL;
}

static void
add_hop (const OrderlyGame *game, OrderlyDispatch *dispatch, const OrderlyMcHop *hop)
{
  static const char *const delays[] = {
    [ORDERLY_MC_DELAY_WRITTEN_LATE] = N_ ("It was written after its side’s bound."),
    [ORDERLY_MC_DELAY_BUSY] = N_ ("A station had no action to spare before."),
    [ORDERLY_MC_DELAY_STALLED] = N_ ("It had been stalled."),
  };
  g_autofree char *distance = orderly_game_describe_distance (game, hop->distance);
  g_autofree char *text =
      hop->means == ORDERLY_MC_BY_COURIER
          ? g_strdup_printf (_ ("Reached %s by a courier, who left in turn %d and covered %s."),
                             hop->unit->thing.name, hop->left, distance)
          : g_strdup_printf (_ ("Reached %s (%s)."), hop->unit->thing.name,
                             orderly_choice_get_label (orderly_mc_means, hop->means));

  if (hop->delay != ORDERLY_MC_NO_DELAY)
    orderly_dispatch_add_hop (dispatch, hop->received, "%s %s", text, _ (delays[hop->delay]));
  else
    orderly_dispatch_add_hop (dispatch, hop->received, "%s", text);
}

/* A signal or a timed order takes the place of the opening order, whose words are then gone. */
static gboolean
has_adopted_order_since (const OrderlyGame *game, const OrderlyUnit *unit, int turn)
{
  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    if (timed->unit == unit && timed->happened >= turn)
      return TRUE;
  ORDERLY_FOR_EACH (OrderlyListItem, entry, game, &orderly_mc_signal_unit_table)
    if (entry->item == &unit->thing && ((const OrderlyMcSignal *)entry->owner)->made >= turn)
      return TRUE;
  return FALSE;
}

static char *
describe_meanwhile (const OrderlyGame *game, const OrderlyMcMessage *order)
{
  const char *name = order->to->thing.name;
  const OrderlyMcMessage *previous = order->replaced;
  g_autofree char *old = NULL;

  if (orderly_mc_message_is_open (order))
    {
      old = orderly_mc_describe_order (order->to);
      return g_strdup_printf (_ ("%s is still under this: “%s”"), name, old);
    }
  if (order->stage != ORDERLY_MC_ACTED_ON || order->acts == order->sent)
    return NULL;

  /* One that came into force in the same turn was never followed. */
  while (previous != NULL && previous->acts == order->acts)
    previous = previous->replaced;
  if (previous != NULL)
    old = orderly_mc_message_get_wording (previous);
  else if (has_adopted_order_since (game, order->to, order->acts))
    return g_strdup_printf (_ ("%s kept to its earlier orders."), name);
  else
    old = g_strdup (orderly_mc_unit (order->to)->opening_order);
  return old != NULL ? g_strdup_printf (_ ("%s was under its old order: “%s”"), name, old)
                     : g_strdup_printf (_ ("%s had no order of its own."), name);
}

static void
add_outcome_of_order (const OrderlyGame *game, OrderlyDispatch *dispatch,
                      const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *order = forecast->message;
  const OrderlyMcMessage *usurper = forecast->usurper;

  if (usurper != NULL)
    {
      dispatch->fate = ORDERLY_FATE_OVERTAKEN;
      dispatch->failed = order->acts;
      dispatch->cause = g_strdup_printf (_ ("Order %d replaced it at once."), usurper->number);
    }
  if (dispatch->fate == ORDERLY_FATE_OVERTAKEN)
    {
      dispatch->advice = g_strdup (orderly_mc_message_is_declined (order)
                                       ? _ ("The group keeps to the order that it has.")
                                       : _ ("A later order has taken its place."));
      return;
    }

  dispatch->acted = order->stage == ORDERLY_MC_ACTED_ON ? order->acts : 0;
  if (!dispatch->is_copy)
    dispatch->meanwhile = describe_meanwhile (game, order);
  if (forecast->outcome.acts > 0 && dispatch->is_copy)
    dispatch->advice = g_strdup_printf (_ ("An order to %s, in force here from turn %d."),
                                        order->original->to->thing.name, forecast->outcome.acts);
  else if (forecast->outcome.acts > 0)
    dispatch->advice = g_strdup_printf (_ ("In force from turn %d."), forecast->outcome.acts);
}

static OrderlyDispatch *
add_dispatch (const OrderlySurvey *survey, GPtrArray *dispatches, const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *message = forecast->message;
  g_autofree char *wording = orderly_mc_message_get_wording (message);
  OrderlyDispatch *dispatch =
      orderly_dispatches_add (dispatches, message->number, message->from, message->to, wording);

  dispatch->kind = orderly_choice_get_label (orderly_mc_kinds, message->kind);
  dispatch->is_order = message->kind == ORDERLY_MC_ORDER;
  dispatch->is_copy = orderly_mc_message_is_copy (message);
  dispatch->sent = message->sent;
  dispatch->is_arriving = message->arrived == 0
                          && g_hash_table_contains (orderly_mc_survey (survey)->delivered, message);
  dispatch->received = dispatch->is_arriving ? forecast->outcome.arrived : message->arrived;
  dispatch->fate = get_fate (forecast);
  dispatch->cause = describe_cause (forecast);
  if (dispatch->is_order)
    add_outcome_of_order (survey->game, dispatch, forecast);
  return dispatch;
}

/* The hops come from the game, since the forecast has those still to be made as well. */
void
orderly_mc_list_dispatches (const OrderlySurvey *survey, GPtrArray *dispatches)
{
  const OrderlyGame *game = survey->game;
  g_autofree OrderlyDispatch **by_key =
      g_new0 (OrderlyDispatch *, orderly_game_get_last_key (game, &orderly_mc_message_table) + 1);

  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    by_key[message->record.key] =
        add_dispatch (survey, dispatches, orderly_mc_survey_get_forecast (survey, message));
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    add_hop (game, by_key[hop->message->record.key], hop);

  ORDERLY_FOR_EACH (OrderlyMcMessage, order, game, &orderly_mc_message_table)
    if (order->briefed > 0 && order->briefing != ORDERLY_MC_BRIEFED_ALONE
        && !orderly_mc_message_is_copy (order))
      orderly_dispatch_add_hop (by_key[order->record.key], order->briefed,
                                order->briefing == ORDERLY_MC_BRIEFED_HOT
                                    ? _ ("Told to the group, which was hot.")
                                    : _ ("Told to the group, which was cold."));
}
