#include "orderly-mc-forecast.h"

#include "orderly-mc-bound.h"

static void
clear_forecast (OrderlyMcForecast *forecast)
{
  g_array_unref (forecast->hops);
  g_array_unref (forecast->runners);
}

static gboolean
is_anything_moving (const OrderlyGame *game, const OrderlyMcLinks *links)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (orderly_mc_message_is_open (message)
        && orderly_mc_find_stall (links, message).cause == ORDERLY_MC_NOT_STALLED)
      return TRUE;
  return FALSE;
}

static GArray *
take_copies (const OrderlyGame *game, const OrderlyMcLinks *links)
{
  GArray *forecasts = g_array_new (FALSE, FALSE, sizeof (OrderlyMcForecast));

  g_array_set_clear_func (forecasts, (GDestroyNotify)clear_forecast);
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    {
      OrderlyMcForecast forecast = {
        message,
        *message,
        orderly_mc_find_stall (links, message),
        g_array_new (FALSE, FALSE, sizeof (OrderlyMcHop)),
        g_array_new (FALSE, FALSE, sizeof (OrderlyMcRunner)),
      };

      g_array_append_val (forecasts, forecast);
    }

  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    g_array_append_vals (
        g_array_index (forecasts, OrderlyMcForecast, hop->message->record.key - 1).hops, hop, 1);
  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    g_array_append_vals (
        g_array_index (forecasts, OrderlyMcForecast, runner->message->record.key - 1).runners,
        runner, 1);
  return forecasts;
}

/* An OrderlyMcForecast for every message, in the order sent. It plays quiet bounds with the real
 * steps and rolls them back, so there is no second formula to disagree. A quiet bound changes no
 * link. */
GArray *
orderly_mc_forecast_all (OrderlyGame *game, const OrderlyMcLinks *links)
{
  OrderlyMark now = orderly_game_get_mark (game);
  int last_turn = orderly_clock_get_turn (game) + ORDERLY_MC_HORIZON;
  GArray *forecasts = NULL;

  while (orderly_clock_get_turn (game) < last_turn && is_anything_moving (game, links))
    {
      orderly_mc_close_bound (game, links);
      orderly_mc_begin_bound (game, links);
    }
  forecasts = take_copies (game, links);
  orderly_game_roll_back (game, now);
  return forecasts;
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
