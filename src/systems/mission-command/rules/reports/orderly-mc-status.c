#include "orderly-mc-status.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-survey.h"
#include "orderly-mc-terrain.h"

static void
write_unit (const OrderlyReader *reader, const OrderlyUnit *unit, OrderlyWriter *writer)
{
  orderly_writer_flag (writer, "commanded",
                       orderly_mc_chain_is_commanded (orderly_mc_get_chain (reader), unit));
  orderly_reader_write_id (reader, writer, "commander",
                           (const OrderlyThing *)orderly_mc_get_commander (unit));
  orderly_reader_write_id (
      reader, writer, "station",
      (const OrderlyThing *)orderly_mc_chain_get_station (orderly_mc_get_chain (reader), unit));
  orderly_writer_text (writer, "order", orderly_mc_get_own_order (unit));
  orderly_writer_text (writer, "acting-on", orderly_mc_get_acting_on (unit).text);
  orderly_writer_text (writer, "morale", orderly_mc_get_morale_id (unit));
  orderly_writer_positive (writer, "arrives", orderly_mc_get_awaited_turn (unit));
  orderly_writer_positive (writer, "fires", orderly_mc_get_ready_turn (reader->game, unit));
}

static void
write_task (const OrderlyMcWork *work, OrderlyWriter *writer)
{
  if (work->steps_needed == 0)
    {
      orderly_writer_text (writer, "task", NULL);
      return;
    }
  orderly_writer_open_object (writer, "task");
  orderly_writer_text (writer, "action", orderly_mc_actions[work->task].id);
  orderly_writer_text (writer, "subject", work->subject);
  orderly_writer_number (writer, "done", work->steps_done);
  orderly_writer_number (writer, "needed", work->steps_needed);
  orderly_writer_text (writer, "in", work->is_in_bounds ? "bounds" : "actions");
  orderly_writer_close_object (writer);
}

static void
write_zone (const OrderlyMcWork *work, OrderlyWriter *writer)
{
  if (work->zone_range <= 0)
    {
      orderly_writer_text (writer, "zone", NULL);
      return;
    }
  orderly_writer_open_object (writer, "zone");
  orderly_writer_text (writer, "text", work->zone);
  orderly_writer_number (writer, "range", work->zone_range);
  orderly_writer_number (writer, "arc", work->zone_arc);
  orderly_writer_close_object (writer);
}

static void
write_work (const OrderlyElement *element, OrderlyWriter *writer)
{
  const OrderlyMcWork *work = orderly_mc_work (element);
  OrderlyMcGrades grades = orderly_mc_get_grades (element);

  write_task (work, writer);
  orderly_writer_choice (writer, "completed", orderly_mc_actions, work->completed);
  orderly_writer_flag (writer, "retreating", work->task == ORDERLY_MC_SELF_PRESERVATION);
  orderly_writer_choice (writer, "concealment", orderly_mc_concealments, work->concealment);
  orderly_writer_flag (writer, "prepared",
                       work->prepared && orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_BATTERY));
  orderly_writer_choice (writer, "bombardment", orderly_mc_bombardments, work->bombardment);
  orderly_writer_flag (writer, "unloaded", work->unloaded);
  write_zone (work, writer);
  orderly_writer_flag (writer, "indoors", work->is_indoors);
  orderly_writer_flag (writer, "hull-down", orderly_mc_is_hull_down (element));
  orderly_writer_text (writer, "going", orderly_mc_goings[grades.going].id);
  orderly_writer_text (writer, "observation", orderly_mc_observations[grades.observation].id);
  orderly_writer_text (writer, "cover", orderly_mc_covers[grades.cover].id);
}

static void
write_element (const OrderlyReader *reader, const OrderlyElement *element, OrderlyWriter *writer)
{
  const OrderlyMcElement *own = orderly_mc_element (element);
  OrderlyMcStanding standing =
      orderly_mc_chain_get_standing (orderly_mc_get_chain (reader), element);

  orderly_writer_text (writer, "standing", orderly_mc_standings[standing].id);
  orderly_writer_flag (writer, "suppressed",
                       orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED));
  orderly_writer_open_list (writer, "actions");
  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    orderly_writer_choice (writer, NULL, orderly_mc_actions, own->actions[slot]);
  orderly_writer_close_list (writer);

  orderly_writer_number (writer, "strength", orderly_mc_get_strength (element));
  write_work (element, writer);
}

void
orderly_mc_write_thing (const OrderlyReader *reader, const OrderlyThing *thing,
                        OrderlyWriter *writer)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (unit != NULL)
    write_unit (reader, unit, writer);
  else
    write_element (reader, orderly_thing_as_element (thing), writer);
}

static void
write_forecast (const OrderlyReader *reader, const OrderlyMcForecast *forecast,
                OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "route");
  orderly_reader_write_id (reader, writer, NULL, &forecast->message->from->thing);
  for (guint i = 0; i < forecast->n_hops; i++)
    orderly_reader_write_id (reader, writer, NULL, &forecast->hops[i].unit->thing);
  orderly_writer_close_list (writer);

  orderly_writer_positive (writer, "arrives", forecast->outcome.arrived);
  orderly_writer_positive (writer, "acts", forecast->outcome.acts);

  orderly_writer_open_object (writer, "late");
  for (guint i = 0; i < forecast->n_runners; i++)
    {
      const OrderlyMcRunner *runner = &forecast->runners[i];

      if (orderly_reader_knows (reader, ORDERLY_KNOWN_TO_SIDE, &runner->element->thing))
        orderly_writer_positive (writer, runner->element->thing.id, runner->acts);
    }
  orderly_writer_close_object (writer);

  orderly_writer_text (writer, "problem", orderly_mc_forecast_get_problem (forecast));
}

static void
write_onward (const OrderlyReader *reader, const OrderlyMcForecast *order, OrderlyWriter *writer)
{
  orderly_writer_open_object (writer, "onward");
  for (guint i = 1; i <= order->n_copies; i++)
    {
      const OrderlyMcMessage *copy = order[i].message;

      if (copy->to->thing.removed || !orderly_reader_has_unit (reader, copy->to))
        continue;
      orderly_writer_open_object (writer, copy->to->thing.id);
      write_forecast (reader, &order[i], writer);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_object (writer);
}

/* A player knows when a message reached them and what their group has made of it, and nothing of
 * its journey. */
static void
write_arrival (const OrderlyMcForecast *forecast, gboolean is_received, OrderlyWriter *writer)
{
  static const char *const unknown[] = { "route", "late", "problem", "onward" };

  orderly_writer_number_if (writer, "arrives", is_received, forecast->message->arrived);
  orderly_writer_positive (writer, "acts",
                           is_received ? orderly_mc_forecast_get_told_turn (forecast) : 0);
  for (gsize i = 0; i < G_N_ELEMENTS (unknown); i++)
    orderly_writer_text (writer, unknown[i], NULL);
}

void
orderly_mc_write_message (const OrderlyReader *reader, const OrderlyEnvelope *envelope,
                          OrderlyWriter *writer)
{
  const OrderlyMcMessage *own = (const OrderlyMcMessage *)envelope->record;
  const OrderlyMcMessage *message = orderly_mc_message_get_original (own);
  const OrderlyMcForecast *forecast = orderly_mc_survey_get_forecast (reader->survey, own);

  orderly_writer_text (writer, "kind", orderly_mc_kinds[message->kind].id);
  orderly_writer_text (writer, "text", message->text != NULL ? message->text : "");
  if (envelope->is_followed)
    {
      write_forecast (reader, forecast, writer);
      write_onward (reader, forecast, writer);
    }
  else
    write_arrival (forecast, envelope->is_received, writer);
  orderly_writer_text (writer, "for",
                       message->kind == ORDERLY_MC_ORDER ? orderly_mc_scopes[message->scope].id
                                                         : NULL);
  orderly_writer_number (writer, "sent", message->sent);
  orderly_writer_text (writer, "entered-by",
                       reader->role == ORDERLY_READER_UMPIRE ? message->entered_by : NULL);
  orderly_writer_positive (writer, "turn", message->not_before);
  orderly_writer_text (
      writer, "stage",
      envelope->is_followed || envelope->is_received ? orderly_mc_stages[own->stage].id : NULL);
  orderly_writer_choice (writer, "stance", orderly_mc_stances, message->stance);
  orderly_writer_choice (writer, "intensity", orderly_mc_intensities, message->intensity);
}

static void
write_net (const OrderlyReader *reader, const OrderlyAsset *net, OrderlyWriter *writer)
{
  orderly_writer_open_object (writer, NULL);
  orderly_reader_write_id (reader, writer, "id", &net->thing);
  orderly_writer_text (writer, "name", net->thing.name);
  orderly_reader_write_id (reader, writer, "side", &net->side->thing);
  orderly_writer_flag (writer, "jammed", orderly_mc_net_is_jammed (net));
  orderly_writer_open_list (writer, "members");
  ORDERLY_FOR_EACH (OrderlyListItem, member, reader->game, &orderly_mc_net_member_table)
    if (member->owner == &net->thing.record)
      orderly_reader_write_id (reader, writer, NULL, member->item);
  orderly_writer_close_list (writer);
  orderly_writer_close_object (writer);
}

static void
write_signals (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "signals");
  ORDERLY_FOR_EACH (OrderlyMcSignal, signal, reader->game, &orderly_mc_signal_table)
    {
      g_autoptr (GPtrArray) units = orderly_mc_signal_list_units (reader->game, signal);

      if (!orderly_mc_knows_asset (reader, &signal->base, &orderly_mc_signal_unit_table))
        continue;
      orderly_writer_open_object (writer, NULL);
      orderly_reader_write_id (reader, writer, "id", &signal->base.thing);
      orderly_writer_text (writer, "name", signal->base.thing.name);
      orderly_reader_write_id (reader, writer, "side", &signal->base.side->thing);
      orderly_writer_text (writer, "kind", orderly_mc_signal_kinds[signal->kind].id);
      orderly_writer_text (writer, "meaning", orderly_mc_signal_get_meaning (signal));
      orderly_writer_open_list (writer, "for");
      for (guint i = 0; i < units->len; i++)
        orderly_reader_write_id (reader, writer, NULL, units->pdata[i]);
      orderly_writer_close_list (writer);
      orderly_writer_positive (
          writer, "made",
          orderly_reader_knows (reader, ORDERLY_KNOWN_TO_SIDE, &signal->base.thing) ? signal->made
                                                                                    : 0);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

static void
write_targets (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "targets");
  ORDERLY_FOR_EACH (OrderlyMcTarget, target, reader->game, &orderly_mc_target_table)
    {
      if (!orderly_reader_has_unit (reader, target->observer->unit))
        continue;
      orderly_writer_open_object (writer, NULL);
      orderly_writer_number_if (writer, "id", reader->role == ORDERLY_READER_UMPIRE,
                                target->record.key);
      orderly_writer_text (writer, "name", target->name);
      orderly_reader_write_id (reader, writer, "observer", &target->observer->thing);
      orderly_reader_write_id (reader, writer, "battery", (const OrderlyThing *)target->battery);
      orderly_writer_number (writer, "turn", target->turn);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

/* A side knows of its own timed orders, and of nothing else that is to come. */
static void
write_timetable (const OrderlyReader *reader, OrderlyWriter *writer)
{
  gboolean is_umpire = reader->role == ORDERLY_READER_UMPIRE;

  orderly_writer_open_list (writer, "events");
  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, reader->game, &orderly_mc_timed_table)
    {
      if (timed->thing.removed || !(is_umpire || orderly_reader_has_unit (reader, timed->unit)))
        continue;
      orderly_writer_open_object (writer, NULL);
      orderly_writer_text (writer, "id", is_umpire ? timed->thing.id : NULL);
      orderly_writer_text (writer, "name", timed->thing.name);
      orderly_writer_number (writer, "turn", timed->turn);
      orderly_writer_text (
          writer, "weather",
          timed->weather > 0 && is_umpire ? orderly_mc_weathers[timed->weather - 1].id : NULL);
      orderly_reader_write_id (reader, writer, "order-for", (const OrderlyThing *)timed->unit);
      orderly_writer_positive (writer, "happened", timed->happened);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

void
orderly_mc_write_game (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "nets");
  ORDERLY_FOR_EACH (OrderlyAsset, net, reader->game, &orderly_mc_net_table)
    if (orderly_mc_knows_asset (reader, net, &orderly_mc_net_member_table))
      write_net (reader, net, writer);
  orderly_writer_close_list (writer);

  write_signals (reader, writer);
  write_targets (reader, writer);
  write_timetable (reader, writer);
}
