#include "orderly-mc-forecast.h"

#include "orderly-mc-bound.h"

static void
clear_forecast (OrderlyMcForecast *forecast)
{
  g_free (forecast->block);
  g_free (forecast->runners);
}

static gboolean
is_anyone_awaited (const OrderlySide *side)
{
  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_mc_is_absent (unit))
      return TRUE;
  return FALSE;
}

/* A reinforcement may free a stalled message. */
static gboolean
is_anything_moving (const OrderlyGame *game, const OrderlyMcLinks *links)
{
  ORDERLY_MC_FOR_EACH_RECENT (message, links)
    if (orderly_mc_message_is_open (message)
        && (orderly_mc_find_stall (links, message).cause == ORDERLY_MC_NOT_STALLED
            || is_anyone_awaited (message->from->side)))
      return TRUE;
  return FALSE;
}

static void
find_stand_in (const OrderlyMcChain *chain, OrderlyMcForecast *forecast)
{
  const OrderlyUnit *ends[] = { forecast->message->from, forecast->message->to };

  for (int end = 0; end < 2; end++)
    for (const OrderlyUnit *unit = ends[end]; unit != NULL; unit = unit->parent)
      {
        const OrderlyUnit *speaker = orderly_mc_chain_get_speaker (chain, unit);

        if (speaker != NULL && speaker != unit)
          {
            forecast->absent = unit;
            forecast->stand_in = speaker;
            return;
          }
        if (orderly_unit_is_within (ends[1 - end], unit))
          break;
      }
}

static OrderlyMcForecast **
index_by_key (const OrderlyGame *game, const GArray *forecasts)
{
  OrderlyMcForecast **by_key =
      g_new0 (OrderlyMcForecast *, orderly_game_get_last_key (game, &orderly_mc_message_table) + 1);

  for (guint i = 0; i < forecasts->len; i++)
    {
      OrderlyMcForecast *forecast = &g_array_index (forecasts, OrderlyMcForecast, i);

      by_key[forecast->message->record.key] = forecast;
    }
  return by_key;
}

/* Into one block, since a long game has thousands. */
static void
copy_hops (const OrderlyGame *game, GArray *forecasts, OrderlyMcForecast *const *by_key)
{
  OrderlyMcHop *room = NULL;

  if (forecasts->len == 0)
    return;

  room = g_new (OrderlyMcHop, orderly_game_get_last_key (game, &orderly_mc_hop_table) + 1);
  g_array_index (forecasts, OrderlyMcForecast, 0).block = room;
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    by_key[hop->message->record.key]->n_hops++;
  for (guint i = 0; i < forecasts->len; i++)
    {
      OrderlyMcForecast *forecast = &g_array_index (forecasts, OrderlyMcForecast, i);

      forecast->hops = room;
      room += forecast->n_hops;
      forecast->n_hops = 0;
    }
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    {
      OrderlyMcForecast *forecast = by_key[hop->message->record.key];

      forecast->hops[forecast->n_hops++] = *hop;
    }
}

static void
copy_runners (const OrderlyGame *game, OrderlyMcForecast *const *by_key)
{
  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    {
      OrderlyMcForecast *forecast = by_key[runner->message->record.key];

      forecast->runners = g_renew (OrderlyMcRunner, forecast->runners, forecast->n_runners + 1);
      forecast->runners[forecast->n_runners++] = *runner;
    }
}

/* @turn is the one that the forecast started from. Today's stand-ins say nothing of older messages.
 */
static GArray *
take_outcomes (const OrderlyGame *game, const OrderlyMcLinks *links, int turn)
{
  GArray *forecasts =
      g_array_sized_new (FALSE, FALSE, sizeof (OrderlyMcForecast),
                         (guint)orderly_game_get_last_key (game, &orderly_mc_message_table));

  g_array_set_clear_func (forecasts, (GDestroyNotify)clear_forecast);
  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    {
      OrderlyMcForecast forecast = { message, *message, orderly_mc_find_stall (links, message) };

      if (message->arrived == 0 || message->arrived >= turn)
        find_stand_in (orderly_mc_links_get_chain (links), &forecast);
      g_array_append_val (forecasts, forecast);
    }
  return forecasts;
}

/* This is of the game as it is now. */
static void
relate (const OrderlyGame *game, OrderlyMcForecast *const *by_key)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    {
      if (orderly_mc_message_is_copy (message))
        by_key[message->original->record.key]->n_copies++;
      if (message->replaced != NULL && message->replaced->acts == message->acts)
        by_key[message->replaced->record.key]->usurper = message;
    }
}

/* An OrderlyMcForecast for every message and copy, in the order sent. It plays quiet bounds with
 * the real steps and rolls them back, so there is no second formula to disagree. Only the timetable
 * changes a link in a quiet bound. */
GArray *
orderly_mc_forecast_all (OrderlyGame *game, const OrderlyMcLinks *links,
                         OrderlyMcForecast ***by_key)
{
  OrderlyMark now = orderly_game_get_mark (game);
  int turn = orderly_clock_get_turn (game);
  g_autoptr (OrderlyMcLinks) latest = NULL;
  GArray *forecasts = NULL;

  orderly_game_set_silent (game, TRUE);
  while (orderly_clock_get_turn (game) < turn + ORDERLY_MC_HORIZON
         && is_anything_moving (game, links))
    {
      OrderlyMcLinks *fresh = orderly_mc_next_bound (game, links);

      if (fresh == NULL)
        continue;
      g_clear_pointer (&latest, orderly_mc_links_free);
      links = latest = fresh;
    }
  orderly_game_set_silent (game, FALSE);
  forecasts = take_outcomes (game, links, turn);
  *by_key = index_by_key (game, forecasts);
  copy_hops (game, forecasts, *by_key);
  copy_runners (game, *by_key);
  orderly_game_roll_back (game, now);
  relate (game, *by_key);
  return forecasts;
}

gboolean
orderly_mc_forecast_is_open (const OrderlyMcForecast *forecast)
{
  for (guint i = 0; i <= forecast->n_copies; i++)
    if (orderly_mc_message_is_open (forecast[i].message)
        && (i == 0 || !orderly_mc_is_wiped_out (forecast[i].message->to)))
      return TRUE;
  return FALSE;
}

/* The word for the status: stalled, lost, superseded or cancelled; or NULL if all is well. */
const char *
orderly_mc_forecast_get_problem (const OrderlyMcForecast *forecast)
{
  if (forecast->stall.cause != ORDERLY_MC_NOT_STALLED)
    return "stalled";
  return forecast->outcome.stage >= ORDERLY_MC_LOST ? orderly_mc_stages[forecast->outcome.stage].id
                                                    : NULL;
}

/* The first turn in which guns could answer a request that arrives. Shooting is a first action
 * (§32), so after a hop it is the next. */
int
orderly_mc_forecast_get_answer_turn (const OrderlyMcForecast *request)
{
  return request->outcome.arrived + (request->n_hops > 0);
}

int
orderly_mc_forecast_get_told_turn (const OrderlyMcForecast *order)
{
  if (order->message->stage >= ORDERLY_MC_BRIEFED)
    return order->message->acts;
  if (order->outcome.briefed == 0)
    return 0;
  return MAX (orderly_mc_message_get_soonest (&order->outcome),
              orderly_mc_message_get_original (order->message)->not_before);
}
