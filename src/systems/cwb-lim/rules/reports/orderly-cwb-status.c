#include "orderly-cwb-status.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-turn.h"
#include "orderly-cwb-words.h"

#include <glib/gi18n.h>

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

static OrderlySymbol
get_symbol (const OrderlyThing *thing)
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
has_pending_order (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  ORDERLY_CWB_FOR_EACH_ORDER (order, reader->game)
    if (order->to == unit && orderly_cwb_order_is_pending (order)
        && orderly_reader_has_mail (reader, order->from, unit,
                                    order->state != ORDERLY_CWB_TRAVELLING))
      return TRUE;
  return FALSE;
}

static void
summarize_unit (const OrderlyReader *reader, const OrderlyUnit *unit, OrderlySummary *summary)
{
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);

  if (own->arrives > orderly_clock_get_turn (reader->game))
    orderly_summary_add_badge (summary, _ ("Off map"), ORDERLY_TONE_PLAIN);
  if (own->attached_to != NULL)
    orderly_summary_add_badge (summary, _ ("Attached"), ORDERLY_TONE_PLAIN);
  else if (own->order != NULL)
    orderly_summary_add_badge (summary, orderly_cwb_order_get_sign (own->order),
                               ORDERLY_TONE_PLAIN);
  else if (own->halt != ORDERLY_CWB_NOT_HALTED)
    orderly_summary_add_badge (summary, orderly_choice_get_label (orderly_cwb_halts, own->halt),
                               ORDERLY_TONE_WARNING);

  if (has_pending_order (reader, unit))
    orderly_summary_add_sign (summary, _ ("Order pending"), "✉", ORDERLY_TONE_NEWS);
  if (orderly_cwb_scenario (reader->game)->drawn == unit)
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
orderly_cwb_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                       OrderlySummary *summary)
{
  if (!orderly_thing_is_in_forces (thing))
    return;

  summary->symbol = get_symbol (thing);
  if (orderly_thing_as_unit (thing) != NULL)
    summarize_unit (reader, orderly_thing_as_unit (thing), summary);
  else
    summarize_element (orderly_cwb_element (orderly_thing_as_element (thing)), summary);
}

void
orderly_cwb_write_thing (const OrderlyReader *reader, const OrderlyThing *thing,
                         OrderlyWriter *writer)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);

  if (unit == NULL)
    return;

  orderly_writer_flag (writer, "on-map", orderly_cwb_is_on_map (reader->game, unit));
  orderly_writer_choice (writer, "artillery", orderly_cwb_artilleries,
                         orderly_cwb_get_artillery (unit));
  orderly_reader_write_id (reader, writer, "attached", (const OrderlyThing *)own->attached_to);
  orderly_writer_text (writer, "order", own->order != NULL ? own->order->text : NULL);
  orderly_writer_positive (
      writer, "follows",
      orderly_reader_get_ref (reader, (const OrderlyRecord *)orderly_cwb_get_order (unit)));
}

/* Its sender knows what was written, and its addressee how it has fared. */
void
orderly_cwb_write_message (const OrderlyReader *reader, const OrderlyEnvelope *envelope,
                           OrderlyWriter *writer)
{
  const OrderlyCwbOrder *order = (const OrderlyCwbOrder *)envelope->record;
  gboolean knows_fate = envelope->is_followed || envelope->is_received;

  orderly_writer_text (writer, "kind", "order");
  orderly_writer_text (writer, "text",
                       envelope->is_sent || order->state != ORDERLY_CWB_DT ? order->text : NULL);
  orderly_writer_flag (writer, "simple", order->type == ORDERLY_CWB_SIMPLE);
  orderly_writer_flag (writer, "initiative", orderly_cwb_order_is_initiative (order));
  orderly_writer_number (writer, "acceptance", order->acceptance);
  orderly_writer_number (writer, "cost", order->cost);
  orderly_writer_positive (writer, "written", order->written);
  orderly_writer_number_if (writer, "arrives", knows_fate, order->arrives);
  orderly_writer_text (writer, "state", knows_fate ? orderly_cwb_states[order->state].id : NULL);
  orderly_writer_choice (writer, "committed", orderly_cwb_levels,
                         knows_fate && orderly_cwb_order_is_in_force (order)
                             ? (int)order->level
                             : ORDERLY_CWB_UNCOMMITTED);
}

/* Everyone sees the chit that is drawn and who acts on it, unless that is hidden from them. */
static const char *
get_known_id (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  return unit != NULL
                 && (!orderly_unit_is_concealed (unit)
                     || orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &unit->thing))
             ? unit->thing.id
             : NULL;
}

void
orderly_cwb_write_game (const OrderlyReader *reader, OrderlyWriter *writer)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (reader->game);

  orderly_writer_open_list (writer, "cup");
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (orderly_cwb_unit (unit)->is_in_cup && orderly_reader_has_unit (reader, unit))
      orderly_writer_text (writer, NULL, unit->thing.id);
  orderly_writer_close_list (writer);
  orderly_writer_text (writer, "drawn", get_known_id (reader, scenario->drawn));
  orderly_writer_text (writer, "active", get_known_id (reader, scenario->active));
}

static char *
describe_acting (const OrderlyCwbScenario *scenario)
{
  if (scenario->drawn != NULL)
    return g_strdup (_ ("One of its brigades may act"));
  if (scenario->active == NULL)
    return scenario->pulled != NULL ? g_strdup (_ ("Nobody acts")) : NULL;
  return orderly_unit_is_concealed (scenario->active)
             ? g_strdup (_ ("A hidden unit acts"))
             : g_strdup_printf (_ ("%s acts"), scenario->active->thing.name);
}

/* It has no rolls, since those for acceptance and delay stay with their side. */
void
orderly_cwb_fill_table_screen (const OrderlyReader *everyone, OrderlyTableScreen *screen)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (everyone->game);

  if (scenario->phase == ORDERLY_CWB_COMMAND)
    {
      screen->acting = g_strdup (_ ("Both sides write orders and roll for them"));
      return;
    }
  if (scenario->phase == ORDERLY_CWB_ADMINISTRATION)
    {
      screen->acting = g_strdup (_ ("Simple orders, leaders and wagons move"));
      screen->remaining = g_strdup (orderly_cwb_is_recovery_turn (everyone->game)
                                        ? _ ("Then stragglers, ammunition and rally")
                                        : _ ("Then ammunition and rally"));
      return;
    }

  if (scenario->pulled != NULL)
    screen->draw = orderly_unit_is_concealed (scenario->pulled)
                       ? g_strdup (_ ("A hidden unit's chit"))
                       : g_strdup_printf (_ ("%s: %s"), scenario->pulled->side->thing.name,
                                          scenario->pulled->thing.name);
  screen->acting = describe_acting (scenario);
  screen->remaining =
      g_strdup (orderly_cwb_cup_is_empty (everyone->game) ? _ ("The cup is empty")
                                                          : _ ("The cup is not yet empty"));
  if (scenario->drawn != NULL)
    g_clear_pointer (&screen->remaining, g_free);
}
