#include "orderly-mc-news.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-completions.h"
#include "orderly-mc-situation-report.h"
#include "orderly-mc-survey.h"
#include "orderly-mc-timetable.h"
#include "orderly-mc-traffic.h"
#include "orderly-mc-work.h"

#include <glib/gi18n.h>

static char *
word_forewarning (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
                  guint n_names)
{
  const OrderlyMcMessage *order = (const OrderlyMcMessage *)item->record;
  g_autofree char *title = orderly_mc_name_message (reader, order);
  g_autofree char *wording = orderly_mc_message_get_wording (order);

  return g_strdup_printf (
      ngettext ("Before %s moves, give it %s from %s, which it acts on in this bound: %s",
                "Before %s move, give them %s from %s, which they act on in this bound: %s",
                n_names),
      names, title, orderly_unit_get_label (order->from), wording);
}

static char *
word_arrival (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
              guint n_names)
{
  const OrderlyMcMessage *message = (const OrderlyMcMessage *)item->record;
  const OrderlyMcForecast *forecast = orderly_mc_survey_get_forecast (reader->survey, message);
  const char *from = orderly_unit_get_label (message->from);
  g_autofree char *title = orderly_mc_name_message (reader, message);
  g_autofree char *wording = orderly_mc_describe_contents (reader->game, message);
  g_autofree char *usurper =
      forecast->usurper != NULL ? orderly_mc_name_message (reader, forecast->usurper) : NULL;
  int acts = orderly_mc_forecast_get_told_turn (forecast);

  if (usurper != NULL)
    return g_strdup_printf (_ ("%s does not act on %s, which %s replaces at once: %s"), names,
                            title, usurper, wording);
  if (message->stage == ORDERLY_MC_SUPERSEDED)
    return g_strdup_printf (ngettext ("%s had %s from %s, which a later order has replaced: %s",
                                      "%s had %s from %s, which a later order has replaced: %s",
                                      n_names),
                            names, title, from, wording);
  if (acts == 0)
    return g_strdup_printf (ngettext ("%s has %s from %s: %s", "%s have %s from %s: %s", n_names),
                            names, title, from, wording);
  return g_strdup_printf (ngettext ("%s has %s from %s, in force from turn %d: %s",
                                    "%s have %s from %s, in force from turn %d: %s", n_names),
                          names, title, from, acts, wording);
}

static char *
word_coming_into_force (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
                        guint n_names)
{
  const OrderlyMcMessage *order = (const OrderlyMcMessage *)item->record;
  g_autofree char *title = orderly_mc_name_message (reader, order);
  g_autofree char *wording = orderly_mc_message_get_wording (order);

  return g_strdup_printf (ngettext ("%s now acts on %s: %s", "%s now act on %s: %s", n_names),
                          names, title, wording);
}

static char *
word_call_for_fire (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
                    guint n_names)
{
  const OrderlyMcMessage *request = (const OrderlyMcMessage *)item->record;
  g_autofree char *title = orderly_mc_name_message (reader, request);
  g_autofree char *wording = orderly_mc_message_get_wording (request);

  return g_strdup_printf (orderly_mc_has_prepared_gun (request->to)
                              ? _ ("%s may now fire on %s from %s: %s")
                              : _ ("Once it is prepared, %s may fire on %s from %s: %s"),
                          names, title, orderly_unit_get_label (request->from), wording);
}

static char *
word_runner (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
             guint n_names)
{
  const OrderlyMcRunner *runner = (const OrderlyMcRunner *)item->record;
  g_autofree char *title = orderly_mc_name_message (reader, runner->message);
  g_autofree char *wording = orderly_mc_message_get_wording (runner->message);

  return g_strdup_printf (_ ("A runner brings %s %s: %s"), runner->element->thing.name, title,
                          wording);
}

/* A message that was forced across the lines names a unit of each side, so only the umpire may read
 * of it. */
static void
add_about_message (GArray *news, OrderlyNewsItem item, const char *what,
                   const OrderlyMcMessage *message)
{
  const OrderlyMcMessage *original = orderly_mc_message_get_original (message);

  item.is_umpires |= message->from->side != item.unit->side;
  orderly_news_add (news, &item, "%s %d %s %d %d %d %s", what, message->kind,
                    message->from->thing.id, message->sent, original->stance, original->intensity,
                    original->text != NULL ? original->text : "");
}

/* A group that is not activated by hand gets its order only as the bound closes, which is after its
 * player has moved. So the umpire hears of that arrival beforehand, and need tell it only once. */
static void
add_arrival (GArray *news, const OrderlyGame *game, const OrderlyMcForecast *forecast,
             OrderlyNewsItem item)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);
  const OrderlyMcMessage *message = forecast->message;

  if (message->arrived > 0)
    {
      item.turn = message->arrived;
      item.word = word_arrival;
      item.is_arrival = TRUE;
    }
  else if (message->to->side == now->side && forecast->outcome.acts == now->turn)
    {
      item.turn = now->turn;
      item.word = word_forewarning;
      item.is_umpires = TRUE;
    }
  else
    return; /* cppcheck-suppress memleak ; word is a function */
  add_about_message (news, item, "arrival", message);
}

static void
list_message (GArray *news, const OrderlyGame *game, const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *message = forecast->message;
  OrderlyNewsItem item = {
    message->to,
    .record = &message->record,
    .kin = forecast->usurper == NULL ? (const OrderlyRecord *)message->original : NULL,
    .variant =
        message->stage == ORDERLY_MC_SUPERSEDED ? -1 : orderly_mc_forecast_get_told_turn (forecast),
  };

  if (message->sent == 0 || message->stage == ORDERLY_MC_LOST
      || message->stage == ORDERLY_MC_CANCELLED || orderly_mc_message_is_declined (message))
    return;

  add_arrival (news, game, forecast, item);
  if (message->stage == ORDERLY_MC_ACTED_ON && message->acts > message->arrived)
    {
      item.turn = message->acts;
      item.word = forecast->usurper != NULL ? word_arrival : word_coming_into_force;
      add_about_message (news, item, "in-force", message);
    }
  else if (message->kind == ORDERLY_MC_REQUEST && message->arrived > 0
           && orderly_mc_has_gun (message->to))
    {
      item.turn = orderly_mc_forecast_get_answer_turn (forecast);
      item.word = word_call_for_fire;
      if (item.turn <= orderly_clock_get_latest_turn (game, message->to->side))
        add_about_message (news, item, "fire", message);
    }
}

static void
list_runners (GArray *news, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    if (runner->has_arrived && !runner->element->thing.removed
        && runner->message->to->side == runner->element->side)
      {
        g_autofree char *what = g_strconcat ("runner ", runner->element->thing.id, NULL);

        add_about_message (
            news,
            (OrderlyNewsItem){ runner->element->unit, runner->acts, word_runner, &runner->record },
            what, runner->message);
      }
}

static char *
word_completion (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
                 guint n_names)
{
  const OrderlyMcCompletion *completion = (const OrderlyMcCompletion *)item->record;
  const OrderlyMcWork work = { .completed = completion->task, .subject = completion->subject };

  return orderly_mc_describe_completion (reader->game, completion->element, &work);
}

static char *
word_target (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
             guint n_names)
{
  g_autofree char *target = orderly_mc_target_get_name ((const OrderlyMcTarget *)item->record,
                                                        reader->role == ORDERLY_READER_UMPIRE);

  return g_strdup_printf (_ ("%s has %s registered, and needs no deviation dice there (§55)"),
                          names, target);
}

static void
list_work (GArray *news, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyMcCompletion, done, game, &orderly_mc_completion_table)
    if (!done->element->thing.removed && orderly_mc_action_is_task (done->task))
      orderly_news_add (
          news,
          &(OrderlyNewsItem){ done->element->unit, done->turn, word_completion, &done->record },
          "%s %s", orderly_mc_actions[done->task].id, done->element->thing.id);

  ORDERLY_FOR_EACH (OrderlyMcTarget, target, game, &orderly_mc_target_table)
    if (target->battery != NULL)
      orderly_news_add (
          news, &(OrderlyNewsItem){ target->battery, target->turn, word_target, &target->record },
          "target %s", target->name != NULL ? target->name : "");
}

static char *
word_timed_order (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
                  guint n_names)
{
  return g_strdup_printf (_ ("%s now acts on “%s” (§81)"), names,
                          ((const OrderlyThing *)item->record)->name);
}

static char *
word_reinforcement (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
                    guint n_names)
{
  if (orderly_mc_is_airborne (item->unit))
    return g_strdup_printf (_ ("%s drops now. Mark any element that lands apart as separated; any "
                               "paratroop HQ can attach it (§49)"),
                            names);
  return g_strdup_printf (_ ("%s arrives now"), names);
}

static void
list_timetable (GArray *news, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    if (timed->unit != NULL && timed->happened > 0 && !timed->thing.removed)
      orderly_news_add (news,
                        &(OrderlyNewsItem){ timed->unit, timed->happened, word_timed_order,
                                            &timed->thing.record },
                        "timed %s", timed->thing.name);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_mc_unit (unit)->has_arrived && !orderly_mc_is_absent (unit))
      orderly_news_add (
          news, &(OrderlyNewsItem){ unit, orderly_mc_unit (unit)->arrives, word_reinforcement },
          "reinforcement");
}

void
orderly_mc_list_news (const OrderlySurvey *survey, GArray *news)
{
  const GArray *forecasts = orderly_mc_survey (survey)->forecasts;

  for (guint i = 0; i < forecasts->len; i++)
    list_message (news, survey->game, &g_array_index (forecasts, OrderlyMcForecast, i));
  list_runners (news, survey->game);
  list_work (news, survey->game);
  list_timetable (news, survey->game);
}
