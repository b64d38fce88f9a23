#include "orderly-mc-traffic.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-onward.h"
#include "orderly-text.h"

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
  return g_strdup_printf (_ ("%s, %s → %s: %s · %s"), title, message->from->thing.name,
                          message->to->thing.name, wording, outlook);
}

static gboolean
matters (const OrderlyMcForecast *forecast)
{
  return !orderly_mc_message_is_copy (forecast->message)
         || orderly_mc_copy_matters (forecast->message);
}

/* A copy that gives way to its group's own order has done as it should. */
static OrderlyTone
choose_tone (const OrderlyMcForecast *forecast)
{
  for (guint i = 1; i <= forecast->n_copies; i++)
    if (forecast[i].stall.cause != ORDERLY_MC_NOT_STALLED && matters (&forecast[i]))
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
                            forecast->message->to->thing.name, why);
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

      if (forecast->stall.cause == ORDERLY_MC_NOT_STALLED || !matters (forecast)
          || message->from->side != orderly_game_get_scenario (survey->base.game)->side
          || (told != NULL && told->message->number == message->number
              && told->stall.unit == forecast->stall.unit))
        continue;
      add_notice (survey, survey->base.due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_WARNING,
                  get_concerned (message), i, word_stall);
      told = forecast;
    }
}

static char *
word_call_for_fire (const OrderlyReader *reader, guint index)
{
  const OrderlyMcMessage *request = get_forecast (reader->survey, index)->message;
  g_autofree char *title = orderly_mc_name_message (reader, request);
  g_autofree char *wording = orderly_mc_message_get_wording (request);

  return g_strdup_printf (_ ("%s may now fire on %s from %s: %s"), request->to->thing.name, title,
                          request->from->thing.name, wording);
}

/* In the first turn in which guns could answer a request, until they have. */
void
orderly_mc_list_calls_for_fire (const OrderlyMcSurvey *survey)
{
  const OrderlyGame *game = survey->base.game;
  const OrderlyScenario *now = orderly_game_get_scenario (game);

  for (guint i = 0; i < survey->forecasts->len; i++)
    {
      const OrderlyMcForecast *forecast = get_forecast (&survey->base, i);
      const OrderlyMcMessage *request = forecast->message;

      if (request->kind == ORDERLY_MC_REQUEST && request->stage == ORDERLY_MC_ARRIVED
          && request->to->side == now->side
          && orderly_mc_forecast_get_answer_turn (forecast) == now->turn
          && orderly_mc_get_ready_turn (game, request->to) == now->turn)
        add_notice (survey, survey->base.due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_NEWS, request->to,
                    i, word_call_for_fire);
    }
}

static gboolean
is_news (const OrderlyGame *game, const OrderlyMcMessage *message)
{
  int latest = orderly_clock_get_latest_turn (game, message->to->side);

  return latest > 0 && message->stage < ORDERLY_MC_LOST && !message->to->thing.removed
         && (message->arrived == latest
             || (message->stage == ORDERLY_MC_ACTED_ON && message->acts == latest));
}

/* Whether one notice can tell a player of the copies for two sisters. */
static gboolean
fare_alike (const OrderlyMcForecast *a, const OrderlyMcForecast *b)
{
  const OrderlyUnit *first = a->message->to;
  const OrderlyUnit *second = b->message->to;

  return a->message->original != NULL && a->message->original == b->message->original
         && first->parent == second->parent && first->hidden == second->hidden
         && !second->thing.removed && g_strcmp0 (first->player, second->player) == 0
         && a->message->stage == b->message->stage && a->message->arrived == b->message->arrived
         && orderly_mc_forecast_get_told_turn (a) == orderly_mc_forecast_get_told_turn (b)
         && a->usurper == NULL && b->usurper == NULL;
}

/* The forecasts from @index on that fare as it does. They lie among those for its superior's units.
 */
static GPtrArray *
list_alike (const OrderlySurvey *survey, guint index)
{
  const OrderlyMcForecast *first = get_forecast (survey, index);
  GPtrArray *alike = g_ptr_array_new ();

  g_ptr_array_add (alike, (OrderlyMcForecast *)first);
  for (const OrderlyMcForecast *each = first;
       first->message->original != NULL && each->message->next_copy != NULL;)
    if (fare_alike (first, ++each))
      g_ptr_array_add (alike, (OrderlyMcForecast *)each);
    else if (each->message->to->depth < first->message->to->depth)
      break;
  return alike;
}

static char *
name_addressees (const OrderlySurvey *survey, guint index, guint *n_groups)
{
  g_autoptr (GPtrArray) names = list_alike (survey, index);
  g_autofree char *list = NULL;

  for (guint i = 0; i < names->len; i++)
    names->pdata[i] = (char *)((const OrderlyMcForecast *)names->pdata[i])->message->to->thing.name;
  list = orderly_text_join_names (names);
  *n_groups = names->len;
  return orderly_unit_qualify (get_forecast (survey, index)->message->to, list);
}

static char *
word_forewarning (const OrderlyReader *reader, guint index)
{
  const OrderlyMcMessage *order = get_forecast (reader->survey, index)->message;
  guint n_groups = 0;
  g_autofree char *to = name_addressees (reader->survey, index, &n_groups);
  g_autofree char *title = orderly_mc_name_message (reader, order);
  g_autofree char *wording = orderly_mc_message_get_wording (order);

  return g_strdup_printf (
      ngettext ("Before %s moves, give it %s from %s, which it acts on in this bound: %s",
                "Before %s move, give them %s from %s, which they act on in this bound: %s",
                n_groups),
      to, title, order->from->thing.name, wording);
}

/* A group that is not activated by hand gets its order only as the bound closes, which is after its
 * player has moved. */
static gboolean
is_wanted_before_arrival (const OrderlyGame *game, const OrderlyMcForecast *forecast)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);

  return forecast->message->arrived == 0 && forecast->message->to->side == now->side
         && forecast->outcome.acts == now->turn;
}

static char *
word_news (const OrderlyReader *reader, guint index)
{
  const OrderlyMcForecast *forecast = get_forecast (reader->survey, index);
  const OrderlyMcMessage *message = forecast->message;
  const char *from = message->from->thing.name;
  guint n_groups = 0;
  g_autofree char *to = name_addressees (reader->survey, index, &n_groups);
  g_autofree char *title = orderly_mc_name_message (reader, message);
  g_autofree char *wording = orderly_mc_message_get_wording (message);
  g_autofree char *usurper =
      forecast->usurper != NULL ? orderly_mc_name_message (reader, forecast->usurper) : NULL;
  int acts = orderly_mc_forecast_get_told_turn (forecast);

  if (usurper != NULL)
    return g_strdup_printf (_ ("%s does not act on %s, which %s replaces at once: %s"), to, title,
                            usurper, wording);
  if (message->arrived != orderly_clock_get_latest_turn (reader->game, message->to->side))
    return g_strdup_printf (ngettext ("%s now acts on %s: %s", "%s now act on %s: %s", n_groups),
                            to, title, wording);
  if (acts == 0)
    return g_strdup_printf (ngettext ("%s has %s from %s: %s", "%s have %s from %s: %s", n_groups),
                            to, title, from, wording);
  return g_strdup_printf (ngettext ("%s has %s from %s, in force from turn %d: %s",
                                    "%s have %s from %s, in force from turn %d: %s", n_groups),
                          to, title, from, acts, wording);
}

static char *
word_runner (const OrderlyReader *reader, guint key)
{
  const OrderlyMcRunner *runner = (const OrderlyMcRunner *)orderly_game_get_record (
      reader->game, &orderly_mc_runner_table, (int)key);
  g_autofree char *title = orderly_mc_name_message (reader, runner->message);
  g_autofree char *wording = orderly_mc_message_get_wording (runner->message);

  return g_strdup_printf (_ ("A runner brings %s %s: %s"), runner->element->thing.name, title,
                          wording);
}

/* What has reached each side in its latest bound: the one just closed, or the one in progress. */
void
orderly_mc_list_news (const OrderlyMcSurvey *survey)
{
  const OrderlyGame *game = survey->base.game;
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < survey->forecasts->len; i++)
    {
      const OrderlyMcForecast *forecast = get_forecast (&survey->base, i);
      gboolean has_come = is_news (game, forecast->message);
      g_autoptr (GPtrArray) alike = NULL;

      if (!(has_come || is_wanted_before_arrival (game, forecast))
          || g_hash_table_contains (told, forecast))
        continue;
      add_notice (survey, survey->base.news,
                  has_come ? ORDERLY_KNOWN_TO_PLAYER : ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_NEWS,
                  forecast->message->to, i, has_come ? word_news : word_forewarning);

      alike = list_alike (&survey->base, i);
      for (guint j = 1; j < alike->len; j++)
        g_hash_table_add (told, alike->pdata[j]);
    }

  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    if (runner->has_arrived && !runner->element->thing.removed
        && runner->message->to->side == runner->element->side
        && runner->acts == orderly_clock_get_latest_turn (game, runner->element->side))
      orderly_notices_add_unworded (survey->base.news, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_NEWS,
                                    &runner->element->unit->thing, word_runner, &survey->base,
                                    (guint)runner->record.key);
}
