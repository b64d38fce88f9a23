#include "orderly-wbts-status.h"

#include "orderly-knowledge.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-survey.h"

static void
write_subordinates (const OrderlySurvey *survey, const OrderlyElement *leader,
                    OrderlyWriter *writer)
{
  g_autoptr (GPtrArray) counters =
      leader != NULL ? orderly_wbts_list_subordinates (orderly_wbts_get_board (survey), leader)
                     : g_ptr_array_new ();

  writer->open_list (writer, "in-range");
  for (guint i = 0; i < counters->len; i++)
    if (orderly_knowledge_may_name (survey, counters->pdata[i]))
      writer->text (writer, NULL, orderly_knowledge_get_id (survey, counters->pdata[i]));
  writer->close_list (writer);
}

/* Every element has every key, so that a script need not look at its type first. */
static void
write_element (const OrderlySurvey *survey, const OrderlyWbtsElement *element,
               OrderlyWriter *writer)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (&element->base.thing);
  OrderlyWbtsRatings ratings = orderly_wbts_get_ratings (&element->base);

  writer->text (writer, "type", orderly_wbts_types[element->type].id);
  writer->text (writer, "commands",
                orderly_knowledge_get_id (survey, (const OrderlyThing *)element->commands));
  writer->flag (writer, "lonely",
                leader != NULL
                    && orderly_wbts_board_is_lonely (orderly_wbts_get_board (survey), leader));
  orderly_writer_number_if (writer, "stars", leader != NULL, element->stars);
  orderly_writer_number_if (writer, "initiative", leader != NULL, ratings.initiative);
  orderly_writer_number_if (writer, "span", leader != NULL, ratings.span);
  orderly_writer_number_if (writer, "combat", leader != NULL, ratings.combat);
  orderly_writer_number_if (writer, "span-used", leader != NULL, element->span_used);
  orderly_writer_positive (writer, "roll", element->roll);
  orderly_writer_choice (writer, "risk", orderly_wbts_risks, element->risk);
  orderly_writer_choice (writer, "fate", orderly_wbts_fates, element->fate);
  orderly_writer_choice (writer, "aboard", orderly_wbts_transports, element->aboard);
  write_subordinates (survey, leader, writer);
}

void
orderly_wbts_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                          OrderlyWriter *writer)
{
  const OrderlyWbtsCounter *counter = orderly_wbts_counter (thing);
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);

  writer->text (writer, "hex", counter->hex);
  writer->flag (writer, "activated", orderly_wbts_is_activated (thing));
  orderly_writer_choice (writer, "activation", orderly_wbts_activations, counter->activation);
  writer->text (writer, "commanded-by",
                orderly_knowledge_get_id (survey, (const OrderlyThing *)counter->commanded_by));
  writer->flag (writer, "moved", counter->has_moved);
  if (hq != NULL)
    writer->text (
        writer, "leader",
        orderly_knowledge_get_id (survey, (const OrderlyThing *)orderly_wbts_board_get_leader (
                                              orderly_wbts_get_board (survey), hq)));
  else
    write_element (survey, orderly_wbts_element (orderly_thing_as_element (thing)), writer);
}

void
orderly_wbts_write_game (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (survey->game);
  gboolean knows_chit = orderly_knowledge_has (survey, &scenario->base.side->thing);

  writer->text (writer, "phase", orderly_wbts_phases[scenario->phase].id);
  orderly_writer_number_if (writer, "chit", knows_chit && scenario->has_chit, scenario->chit);
  orderly_writer_number_if (writer, "points", knows_chit, scenario->points);
  writer->text (writer, "battle", scenario->battle_hex);
  writer->text (writer, "attacker",
                orderly_knowledge_get_id (survey, (const OrderlyThing *)scenario->attacker));

  writer->open_list (writer, "barriers");
  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, survey->game, &orderly_wbts_barrier_table)
    if (!barrier->thing.removed)
      writer->text (writer, NULL, barrier->between);
  writer->close_list (writer);
}
