#include "orderly-mc-dispatches.h"

#include "orderly-mc-explain.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-survey.h"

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
                            orderly_unit_get_label (message->holder));
  if (orderly_mc_message_is_declined (message))
    return g_strdup (_ ("It gave way to an order given lower down."));
  if (message->stage == ORDERLY_MC_SUPERSEDED)
    return g_strdup_printf (_ ("Order %d got there first."), message->superseded_by->number);
  if (message->stage == ORDERLY_MC_WITH_COURIER)
    return g_strdup_printf (_ ("A courier is taking it to %s."),
                            orderly_unit_get_label (message->courier_to));
  if (message->stage == ORDERLY_MC_AT_STATION)
    return g_strdup_printf (_ ("It is with %s."), orderly_unit_get_label (message->holder));
  return NULL;
}

static void
add_hop (const OrderlyReader *reader, OrderlyDispatch *dispatch, const OrderlyMcHop *hop)
{
  static const char *const delays[] = {
    [ORDERLY_MC_DELAY_WRITTEN_LATE] = N_ ("It was written after its side’s bound."),
    [ORDERLY_MC_DELAY_BUSY] = N_ ("A station had no action to spare before."),
    [ORDERLY_MC_DELAY_STALLED] = N_ ("It had been stalled."),
  };
  g_autofree char *distance = orderly_game_describe_distance (reader->game, hop->distance);
  g_autofree char *text =
      hop->means == ORDERLY_MC_BY_COURIER
          ? g_strdup_printf (_ ("Reached %s by a courier, who left in turn %d and covered %s."),
                             ORDERLY_HOP_STATION, hop->left, distance)
          : g_strdup_printf (_ ("Reached %s (%s)."), ORDERLY_HOP_STATION,
                             orderly_choice_get_label (orderly_mc_means, hop->means));
  OrderlyHop *told = hop->delay != ORDERLY_MC_NO_DELAY
                         ? orderly_dispatch_add_hop (dispatch, hop->received, "%s %s", text,
                                                     _ (delays[hop->delay]))
                         : orderly_dispatch_add_hop (dispatch, hop->received, "%s", text);

  told->station = orderly_reader_find (reader, &hop->unit->thing);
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
  const char *name = orderly_unit_get_label (order->to);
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

void
orderly_mc_list_envelopes (const OrderlySurvey *survey, GArray *envelopes)
{
  ORDERLY_MC_FOR_EACH_MESSAGE (message, survey->game)
    {
      const OrderlyMcForecast *forecast = orderly_mc_survey_get_forecast (survey, message);
      gboolean is_arriving =
          message->arrived == 0
          && g_hash_table_contains (orderly_mc_survey (survey)->delivered, message);
      const OrderlyMcMessage *first = orderly_mc_message_get_original (message)->forwards;
      OrderlyEnvelope envelope = {
        .record = &message->record,
        .number = message->number,
        .kind = orderly_choice_get_label (orderly_mc_kinds, message->kind),
        .is_order = message->kind == ORDERLY_MC_ORDER,
        .from = message->from,
        .to = message->to,
        .sent = message->sent,
        .received = is_arriving ? forecast->outcome.arrived : message->arrived,
        .place = forecast->n_hops > 0 ? forecast->hops[forecast->n_hops - 1].record.key : 0,
        .has_arrived = message->arrived > 0,
        .is_arriving = is_arriving,
        .is_copy = orderly_mc_message_is_copy (message),
        .is_cancelled = message->stage == ORDERLY_MC_CANCELLED,
        .author = first != NULL ? first->from : NULL,
        .written = first != NULL ? first->sent : 0,
        .report = message->report,
      };

      g_array_append_val (envelopes, envelope);
    }
}

void
orderly_mc_fill_slip (const OrderlyReader *reader, const OrderlyRecord *record,
                      OrderlyDispatch *dispatch)
{
  const OrderlyMcMessage *message = (const OrderlyMcMessage *)record;
  const OrderlyMcForecast *forecast = orderly_mc_survey_get_forecast (reader->survey, message);
  int acts = orderly_mc_forecast_get_told_turn (forecast);

  dispatch->text = orderly_mc_message_get_wording (message);
  if (orderly_mc_message_is_declined (message))
    dispatch->advice = g_strdup (_ ("The group keeps to the order that it has."));
  else if (message->stage == ORDERLY_MC_SUPERSEDED || forecast->usurper != NULL)
    dispatch->advice = g_strdup (_ ("A later order has taken its place."));
  else if (acts > 0 && dispatch->is_copy && dispatch->from != NULL)
    dispatch->advice = g_strdup_printf (_ ("An order to %s, in force here from turn %d."),
                                        orderly_unit_get_label (message->original->to), acts);
  else if (acts > 0)
    dispatch->advice = g_strdup_printf (_ ("In force from turn %d."), acts);
}

void
orderly_mc_fill_history (const OrderlyReader *reader, const OrderlyRecord *record,
                         OrderlyDispatch *dispatch)
{
  const OrderlyMcMessage *message = (const OrderlyMcMessage *)record;
  const OrderlyMcForecast *forecast = orderly_mc_survey_get_forecast (reader->survey, message);

  if (forecast->usurper != NULL)
    {
      dispatch->fate = ORDERLY_FATE_OVERTAKEN;
      dispatch->failed = message->acts;
      dispatch->cause =
          g_strdup_printf (_ ("Order %d replaced it at once."), forecast->usurper->number);
    }
  else
    {
      dispatch->fate = get_fate (forecast);
      dispatch->acted = message->stage == ORDERLY_MC_ACTED_ON ? message->acts : 0;
      dispatch->cause = describe_cause (forecast);
    }
  if (dispatch->is_order && !dispatch->is_copy && dispatch->fate != ORDERLY_FATE_OVERTAKEN)
    dispatch->meanwhile = describe_meanwhile (reader->game, message);

  /* The forecast also has the hops that are still to be made, which the game has not. */
  for (guint i = 0; i < forecast->n_hops; i++)
    if (orderly_game_get_record (reader->game, &orderly_mc_hop_table, forecast->hops[i].record.key)
        != NULL)
      add_hop (reader, dispatch, &forecast->hops[i]);
  if (message->briefed > 0 && message->briefing != ORDERLY_MC_BRIEFED_ALONE && !dispatch->is_copy)
    orderly_dispatch_add_hop (dispatch, message->briefed,
                              message->briefing == ORDERLY_MC_BRIEFED_HOT
                                  ? _ ("Told to the group, which was hot.")
                                  : _ ("Told to the group, which was cold."));
}
