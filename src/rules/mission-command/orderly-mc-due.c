#include "orderly-mc-due.h"

#include "orderly-event.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-reach.h"
#include "orderly-mc-reminders.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static void
tell_of_message (const OrderlyMcSurvey *survey, const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *message = forecast->message;
  const char *to = message->to->thing.name;
  int latest = orderly_clock_get_latest_turn (survey->base.game, message->to->side);
  gboolean is_acted_on = message->stage == ORDERLY_MC_ACTED_ON && message->acts == latest;
  g_autofree char *title = NULL;
  g_autofree char *wording = NULL;

  if (latest == 0 || message->stage >= ORDERLY_MC_LOST || message->to->thing.removed
      || (message->arrived != latest && !is_acted_on))
    return;

  title = orderly_mc_message_get_title (message);
  wording = orderly_mc_message_get_wording (message);
  if (message->arrived != latest)
    orderly_notices_add (survey->base.news, ORDERLY_TONE_NEWS, message->to,
                         _ ("%s now acts on %s: %s"), to, title, wording);
  else if (forecast->outcome.acts == 0)
    orderly_notices_add (survey->base.news, ORDERLY_TONE_NEWS, message->to,
                         _ ("%s has %s from %s: %s"), to, title, message->from->thing.name,
                         wording);
  else
    orderly_notices_add (survey->base.news, ORDERLY_TONE_NEWS, message->to,
                         _ ("%s has %s from %s, in force from turn %d: %s"), to, title,
                         message->from->thing.name, forecast->outcome.acts, wording);
  if (message->from->side != message->to->side)
    orderly_notices_reserve_last (survey->base.news);
}

/* What has reached each side in its latest bound: the one just closed, or the one in progress. */
void
orderly_mc_list_news (const OrderlyMcSurvey *survey)
{
  const OrderlyGame *game = survey->base.game;

  for (guint i = 0; i < survey->forecasts->len; i++)
    tell_of_message (survey, &g_array_index (survey->forecasts, OrderlyMcForecast, i));

  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    {
      const OrderlyElement *element = runner->element;
      g_autofree char *wording = NULL;

      if (!runner->has_arrived || element->thing.removed
          || runner->acts != orderly_clock_get_latest_turn (game, element->unit->side))
        continue;
      wording = orderly_mc_message_get_wording (runner->message);
      orderly_notices_add (survey->base.news, ORDERLY_TONE_NEWS, element->unit,
                           _ ("A runner brings %s Order %d: %s"), element->thing.name,
                           runner->message->record.key, wording);
    }
}

/* Only a message that was forced across the lines brings the two sides into one sentence. */
static gboolean
may_name_both_sides (const OrderlyGame *game, const OrderlyEvent *event)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    for (int i = 0; message->from->side != message->to->side && i < ORDERLY_MOST_ARGUMENTS; i++)
      if (event->arguments[i].type == ORDERLY_ARGUMENT_NUMBER
          && (int)event->arguments[i].number == message->record.key)
        return TRUE;
  return FALSE;
}

/* Most groups are never activated by hand, so this is where most of their business shows. */
static void
list_closing_events (const OrderlyMcSurvey *survey, OrderlyGame *game)
{
  OrderlyMark now = orderly_game_get_mark (game);

  orderly_mc_close_bound (game, survey->links);
  for (guint i = now.n_events; i < orderly_game_get_mark (game).n_events; i++)
    {
      const OrderlyEvent *event = orderly_game_get_event (game, i);
      g_autofree char *text = orderly_event_describe (game, event);

      orderly_notices_add (survey->base.due, ORDERLY_TONE_PLAIN, event->unit, "%s", text);
      if (event->unit == NULL || may_name_both_sides (game, event))
        orderly_notices_reserve_last (survey->base.due);
    }
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (message->arrived > 0)
      g_hash_table_add (survey->delivered, (OrderlyMcMessage *)message);
  orderly_game_roll_back (game, now);
}

static void
list_stalls (const OrderlyMcSurvey *survey)
{
  for (guint i = 0; i < survey->forecasts->len; i++)
    {
      const OrderlyMcForecast *forecast = &g_array_index (survey->forecasts, OrderlyMcForecast, i);
      const OrderlyMcMessage *message = forecast->message;
      g_autofree char *title = NULL;
      g_autofree char *why = NULL;

      if (forecast->stall.cause == ORDERLY_MC_NOT_STALLED
          || message->from->side != orderly_game_get_scenario (survey->base.game)->side)
        continue;
      title = orderly_mc_message_get_title (message);
      why = orderly_mc_explain_stall (&forecast->stall);
      orderly_notices_add (survey->base.due, ORDERLY_TONE_WARNING,
                           message->from->side == message->to->side ? message->to : message->from,
                           _ ("%s is stalled. %s"), title, why);
      if (message->from->side != message->to->side)
        orderly_notices_reserve_last (survey->base.due);
    }
}

/* §14, §89, §92. */
static void
remind_of_command (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int n_separated = 0;

  if (!orderly_mc_chain_is_commanded (survey->chain, unit))
    {
      g_autofree char *why = orderly_mc_describe_lack_of_command (unit);

      orderly_notices_add (survey->base.due, ORDERLY_TONE_DANGER, unit,
                           _ ("%s. It keeps its orders and takes a morale penalty (§92)"), why);
      return;
    }

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_chain_get_standing (survey->chain, element) == ORDERLY_MC_SEPARATED
        && !orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_INDEPENDENT))
      {
        orderly_text_append (names, ", ", element->thing.name);
        n_separated++;
      }
  if (n_separated > 0)
    orderly_notices_add (survey->base.due, ORDERLY_TONE_WARNING, unit,
                         ngettext ("%s: %s is separated and takes a morale penalty (§89)",
                                   "%s: %s are separated and take a morale penalty (§89)",
                                   n_separated),
                         unit->thing.name, names->str);
}

/* §19. */
static void
remind_of_casualties (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  int casualties = orderly_mc_unit (unit)->casualties;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_alive (element) && orderly_mc_get_strength (element) > 0
        && orderly_mc_get_strength (element) <= casualties)
      {
        orderly_notices_add (survey->base.due, ORDERLY_TONE_WARNING, unit,
                             ngettext ("%s has %d casualty, enough to take off a base. Mark the "
                                       "one you pick as destroyed (§19)",
                                       "%s has %d casualties, enough to take off a base. Mark the "
                                       "one you pick as destroyed (§19)",
                                       casualties),
                             unit->thing.name, casualties);
        return;
      }
}

/* §24.2a. The program cannot see who is visible, so this only prompts. */
static void
remind_of_enemy (const OrderlyMcSurvey *survey, const OrderlyUnit *unit, const GPtrArray *enemies)
{
  const OrderlyGame *game = survey->base.game;
  OrderlyMcContact contact = orderly_mc_find_contact (game, unit, enemies);
  g_autofree char *how_far = NULL;

  if (contact.enemy == NULL)
    return;

  how_far = orderly_game_describe_distance (game, contact.distance);
  orderly_notices_add (survey->base.due, ORDERLY_TONE_WARNING, unit,
                       _ ("%s is cold, but %s is only %s away. Is it hot? (§24)"), unit->thing.name,
                       contact.enemy->unit->thing.name, how_far);
  orderly_notices_reserve_last (survey->base.due);
}

/* @game is the survey's. The close of the bound is played in it, and rolled back. */
void
orderly_mc_list_due (const OrderlyMcSurvey *survey, OrderlyGame *game)
{
  const OrderlySide *side = orderly_game_get_scenario (game)->side;
  g_autoptr (GPtrArray) enemies = orderly_mc_list_placed_enemies (game, side);

  orderly_mc_remind_of_timetable (survey);
  orderly_mc_remind_of_work (survey);
  list_closing_events (survey, game);
  list_stalls (survey);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      remind_of_casualties (survey, unit);
      if (unit->side != side || orderly_mc_count_living (unit) == 0 || orderly_mc_is_absent (unit))
        continue;

      remind_of_command (survey, unit);
      if (orderly_mc_morale_bars_activation (unit))
        orderly_notices_add (survey->base.due, ORDERLY_TONE_DANGER, unit,
                             _ ("%s is not activated, because its morale is “%s” (§24)"),
                             unit->thing.name, orderly_mc_get_morale_label (unit));
      else if (!orderly_mc_is_hot (unit)
               && orderly_mc_unit (unit)->activation != ORDERLY_MC_FINISHED)
        remind_of_enemy (survey, unit, enemies);
    }
}
