#include "orderly-mc-forecast.h"

#include "orderly-mc-bound.h"

#define USUAL_HOPS 4

static void
clear_forecast (OrderlyMcForecast *forecast)
{
  g_array_unref (forecast->hops);
  g_array_unref (forecast->runners);
}

static gboolean
is_anyone_awaited (const OrderlyGame *game, const OrderlySide *side)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (unit->side == side && orderly_mc_is_absent (unit))
      return TRUE;
  return FALSE;
}

/* A reinforcement may free a stalled message. */
static gboolean
is_anything_moving (const OrderlyGame *game, const OrderlyMcLinks *links)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (orderly_mc_message_is_open (message)
        && (orderly_mc_find_stall (links, message).cause == ORDERLY_MC_NOT_STALLED
            || is_anyone_awaited (game, message->from->side)))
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

/* @turn is the one that the forecast started from. Today's stand-ins say nothing of older messages.
 */
static GArray *
take_copies (const OrderlyGame *game, const OrderlyMcLinks *links, int turn)
{
  GArray *forecasts =
      g_array_sized_new (FALSE, FALSE, sizeof (OrderlyMcForecast),
                         orderly_game_get_last_key (game, &orderly_mc_message_table));

  g_array_set_clear_func (forecasts, (GDestroyNotify)clear_forecast);
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    {
      OrderlyMcForecast forecast = {
        message,
        *message,
        orderly_mc_find_stall (links, message),
        NULL,
        NULL,
        g_array_sized_new (FALSE, FALSE, sizeof (OrderlyMcHop), USUAL_HOPS),
        g_array_new (FALSE, FALSE, sizeof (OrderlyMcRunner)),
      };

      if (message->arrived == 0 || message->arrived >= turn)
        find_stand_in (orderly_mc_links_get_chain (links), &forecast);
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
 * steps and rolls them back, so there is no second formula to disagree. Only the timetable changes
 * a link in a quiet bound. */
GArray *
orderly_mc_forecast_all (OrderlyGame *game, const OrderlyMcLinks *links)
{
  OrderlyMark now = orderly_game_get_mark (game);
  int turn = orderly_clock_get_turn (game);
  g_autoptr (OrderlyMcLinks) latest = NULL;
  GArray *forecasts = NULL;

  orderly_game_set_silent (game, TRUE);
  while (orderly_clock_get_turn (game) < turn + ORDERLY_MC_HORIZON
         && is_anything_moving (game, links))
    {
      OrderlyMcLinks *fresh = NULL;

      orderly_mc_close_bound (game, links);
      fresh = orderly_mc_begin_bound (game, links);
      if (fresh == NULL)
        continue;
      g_clear_pointer (&latest, orderly_mc_links_free);
      links = latest = fresh;
    }
  orderly_game_set_silent (game, FALSE);
  forecasts = take_copies (game, links, turn);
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

/* The first turn in which guns could answer a request that arrives. Shooting is a first action
 * (§32), so after a hop it is the next. */
int
orderly_mc_forecast_get_answer_turn (const OrderlyMcForecast *request)
{
  return request->outcome.arrived + (request->hops->len > 0);
}
