#include "orderly-mc-record.h"

#include "orderly-mc-events.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-reach.h"
#include "orderly-mc-reaction.h"
#include "orderly-mc-relay.h"
#include "orderly-mc-work.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* The element whose place on the table stands for a unit's or an element's, or NULL. */
static const OrderlyElement *
get_marker_element (const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  return unit != NULL ? orderly_mc_find_station (unit) : orderly_thing_as_element (thing);
}

/* A measured gap is newer than any position. */
static void
take_off_the_map (OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyElement *element = get_marker_element (thing);

  if (element != NULL)
    ORDERLY_SET (game, orderly_mc_element (element), at, (OrderlyPoint){ 0 });
}

void
orderly_mc_follow_edit (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field)
{
  if (g_str_equal (field->name, "gap"))
    take_off_the_map (game, (const OrderlyThing *)record);
  if (g_str_equal (field->name, "order"))
    orderly_mc_follow_opening_order (game, (const OrderlyUnit *)record);
  if (g_str_equal (field->name, "prepared"))
    {
      const OrderlyMcElement *gun = (const OrderlyMcElement *)record;

      ORDERLY_SET (game, gun, had_work.prepared, gun->work.prepared);
    }
}

gboolean
orderly_mc_run_gap (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, "thing");
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  double gap = orderly_call_get (call, "distance")->distance;

  if (unit != NULL)
    ORDERLY_SET (call->game, orderly_mc_unit (unit), gap, gap);
  else
    ORDERLY_SET (call->game, orderly_mc_element (orderly_thing_as_element (thing)), gap, gap);
  take_off_the_map (call->game, thing);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_GAP, orderly_thing_get_unit (thing),
                  ORDERLY_NAME (thing), ORDERLY_DISTANCE (gap));
  return TRUE;
}

/* §68. Setting out the table before play is no move. */
static void
move_element (OrderlyGame *game, const OrderlyElement *element, OrderlyPoint to)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  if (orderly_mc_has_wire (element) && own->at.is_set && orderly_point_distance (&own->at, &to) > 0
      && orderly_mc_has_play_begun (game))
    ORDERLY_SET (game, own, moved_in, orderly_game_get_scenario (game)->bound);
  ORDERLY_SET (game, own, at, to);
}

/* The rest of a placed group keeps its formation round @station. */
static gboolean
move_group (const OrderlyCall *call, const OrderlyElement *station, const OrderlyPoint *to)
{
  OrderlyPoint from = orderly_mc_element (station)->at;

  ORDERLY_FOR_EACH_ELEMENT (element, station->unit)
    {
      OrderlyPoint at = orderly_mc_element (element)->at;

      if (!from.is_set || !at.is_set || !orderly_mc_is_alive (element))
        continue;

      at.x = orderly_distance_round (at.x + to->x - from.x);
      at.y = orderly_distance_round (at.y + to->y - from.y);
      if (fmax (fabs (at.x), fabs (at.y)) > ORDERLY_LONGEST_DISTANCE)
        return orderly_reject (call->error, _ ("That would put %s beyond the limit of %d km"),
                               element->thing.name, ORDERLY_LONGEST_DISTANCE / 1000);
      move_element (call->game, element, at);
    }
  return TRUE;
}

gboolean
orderly_mc_run_place (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, "thing");
  const OrderlyElement *element = get_marker_element (thing);
  OrderlyPoint at = orderly_call_get (call, "position")->point;
  g_autofree char *position = NULL;

  if (!at.is_set)
    return orderly_reject (call->error,
                           _ ("The position is empty. Giving a gap takes a thing off the map"));
  if (element == NULL)
    return orderly_reject (
        call->error, _ ("%s has no station to place. Place its elements instead"), thing->name);

  if (&element->unit->thing == thing && !move_group (call, element, &at))
    return FALSE;
  move_element (call->game, element, at);

  position = orderly_point_format (&at);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_PLACED, element->unit, ORDERLY_NAME (thing),
                  ORDERLY_TEXT (position));
  return TRUE;
}

/* §19. If the group's casualties have come to the base's strength, it is taken off for them. */
static void
consolidate (OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcUnit *unit = orderly_mc_unit (element->unit);
  int strength = orderly_mc_get_strength (element);

  if (strength == 0 || unit->casualties == 0)
    return;
  if (unit->casualties < strength)
    {
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_NOT_CONSOLIDATED, element->unit,
                      ORDERLY_NAME (element), ORDERLY_NUMBER (strength), ORDERLY_NAME (unit),
                      ORDERLY_NUMBER (unit->casualties));
      return;
    }

  ORDERLY_SET (game, unit, casualties, unit->casualties - strength);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_CONSOLIDATED, element->unit, ORDERLY_NAME (unit),
                  ORDERLY_NUMBER (unit->casualties));
}

/* @chain is from before the command, so that elements destroyed together hand nothing on. */
static void
mark (OrderlyGame *game, const OrderlyMcChain *chain, const OrderlyElement *element,
      OrderlyMcMarker marker)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  if (marker == ORDERLY_MC_MARK_DESTROYED && orderly_mc_is_alive (element))
    {
      int casualties = orderly_mc_unit (element->unit)->casualties;

      orderly_mc_lose_messages_held_by (game, chain, element);
      consolidate (game, element);
      orderly_mc_set_marker (game, element, ORDERLY_MC_MARK_SUPPRESSED, FALSE);
      orderly_mc_set_marker (game, element, marker, TRUE);
      orderly_mc_note_destruction (game, element,
                                   orderly_mc_unit (element->unit)->casualties < casualties);
      if (orderly_mc_is_wiped_out (element->unit))
        ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_WIPED_OUT, element->unit,
                        ORDERLY_NAME (element->unit));
    }
  if (marker == ORDERLY_MC_MARK_SUPPRESSED)
    ORDERLY_SET (game, own, suppressed_in, orderly_game_get_scenario (game)->bound);

  /* §41. */
  if (marker == ORDERLY_MC_MARK_SUPPRESSED || marker == ORDERLY_MC_MARK_DESTROYED)
    {
      ORDERLY_SET (game, own, overwatch, FALSE);
      ORDERLY_SET (game, own, had_overwatch, FALSE);
      orderly_mc_interrupt_work (game, element, marker);
    }
}

static void
log_succession (OrderlyGame *game, const OrderlyMcChain *before)
{
  g_autoptr (OrderlyMcChain) after = orderly_mc_chain_new (game);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      const OrderlyElement *station = orderly_mc_chain_get_station (after, unit);

      if (orderly_mc_chain_is_commanded (before, unit)
          && !orderly_mc_chain_is_commanded (after, unit) && !orderly_mc_is_wiped_out (unit))
        ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_COMMAND_LOST, unit, ORDERLY_NAME (unit));
      if (station != NULL && station != orderly_mc_chain_get_station (before, unit))
        ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SUCCEEDED, unit, ORDERLY_NAME (station),
                        ORDERLY_NAME (unit));
    }
}

gboolean
orderly_mc_run_mark (OrderlyCall *call)
{
  gboolean is_on = call->command->verb->variant;
  g_autoptr (GPtrArray) elements = orderly_call_get_things (call, "elements");
  g_autoptr (OrderlyMcChain) chain = orderly_mc_chain_new (call->game);
  int marker = orderly_call_get (call, "marker")->number;

  ORDERLY_FOR_EACH_IN (OrderlyElement, element, elements)
    {
      ORDERLY_MC_LOG (call->game, is_on ? ORDERLY_MC_EVENT_MARKED : ORDERLY_MC_EVENT_UNMARKED,
                      element->unit, ORDERLY_NAME (element), ORDERLY_CHOICE (marker));
      if (is_on)
        mark (call->game, chain, element, marker);
      orderly_mc_set_marker (call->game, element, marker, is_on);
    }
  log_succession (call->game, chain);
  return TRUE;
}

gboolean
orderly_mc_run_terrain (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  int terrain = orderly_call_get (call, "terrain")->number;

  ORDERLY_SET (call->game, orderly_mc_unit (unit), terrain, terrain);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_TERRAIN, unit, ORDERLY_NAME (unit),
                  ORDERLY_CHOICE (terrain));
  return TRUE;
}

gboolean
orderly_mc_run_weather (OrderlyCall *call)
{
  int weather = orderly_call_get (call, "weather")->number;

  ORDERLY_SET (call->game, orderly_mc_scenario (call->game), weather, weather);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_WEATHER, NULL, ORDERLY_CHOICE (weather));
  return TRUE;
}

gboolean
orderly_mc_run_jam (OrderlyCall *call)
{
  gboolean is_on = call->command->verb->variant;
  const OrderlyThing *thing = orderly_call_get_thing (call, "thing");
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyMcNet *net = (const OrderlyMcNet *)thing;
  g_autoptr (OrderlyMcChain) chain = orderly_mc_chain_new (call->game);

  if (unit == NULL && thing->record.table != &orderly_mc_net_table)
    return orderly_reject (call->error, _ ("%s is neither a net nor a unit"), thing->name);

  if (unit != NULL)
    ORDERLY_SET (call->game, orderly_mc_unit (unit), jammed, is_on);
  else
    ORDERLY_SET (call->game, net, jammed, is_on);
  ORDERLY_MC_LOG (call->game, is_on ? ORDERLY_MC_EVENT_JAMMED : ORDERLY_MC_EVENT_UNJAMMED, unit,
                  ORDERLY_NAME (thing));
  log_succession (call->game, chain);
  return TRUE;
}

static gboolean
reject_morale (const OrderlyCall *call, const char *text)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const OrderlyChoice *choice = orderly_mc_morales; choice->id != NULL; choice++)
    orderly_text_append (known, ", ", choice->id);
  ORDERLY_FOR_EACH (OrderlyThing, state, call->game, &orderly_mc_morale_table)
    if (!state->removed)
      orderly_text_append (known, ", ", state->id);
  return orderly_reject (call->error, _ ("“%s” is not one of: %s"), text, known->str);
}

/* One of the book's, or the record of one of the scenario's own. */
gboolean
orderly_mc_read_morale (const OrderlyCall *call, OrderlyCallValue *value)
{
  value->number = orderly_choice_find (orderly_mc_morales, value->text);
  if (value->number < 0)
    value->record = (const OrderlyRecord *)orderly_names_find_in (
        call->game, &orderly_mc_morale_table, value->text, NULL);
  return value->number >= 0 || value->record != NULL || reject_morale (call, value->text);
}

gboolean
orderly_mc_run_morale (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  int morale = orderly_call_get (call, "morale")->number;
  const OrderlyThing *house = (const OrderlyThing *)orderly_call_get (call, "morale")->record;

  ORDERLY_SET (call->game, orderly_mc_unit (unit), morale,
               house != NULL ? ORDERLY_MC_OBEY : morale);
  ORDERLY_SET (call->game, orderly_mc_unit (unit), house_morale,
               (const OrderlyMcHouseMorale *)house);
  orderly_mc_note_test (call->game, unit);
  if (house != NULL)
    ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_HOUSE_MORALE, unit, ORDERLY_NAME (unit),
                    ORDERLY_NAME (house));
  else
    ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_MORALE, unit, ORDERLY_NAME (unit),
                    ORDERLY_CHOICE (morale));
  return TRUE;
}

/* A negative number takes back casualties that were recorded by mistake. */
gboolean
orderly_mc_read_casualties (const OrderlyCall *call, OrderlyCallValue *value)
{
  int so_far = orderly_mc_unit (orderly_call_get_unit (call, "unit"))->casualties;

  return orderly_text_parse_number (value->text, -so_far, ORDERLY_MC_MOST_CASUALTIES - so_far,
                                    &value->number, call->error);
}

gboolean
orderly_mc_run_casualties (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  int more = orderly_call_get (call, "number")->number;

  ORDERLY_SET (call->game, own, casualties, own->casualties + more);
  orderly_mc_note_casualties (call->game, unit, more);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_CASUALTIES, unit, ORDERLY_NAME (unit),
                  ORDERLY_NUMBER (more), ORDERLY_NUMBER (own->casualties));
  return TRUE;
}
