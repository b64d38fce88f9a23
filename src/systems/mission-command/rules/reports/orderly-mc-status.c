#include "orderly-mc-status.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-survey.h"
#include "orderly-mc-terrain.h"
#include "orderly-mc-timetable.h"

static void
write_id (const OrderlySurvey *survey, OrderlyWriter *writer, const char *key,
          const OrderlyThing *thing)
{
  const char *id = orderly_knowledge_get_id (survey, thing);

  /* What the reader may not know is null under a key, and is left out of a list. */
  if (id != NULL || key != NULL)
    writer->text (writer, key, id);
}

static void
write_set (OrderlyWriter *writer, const char *key, const OrderlyChoice *choices, int bits)
{
  writer->open_list (writer, key);
  for (int i = 0; choices[i].id != NULL; i++)
    if (bits & (1 << i))
      writer->text (writer, NULL, choices[i].id);
  writer->close_list (writer);
}

static void
write_unit (const OrderlyMcSurvey *survey, const OrderlyUnit *unit, OrderlyWriter *writer)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  writer->text (writer, "situation", orderly_mc_situations[own->situation].id);
  writer->flag (writer, "commanded", orderly_mc_chain_is_commanded (survey->chain, unit));
  write_id (&survey->base, writer, "commander",
            (const OrderlyThing *)orderly_mc_get_commander (unit));
  write_id (&survey->base, writer, "station",
            (const OrderlyThing *)orderly_mc_chain_get_station (survey->chain, unit));
  writer->text (writer, "order", orderly_mc_get_own_order (unit));
  writer->text (writer, "acting-on", orderly_mc_get_acting_on (unit).text);
  writer->text (writer, "activation", orderly_mc_activations[own->activation].id);
  writer->text (writer, "morale", orderly_mc_get_morale_id (unit));
  writer->number (writer, "casualties", own->casualties);
  writer->text (writer, "terrain", orderly_mc_terrains[own->terrain].id);
  writer->number (writer, "gap", own->gap);
  write_id (&survey->base, writer, "supports", (const OrderlyThing *)own->supports);
  orderly_writer_choice (writer, "structure", orderly_mc_structures, own->structure);
  orderly_writer_choice (writer, "height", orderly_mc_heights, own->height);
  writer->text (writer, "ground", orderly_mc_grounds[own->ground].id);
  write_set (writer, "obstacles", orderly_mc_obstacles, own->obstacles);
  orderly_writer_choice (writer, "high-ground", orderly_mc_high_grounds, own->high_ground);
  writer->flag (writer, "jammed", own->jammed);
  orderly_writer_positive (writer, "arrives", orderly_mc_get_awaited_turn (unit));
  orderly_writer_positive (writer, "fires", orderly_mc_get_ready_turn (survey->base.game, unit));
}

static void
write_task (const OrderlyMcWork *work, OrderlyWriter *writer)
{
  if (work->steps_needed == 0)
    {
      writer->text (writer, "task", NULL);
      return;
    }
  writer->open_object (writer, "task");
  writer->text (writer, "action", orderly_mc_actions[work->task].id);
  writer->text (writer, "subject", work->subject);
  writer->number (writer, "done", work->steps_done);
  writer->number (writer, "needed", work->steps_needed);
  writer->text (writer, "in", work->is_in_bounds ? "bounds" : "actions");
  writer->close_object (writer);
}

static void
write_zone (const OrderlyMcWork *work, OrderlyWriter *writer)
{
  if (work->zone_range <= 0)
    {
      writer->text (writer, "zone", NULL);
      return;
    }
  writer->open_object (writer, "zone");
  writer->text (writer, "text", work->zone);
  writer->number (writer, "range", work->zone_range);
  writer->number (writer, "arc", work->zone_arc);
  writer->close_object (writer);
}

static void
write_work (const OrderlyElement *element, OrderlyWriter *writer)
{
  const OrderlyMcWork *work = orderly_mc_work (element);
  OrderlyMcGrades grades = orderly_mc_get_grades (element);

  write_task (work, writer);
  orderly_writer_choice (writer, "completed", orderly_mc_actions, work->completed);
  writer->flag (writer, "retreating", work->task == ORDERLY_MC_SELF_PRESERVATION);
  orderly_writer_choice (writer, "concealment", orderly_mc_concealments, work->concealment);
  writer->flag (writer, "prepared",
                work->prepared && orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_BATTERY));
  orderly_writer_choice (writer, "bombardment", orderly_mc_bombardments, work->bombardment);
  writer->flag (writer, "unloaded", work->unloaded);
  write_zone (work, writer);
  writer->flag (writer, "indoors", work->is_indoors);
  writer->flag (writer, "hull-down", orderly_mc_is_hull_down (element));
  writer->text (writer, "going", orderly_mc_goings[grades.going].id);
  writer->text (writer, "observation", orderly_mc_observations[grades.observation].id);
  writer->text (writer, "cover", orderly_mc_covers[grades.cover].id);
}

static void
write_element (const OrderlyMcSurvey *survey, const OrderlyElement *element, OrderlyWriter *writer)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  writer->text (writer, "standing",
                orderly_mc_standings[orderly_mc_chain_get_standing (survey->chain, element)].id);
  writer->flag (writer, "suppressed", orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED));
  writer->flag (writer, "overwatch", own->overwatch);
  writer->open_list (writer, "actions");
  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    orderly_writer_choice (writer, NULL, orderly_mc_actions, own->actions[slot]);
  writer->close_list (writer);

  writer->text (writer, "type", orderly_mc_types[own->type].id);
  writer->text (writer, "radio", orderly_mc_radios[own->radio].id);
  writer->flag (writer, "phone", own->phone);
  write_set (writer, "traits", orderly_mc_traits, own->traits);
  write_set (writer, "markers", orderly_mc_markers, own->markers);
  writer->number (writer, "strength", orderly_mc_get_strength (element));
  writer->number (writer, "gap", own->gap);
  write_work (element, writer);
  if (own->at.is_set)
    {
      writer->open_list (writer, "at");
      writer->number (writer, NULL, own->at.x);
      writer->number (writer, NULL, own->at.y);
      writer->close_list (writer);
    }
  else
    writer->text (writer, "at", NULL);
}

void
orderly_mc_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                        OrderlyWriter *writer)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (unit != NULL)
    write_unit (orderly_mc_survey (survey), unit, writer);
  else
    write_element (orderly_mc_survey (survey), orderly_thing_as_element (thing), writer);
}

static void
write_forecast (const OrderlySurvey *survey, const OrderlyMcForecast *forecast,
                OrderlyWriter *writer)
{
  writer->open_list (writer, "route");
  write_id (survey, writer, NULL, &forecast->message->from->thing);
  for (guint i = 0; i < forecast->n_hops; i++)
    write_id (survey, writer, NULL, &forecast->hops[i].unit->thing);
  writer->close_list (writer);

  orderly_writer_positive (writer, "arrives", forecast->outcome.arrived);
  orderly_writer_positive (writer, "acts", forecast->outcome.acts);

  writer->open_object (writer, "late");
  for (guint i = 0; i < forecast->n_runners; i++)
    {
      const OrderlyMcRunner *runner = &forecast->runners[i];

      if (orderly_knowledge_may_name (survey, &runner->element->thing))
        orderly_writer_positive (writer, runner->element->thing.id, runner->acts);
    }
  writer->close_object (writer);

  writer->text (writer, "problem", orderly_mc_forecast_get_problem (forecast));
}

static gboolean
is_known (const OrderlySurvey *survey, const OrderlyMcMessage *message)
{
  return orderly_knowledge_has_message (survey, message->from, message->to, message->arrived > 0);
}

static void
write_onward (const OrderlySurvey *survey, const OrderlyMcForecast *order, OrderlyWriter *writer)
{
  writer->open_object (writer, "onward");
  for (guint i = 1; i <= order->n_copies; i++)
    {
      const OrderlyMcMessage *copy = order[i].message;

      if (copy->to->thing.removed || !is_known (survey, copy))
        continue;
      writer->open_object (writer, copy->to->thing.id);
      write_forecast (survey, &order[i], writer);
      writer->close_object (writer);
    }
  writer->close_object (writer);
}

static void
write_message (const OrderlySurvey *survey, const OrderlyMcForecast *forecast,
               OrderlyWriter *writer)
{
  const OrderlyMcMessage *message = forecast->message;

  writer->open_object (writer, NULL);
  writer->number (writer, "id", message->number);
  writer->text (writer, "kind", orderly_mc_kinds[message->kind].id);
  write_id (survey, writer, "from", &message->from->thing);
  write_id (survey, writer, "to", &message->to->thing);
  writer->text (writer, "text", message->text != NULL ? message->text : "");

  write_forecast (survey, forecast, writer);
  write_onward (survey, forecast, writer);
  writer->text (writer, "for",
                message->kind == ORDERLY_MC_ORDER ? orderly_mc_scopes[message->scope].id : NULL);
  writer->number (writer, "sent", message->sent);
  orderly_writer_positive (writer, "turn", message->not_before);
  writer->text (writer, "stage", orderly_mc_stages[message->stage].id);
  orderly_writer_choice (writer, "stance", orderly_mc_stances, message->stance);
  orderly_writer_choice (writer, "intensity", orderly_mc_intensities, message->intensity);
  writer->close_object (writer);
}

static void
write_net (const OrderlySurvey *survey, const OrderlyAsset *net, OrderlyWriter *writer)
{
  writer->open_object (writer, NULL);
  write_id (survey, writer, "id", &net->thing);
  writer->text (writer, "name", net->thing.name);
  write_id (survey, writer, "side", &net->side->thing);
  writer->flag (writer, "jammed", orderly_mc_net_is_jammed (net));
  writer->open_list (writer, "members");
  ORDERLY_FOR_EACH (OrderlyListItem, member, survey->game, &orderly_mc_net_member_table)
    if (member->owner == &net->thing.record)
      write_id (survey, writer, NULL, member->item);
  writer->close_list (writer);
  writer->close_object (writer);
}

static void
write_signals (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  writer->open_list (writer, "signals");
  ORDERLY_FOR_EACH (OrderlyMcSignal, signal, survey->game, &orderly_mc_signal_table)
    {
      g_autoptr (GPtrArray) units = orderly_mc_signal_list_units (survey->game, signal);

      if (!orderly_mc_knows_asset (survey, &signal->base, &orderly_mc_signal_unit_table))
        continue;
      writer->open_object (writer, NULL);
      write_id (survey, writer, "id", &signal->base.thing);
      writer->text (writer, "name", signal->base.thing.name);
      write_id (survey, writer, "side", &signal->base.side->thing);
      writer->text (writer, "kind", orderly_mc_signal_kinds[signal->kind].id);
      writer->text (writer, "meaning", orderly_mc_signal_get_meaning (signal));
      writer->open_list (writer, "for");
      for (guint i = 0; i < units->len; i++)
        write_id (survey, writer, NULL, units->pdata[i]);
      writer->close_list (writer);
      orderly_writer_positive (writer, "made", signal->made);
      writer->close_object (writer);
    }
  writer->close_list (writer);
}

static void
write_targets (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  writer->open_list (writer, "targets");
  ORDERLY_FOR_EACH (OrderlyMcTarget, target, survey->game, &orderly_mc_target_table)
    {
      if (!orderly_knowledge_has_unit (survey, target->observer->unit))
        continue;
      writer->open_object (writer, NULL);
      writer->number (writer, "id", target->record.key);
      writer->text (writer, "name", target->name);
      write_id (survey, writer, "observer", &target->observer->thing);
      write_id (survey, writer, "battery", (const OrderlyThing *)target->battery);
      writer->number (writer, "turn", target->turn);
      writer->close_object (writer);
    }
  writer->close_list (writer);
}

/* A side knows of its own timed orders, and of nothing else that is to come. */
static void
write_timetable (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  gboolean is_umpire = orderly_knowledge_is_complete (survey);

  writer->open_list (writer, "events");
  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, survey->game, &orderly_mc_timed_table)
    {
      if (timed->thing.removed
          || !(is_umpire
               || (timed->unit != NULL && orderly_knowledge_has_unit (survey, timed->unit))))
        continue;
      writer->open_object (writer, NULL);
      write_id (survey, writer, "id", &timed->thing);
      writer->text (writer, "name", timed->thing.name);
      writer->number (writer, "turn", timed->turn);
      writer->text (writer, "weather",
                    timed->weather > 0 && is_umpire ? orderly_mc_weathers[timed->weather - 1].id
                                                    : NULL);
      write_id (survey, writer, "order-for", (const OrderlyThing *)timed->unit);
      orderly_writer_positive (writer, "happened", timed->happened);
      writer->close_object (writer);
    }
  writer->close_list (writer);
}

void
orderly_mc_write_game (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  const GArray *forecasts = orderly_mc_survey (survey)->forecasts;

  writer->open_list (writer, "messages");
  for (guint i = 0; i < forecasts->len; i++)
    {
      const OrderlyMcForecast *forecast = &g_array_index (forecasts, OrderlyMcForecast, i);

      if (!orderly_mc_message_is_copy (forecast->message) && is_known (survey, forecast->message))
        write_message (survey, forecast, writer);
    }
  writer->close_list (writer);

  writer->open_list (writer, "nets");
  ORDERLY_FOR_EACH (OrderlyAsset, net, survey->game, &orderly_mc_net_table)
    if (orderly_mc_knows_asset (survey, net, &orderly_mc_net_member_table))
      write_net (survey, net, writer);
  writer->close_list (writer);

  write_signals (survey, writer);
  write_targets (survey, writer);
  write_timetable (survey, writer);
  writer->text (writer, "weather",
                orderly_mc_weathers[orderly_mc_scenario (survey->game)->weather].id);
}
