#include "orderly-cwb-status.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-words.h"
#include "orderly-knowledge.h"

#include <glib/gi18n.h>

/* One that was ended on the road never reached its addressee. */
static gboolean
has_arrived (const OrderlyCwbOrder *order)
{
  return order->state == ORDERLY_CWB_ENDED ? order->arrives <= order->ended
                                           : order->state != ORDERLY_CWB_TRAVELLING;
}

static gboolean
knows_order (const OrderlySurvey *survey, const OrderlyCwbOrder *order)
{
  return orderly_knowledge_has_message (survey, order->from, order->to, has_arrived (order));
}

/* The order that it follows, unless that is a hidden formation's. */
const OrderlyCwbOrder *
orderly_cwb_get_known_order (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  const OrderlyCwbOrder *order = orderly_cwb_get_order (unit);

  return order != NULL && orderly_knowledge_may_name (survey, &order->to->thing) ? order : NULL;
}

static OrderlyArm
get_arm (const OrderlyUnit *unit)
{
  if (orderly_cwb_get_artillery (unit) != ORDERLY_CWB_NO_ARTILLERY)
    return ORDERLY_ARM_ARTILLERY;
  for (; unit != NULL; unit = unit->parent)
    if (orderly_cwb_unit (unit)->is_cavalry)
      return ORDERLY_ARM_CAVALRY;
  return ORDERLY_ARM_INFANTRY;
}

OrderlySymbol
orderly_cwb_get_symbol (const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);

  if (element == NULL)
    return (OrderlySymbol){ get_arm (unit), unit->echelon };
  if (orderly_cwb_element (element)->role == ORDERLY_CWB_LEADER)
    return (OrderlySymbol){ .is_headquarters = TRUE };
  return (OrderlySymbol){ orderly_cwb_element (element)->role == ORDERLY_CWB_WAGON
                              ? ORDERLY_ARM_TRANSPORT
                              : get_arm (unit) };
}

static void
summarize_element (const OrderlyCwbElement *element, OrderlySummary *summary)
{
  summary->is_destroyed = element->captured;
  if (element->captured)
    orderly_summary_add_badge (summary, _ ("Captured"), ORDERLY_TONE_DANGER);
  else if (element->acted)
    orderly_summary_add_sign (summary,
                              element->role == ORDERLY_CWB_TROOPS ? _ ("Acted") : _ ("Moved"), "✓",
                              ORDERLY_TONE_GOOD);
}

static gboolean
has_pending_order (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  ORDERLY_CWB_FOR_EACH_ORDER (order, survey->game)
    if (order->to == unit && orderly_cwb_order_is_pending (order) && knows_order (survey, order))
      return TRUE;
  return FALSE;
}

static void
summarize_unit (const OrderlySurvey *survey, const OrderlyUnit *unit, OrderlySummary *summary)
{
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);

  if (own->arrives > orderly_clock_get_turn (survey->game))
    orderly_summary_add_badge (summary, _ ("Off map"), ORDERLY_TONE_PLAIN);
  if (own->attached_to != NULL)
    orderly_summary_add_badge (summary, _ ("Attached"), ORDERLY_TONE_PLAIN);
  else if (own->order != NULL)
    orderly_summary_add_badge (summary, orderly_cwb_order_get_sign (own->order),
                               ORDERLY_TONE_PLAIN);
  else if (own->halt != ORDERLY_CWB_NOT_HALTED)
    orderly_summary_add_badge (summary, orderly_choice_get_label (orderly_cwb_halts, own->halt),
                               ORDERLY_TONE_WARNING);

  if (has_pending_order (survey, unit))
    orderly_summary_add_sign (summary, _ ("Order pending"), "✉", ORDERLY_TONE_NEWS);
  if (orderly_cwb_scenario (survey->game)->drawn == unit)
    orderly_summary_add_badge (summary, _ ("Drawn"), ORDERLY_TONE_NEWS);
  else if (own->is_in_cup)
    orderly_summary_add_sign (summary, _ ("In the cup"), "●", ORDERLY_TONE_NEWS);
  else if (own->declined)
    orderly_summary_add_sign (summary, _ ("Declined"), "–", ORDERLY_TONE_PLAIN);
  else if (own->activated || own->moved)
    orderly_summary_add_sign (summary, own->activated ? _ ("Acted") : _ ("Moved"), "✓",
                              ORDERLY_TONE_GOOD);
}

void
orderly_cwb_summarize (const OrderlySurvey *survey, const OrderlyThing *thing,
                       OrderlySummary *summary)
{
  if (!orderly_thing_is_in_forces (thing))
    return;

  summary->symbol = orderly_cwb_get_symbol (thing);
  if (orderly_thing_as_unit (thing) != NULL)
    summarize_unit (survey, orderly_thing_as_unit (thing), summary);
  else
    summarize_element (orderly_cwb_element (orderly_thing_as_element (thing)), summary);
}

static void
write_unit (const OrderlySurvey *survey, const OrderlyUnit *unit, OrderlyWriter *writer)
{
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
  const OrderlyCwbOrder *order = orderly_cwb_get_known_order (survey, unit);

  writer->flag (writer, "activated", own->activated);
  writer->flag (writer, "declined", own->declined);
  writer->flag (writer, "moved", own->moved);
  writer->flag (writer, "on-map", orderly_cwb_is_on_map (survey->game, unit));
  orderly_writer_choice (writer, "artillery", orderly_cwb_artilleries,
                         orderly_cwb_get_artillery (unit));
  orderly_writer_choice (writer, "halt", orderly_cwb_halts, own->halt);
  writer->text (writer, "attached",
                orderly_knowledge_get_id (survey, (const OrderlyThing *)own->attached_to));
  writer->text (writer, "order", own->order != NULL ? own->order->text : NULL);
  orderly_writer_positive (writer, "follows", order != NULL ? order->record.key : 0);
}

void
orderly_cwb_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                         OrderlyWriter *writer)
{
  const OrderlyCwbElement *element = orderly_cwb_element (orderly_thing_as_element (thing));

  if (element == NULL)
    {
      write_unit (survey, orderly_thing_as_unit (thing), writer);
      return;
    }
  writer->text (writer, "role", orderly_cwb_roles[element->role].id);
  writer->flag (writer, "acted", element->acted);
  writer->flag (writer, "captured", element->captured);
}

static void
write_order (const OrderlySurvey *survey, const OrderlyCwbOrder *order, OrderlyWriter *writer)
{
  writer->open_object (writer, NULL);
  writer->number (writer, "id", order->record.key);
  writer->text (writer, "kind", "order");
  writer->text (writer, "from", orderly_knowledge_get_id (survey, &order->from->thing));
  writer->text (writer, "to", order->to->thing.id);
  writer->text (writer, "text", order->text);
  writer->flag (writer, "simple", order->type == ORDERLY_CWB_SIMPLE);
  writer->flag (writer, "initiative", orderly_cwb_order_is_initiative (order));
  writer->number (writer, "acceptance", order->acceptance);
  writer->number (writer, "cost", order->cost);
  orderly_writer_positive (writer, "written", order->written);
  writer->number (writer, "arrives", order->arrives);
  writer->text (writer, "state", orderly_cwb_states[order->state].id);
  orderly_writer_choice (writer, "committed", orderly_cwb_levels,
                         orderly_cwb_order_is_in_force (order) ? (int)order->level
                                                               : ORDERLY_CWB_UNCOMMITTED);
  writer->close_object (writer);
}

static const char *
get_known_id (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  return orderly_knowledge_has_unit (survey, unit) ? unit->thing.id : NULL;
}

void
orderly_cwb_write_game (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (survey->game);

  writer->text (writer, "phase", orderly_cwb_phases[scenario->phase].id);
  writer->open_list (writer, "cup");
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_cwb_unit (unit)->is_in_cup && orderly_knowledge_has_unit (survey, unit))
      writer->text (writer, NULL, unit->thing.id);
  writer->close_list (writer);
  writer->text (writer, "drawn", get_known_id (survey, scenario->drawn));
  writer->text (writer, "active", get_known_id (survey, scenario->active));

  writer->open_list (writer, "messages");
  ORDERLY_CWB_FOR_EACH_ORDER (order, survey->game)
    if (knows_order (survey, order))
      write_order (survey, order, writer);
  writer->close_list (writer);
}
