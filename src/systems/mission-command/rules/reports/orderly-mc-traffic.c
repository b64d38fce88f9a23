#include "orderly-mc-traffic.h"

#include "orderly-mc-explain.h"
#include "orderly-mc-onward.h"

#include <glib/gi18n.h>

static const OrderlyMcForecast *
get_forecast (const OrderlySurvey *survey, guint index)
{
  return &g_array_index (orderly_mc_survey (survey)->forecasts, OrderlyMcForecast, index);
}

/* A message that was forced across the lines names a unit of each side, so only the umpire may read
 * of it. */
static void
add_notice (const OrderlyMcSurvey *survey, GArray *notices, OrderlyKnownTo known_to,
            OrderlyTone tone, const OrderlyUnit *unit, guint index, OrderlyWording word)
{
  const OrderlyMcMessage *message = get_forecast (&survey->base, index)->message;

  orderly_notices_add_unworded (
      notices, message->from->side == message->to->side ? known_to : ORDERLY_KNOWN_TO_UMPIRE, tone,
      &unit->thing, word, &survey->base, index);
}

/* Whom it concerns while it is under way. */
static const OrderlyUnit *
get_concerned (const OrderlyMcMessage *message)
{
  return message->from->side == message->to->side ? message->to : message->from;
}

static char *
word_traffic (const OrderlyReader *reader, guint index)
{
  const OrderlyMcForecast *forecast = get_forecast (reader->survey, index);
  const OrderlyMcMessage *message = forecast->message;
  g_autofree char *title = orderly_mc_name_message (reader, message);
  g_autofree char *wording = orderly_mc_message_get_wording (message);
  g_autofree char *own =
      forecast->outcome.stage == ORDERLY_MC_SUPERSEDED && reader->role != ORDERLY_READER_UMPIRE
          ? g_strdup (_ ("superseded"))
          : orderly_mc_explain_briefly (forecast);
  g_autofree char *onward = orderly_mc_explain_onward_briefly (forecast);
  g_autofree char *outlook = g_strjoin (" · ", own, onward, NULL);

  /* Translators: a message's title, sender, addressee and text, then when it will arrive. */
  return g_strdup_printf (_ ("%s, %s → %s: %s · %s"), title, orderly_unit_get_label (message->from),
                          orderly_unit_get_label (message->to), wording, outlook);
}

/* A copy that gives way to its group's own order has done as it should. */
static OrderlyTone
choose_tone (const OrderlyMcForecast *forecast)
{
  for (guint i = 1; i <= forecast->n_copies; i++)
    if (forecast[i].stall.cause != ORDERLY_MC_NOT_STALLED
        && orderly_mc_message_matters (forecast[i].message))
      return ORDERLY_TONE_WARNING;
  return orderly_mc_forecast_get_problem (forecast) != NULL ? ORDERLY_TONE_WARNING
                                                            : ORDERLY_TONE_PLAIN;
}

void
orderly_mc_list_traffic (const OrderlyMcSurvey *survey)
{
  for (guint i = 0; i < survey->forecasts->len; i++)
    {
      const OrderlyMcForecast *forecast = get_forecast (&survey->base, i);
      const OrderlyMcMessage *message = forecast->message;

      if (orderly_mc_message_is_open (message))
        g_hash_table_add (survey->addressees, (OrderlyUnit *)message->to);
      if (!orderly_mc_message_is_copy (message) && orderly_mc_forecast_is_open (forecast))
        add_notice (survey, survey->base.traffic, ORDERLY_KNOWN_TO_SIDE, choose_tone (forecast),
                    get_concerned (message), i, word_traffic);
    }
}

static char *
word_stall (const OrderlyReader *reader, guint index)
{
  const OrderlyMcForecast *forecast = get_forecast (reader->survey, index);
  g_autofree char *title = orderly_mc_name_message (reader, forecast->message);
  g_autofree char *why = orderly_mc_explain_stall (&forecast->stall);

  if (orderly_mc_message_is_copy (forecast->message) || reader->role != ORDERLY_READER_UMPIRE)
    return g_strdup_printf (_ ("%s is stalled on the way to %s. %s"), title,
                            orderly_unit_get_label (forecast->message->to), why);
  return g_strdup_printf (_ ("%s is stalled. %s"), title, why);
}

/* One line serves for an order and those of its copies that the same unit holds up. */
void
orderly_mc_list_stalls (const OrderlyMcSurvey *survey)
{
  const OrderlyMcForecast *told = NULL;

  for (guint i = 0; i < survey->forecasts->len; i++)
    {
      const OrderlyMcForecast *forecast = get_forecast (&survey->base, i);
      const OrderlyMcMessage *message = forecast->message;

      if (forecast->stall.cause == ORDERLY_MC_NOT_STALLED || !orderly_mc_message_matters (message)
          || message->from->side != orderly_game_get_scenario (survey->base.game)->side
          || (told != NULL && told->message->number == message->number
              && told->stall.unit == forecast->stall.unit))
        continue;
      add_notice (survey, survey->base.due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_WARNING,
                  get_concerned (message), i, word_stall);
      told = forecast;
    }
}

char *
orderly_mc_name_message (const OrderlyReader *reader, const OrderlyMcMessage *message)
{
  return orderly_reader_name_message (reader,
                                      orderly_choice_get_label (orderly_mc_kinds, message->kind),
                                      message->number, message->sent);
}
