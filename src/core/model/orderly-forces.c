#include "orderly-forces.h"

#include "orderly-error.h"
#include "orderly-labels.h"
#include "orderly-rules.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_echelons[] = {
  [ORDERLY_ECHELON_NONE] = { "none", N_ ("Not given") },
  [ORDERLY_ECHELON_ARMY] = { "army", N_ ("Army") },
  [ORDERLY_ECHELON_CORPS] = { "corps", N_ ("Corps") },
  [ORDERLY_ECHELON_DIVISION] = { "division", N_ ("Division") },
  [ORDERLY_ECHELON_BRIGADE] = { "brigade", N_ ("Brigade") },
  [ORDERLY_ECHELON_REGIMENT] = { "regiment", N_ ("Regiment") },
  [ORDERLY_ECHELON_BATTALION] = { "battalion", N_ ("Battalion") },
  [ORDERLY_ECHELON_COMPANY] = { "company", N_ ("Company") },
  [ORDERLY_ECHELON_PLATOON] = { "platoon", N_ ("Platoon") },
  [ORDERLY_ECHELON_CAVALRY_CORPS] = { "cavalry-corps", N_ ("Cavalry corps") },
  { NULL },
};

static const OrderlyField thing_fields[] = {
  { ORDERLY_FIELD ("id", TEXT, OrderlyThing, id), N_ ("Id for commands"),
    ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_STRUCTURE | ORDERLY_FIELD_ADVANCED },
  { ORDERLY_FIELD ("name", TEXT, OrderlyThing, name), N_ ("Name"),
    ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_STRUCTURE },
  { ORDERLY_FIELD ("position", NUMBER, OrderlyThing, position), .flags = ORDERLY_FIELD_STRUCTURE },
  { ORDERLY_FIELD ("removed", FLAG, OrderlyThing, removed), .flags = ORDERLY_FIELD_STRUCTURE },
};

static const OrderlyField asset_fields[] = {
  { ORDERLY_FIELD ("side", REFERENCE, OrderlyAsset, side), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_side_table },
};

static const OrderlyField side_fields[] = {
  { ORDERLY_FIELD ("briefing", TEXT, OrderlySide, briefing), N_ ("Briefing for its players"),
    ORDERLY_FIELD_PROSE | ORDERLY_FIELD_LONG },
};

static const OrderlyField unit_fields[] = {
  { ORDERLY_FIELD ("side", REFERENCE, OrderlyUnit, side),
    .flags = ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_STRUCTURE, .target = &orderly_side_table },
  { ORDERLY_FIELD ("parent", REFERENCE, OrderlyUnit, parent), .flags = ORDERLY_FIELD_STRUCTURE,
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("echelon", CHOICE, OrderlyUnit, echelon), N_ ("Echelon"),
    .choices = orderly_echelons },
  { ORDERLY_FIELD ("player", TEXT, OrderlyUnit, player), N_ ("Player") },
  { ORDERLY_FIELD ("briefing", TEXT, OrderlyUnit, briefing), N_ ("Briefing for its player"),
    ORDERLY_FIELD_PROSE | ORDERLY_FIELD_LONG | ORDERLY_FIELD_ADVANCED },
  { ORDERLY_FIELD ("hidden", FLAG, OrderlyUnit, hidden), N_ ("Hidden from the enemy"),
    ORDERLY_FIELD_ADVANCED | ORDERLY_FIELD_STRUCTURE, .known_to = ORDERLY_KNOWN_TO_PLAYER },
};

static const OrderlyField element_fields[] = {
  { ORDERLY_FIELD ("side", REFERENCE, OrderlyElement, side),
    .flags = ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_STRUCTURE, .target = &orderly_side_table },
  { ORDERLY_FIELD ("unit", REFERENCE, OrderlyElement, unit), .flags = ORDERLY_FIELD_STRUCTURE,
    .target = &orderly_unit_table },
};

const OrderlyTable orderly_thing_table = ORDERLY_TABLE ("thing", OrderlyThing, NULL, thing_fields);
const OrderlyTable orderly_asset_table =
    ORDERLY_TABLE ("asset", OrderlyAsset, &orderly_thing_table, asset_fields);
const OrderlyTable orderly_side_table = ORDERLY_LISTED_TABLE (
    "side", OrderlySide, &orderly_thing_table, side_fields, N_ ("Sides"), N_ ("Add Side"));
const OrderlyTable orderly_unit_table =
    ORDERLY_TABLE ("unit", OrderlyUnit, &orderly_thing_table, unit_fields);
const OrderlyTable orderly_element_table =
    ORDERLY_TABLE ("element", OrderlyElement, &orderly_thing_table, element_fields);

const OrderlyUnit *
orderly_forces_get_first_unit (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (side->first_unit != NULL)
      return side->first_unit;
  return NULL;
}

static int
compare_last_first (gconstpointer a, gconstpointer b)
{
  const OrderlyThing *first = *(const OrderlyThing *const *)a;
  const OrderlyThing *second = *(const OrderlyThing *const *)b;

  return second->position - first->position;
}

static GPtrArray *
list_last_first (const OrderlyGame *game, const OrderlyTable *table)
{
  GPtrArray *things = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    if (!thing->removed)
      g_ptr_array_add (things, (OrderlyThing *)thing);
  g_ptr_array_sort (things, compare_last_first);
  return things;
}

static void
link_families (const OrderlyGame *game)
{
  g_autoptr (GPtrArray) units = list_last_first (game, &orderly_unit_table);
  g_autoptr (GPtrArray) elements = list_last_first (game, &orderly_element_table);

  for (guint i = 0; i < units->len; i++)
    {
      OrderlyUnit *unit = units->pdata[i];
      const OrderlyUnit **first = unit->parent != NULL ? &((OrderlyUnit *)unit->parent)->first_child
                                                       : &((OrderlySide *)unit->side)->first_unit;

      unit->next_sibling = *first;
      *first = unit;
    }

  for (guint i = 0; i < elements->len; i++)
    {
      OrderlyElement *element = elements->pdata[i];
      const OrderlyElement **first = element->unit != NULL
                                         ? &((OrderlyUnit *)element->unit)->first_element
                                         : &((OrderlySide *)element->side)->first_element;

      element->next_sibling = *first;
      *first = element;
    }
}

static const OrderlyUnit *
next_in_side (const OrderlyUnit *unit)
{
  if (unit->first_child != NULL)
    return unit->first_child;
  while (unit != NULL && unit->next_sibling == NULL)
    unit = unit->parent;
  return unit != NULL ? unit->next_sibling : NULL;
}

/* Works out the index. It is no part of the game's state, so it is written to the records directly.
 */
void
orderly_forces_link (const OrderlyGame *game)
{
  OrderlyUnit *previous = NULL;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      ((OrderlySide *)side)->first_unit = NULL;
      ((OrderlySide *)side)->first_element = NULL;
    }
  ORDERLY_FOR_EACH (OrderlyUnit, each, game, &orderly_unit_table)
    {
      OrderlyUnit *unit = (OrderlyUnit *)each;

      unit->first_child = unit->next_sibling = unit->next_in_battle = NULL;
      unit->first_element = NULL;
    }

  link_families (game);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    for (const OrderlyUnit *each = side->first_unit; each != NULL; each = next_in_side (each))
      {
        OrderlyUnit *unit = (OrderlyUnit *)each;

        unit->depth = unit->parent != NULL ? unit->parent->depth + 1 : 0;
        unit->rank = previous != NULL ? previous->rank + 1 : 0;
        if (previous != NULL)
          previous->next_in_battle = unit;
        previous = unit;
      }
  orderly_labels_work_out (game);
}

/* Whether it has a proper line of superiors. */
gboolean
orderly_forces_check_unit (const OrderlyUnit *unit, GError **error)
{
  int levels = 1;

  for (const OrderlyUnit *above = unit->parent; above != NULL; above = above->parent)
    {
      if (above == unit)
        return orderly_reject (error, _ ("%s cannot come under itself"), unit->thing.name);
      if (++levels > ORDERLY_MOST_LEVELS)
        return orderly_reject (error, _ ("%s lies deeper than the limit of %d levels"),
                               unit->thing.name, ORDERLY_MOST_LEVELS);
    }
  if (unit->parent != NULL && !unit->thing.removed
      && (unit->parent->thing.removed || unit->parent->side != unit->side))
    return orderly_reject (error, _ ("%s comes under %s, which is not in its side's forces"),
                           unit->thing.name, unit->parent->thing.name);
  return TRUE;
}

static gboolean
check_element (const OrderlyRules *rules, const OrderlyElement *element, GError **error)
{
  const OrderlyUnit *unit = element->unit;

  if (!orderly_rules_has (rules, ORDERLY_HAS_ELEMENTS))
    return orderly_reject (error, _ ("%s has units, but no elements"), rules->name);
  if (unit == NULL)
    return orderly_rules_has (rules, ORDERLY_HAS_LOOSE_ELEMENTS)
           || orderly_reject (error, _ ("%s is an element, so it must belong to a unit"),
                              element->thing.name);
  if (!element->thing.removed && (unit->thing.removed || unit->side != element->side))
    return orderly_reject (error, _ ("%s comes under %s, which is not in its side's forces"),
                           element->thing.name, unit->thing.name);
  return TRUE;
}

/* Whether the forces are a proper tree. It does not need the index. */
gboolean
orderly_forces_check (const OrderlyGame *game, GError **error)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);

  ORDERLY_FOR_EACH (OrderlyUnit, unit, game, &orderly_unit_table)
    {
      if (unit->parent != NULL && !orderly_rules_has (rules, ORDERLY_HAS_SUBUNITS))
        return orderly_reject (error, _ ("In %s, no unit comes under another"), rules->name);
      if (!orderly_forces_check_unit (unit, error))
        return FALSE;
    }

  ORDERLY_FOR_EACH (OrderlyElement, element, game, &orderly_element_table)
    if (!check_element (rules, element, error))
      return FALSE;
  return TRUE;
}

gboolean
orderly_record_is_thing (const OrderlyRecord *record)
{
  return orderly_table_is_a (record->table, &orderly_thing_table);
}

static const OrderlyThing *
thing_as (const OrderlyThing *thing, const OrderlyTable *table)
{
  return thing != NULL && orderly_table_is_a (thing->record.table, table) ? thing : NULL;
}

const OrderlySide *
orderly_thing_as_side (const OrderlyThing *thing)
{
  return (const OrderlySide *)thing_as (thing, &orderly_side_table);
}

const OrderlyUnit *
orderly_thing_as_unit (const OrderlyThing *thing)
{
  return (const OrderlyUnit *)thing_as (thing, &orderly_unit_table);
}

const OrderlyElement *
orderly_thing_as_element (const OrderlyThing *thing)
{
  return (const OrderlyElement *)thing_as (thing, &orderly_element_table);
}

/* The unit or side that it comes directly under, or NULL. */
const OrderlyThing *
orderly_thing_get_parent (const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (element != NULL && element->unit != NULL)
    return &element->unit->thing;
  if (unit != NULL && unit->parent != NULL)
    return &unit->parent->thing;
  return orderly_thing_as_side (thing) == NULL
             ? (const OrderlyThing *)orderly_thing_get_side (thing)
             : NULL;
}

/* Whether it is a unit or an element. */
gboolean
orderly_thing_is_in_forces (const OrderlyThing *thing)
{
  return orderly_thing_as_unit (thing) != NULL || orderly_thing_as_element (thing) != NULL;
}

/* The unit itself, or the element's unit. */
const OrderlyUnit *
orderly_thing_get_unit (const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);

  return element != NULL ? element->unit : orderly_thing_as_unit (thing);
}

const OrderlySide *
orderly_thing_get_side (const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);
  const OrderlyAsset *asset = (const OrderlyAsset *)thing_as (thing, &orderly_asset_table);

  if (unit != NULL)
    return unit->side;
  if (orderly_thing_as_element (thing) != NULL)
    return orderly_thing_as_element (thing)->side;
  return asset != NULL ? asset->side : orderly_thing_as_side (thing);
}

/* Whether @unit is @top, or somewhere below it. */
gboolean
orderly_unit_is_within (const OrderlyUnit *unit, const OrderlyUnit *top)
{
  while (unit != NULL && unit != top)
    unit = unit->parent;
  return unit != NULL;
}

static void
add_player (GPtrArray *players, const char *player)
{
  if (player != NULL && !g_ptr_array_find_with_equal_func (players, player, g_str_equal, NULL))
    g_ptr_array_add (players, (char *)player);
}

/* Each name once, in order of battle. The strings are the game's. */
GPtrArray *
orderly_forces_list_players (const OrderlyGame *game)
{
  GPtrArray *players = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    add_player (players, unit->player);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_FOR_EACH_ELEMENT (element, side)
      add_player (players, orderly_thing_get_player (game, &element->thing));
  return players;
}

const char *
orderly_thing_get_player (const OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  const OrderlyElement *element = orderly_thing_as_element (thing);

  return element != NULL && element->unit == NULL && rules->get_loose_player != NULL
             ? rules->get_loose_player (element)
             : orderly_unit_get_player (orderly_thing_get_unit (thing));
}

/* A unit that names no player is run by its superior's. */
const char *
orderly_unit_get_player (const OrderlyUnit *unit)
{
  while (unit != NULL && unit->player == NULL)
    unit = unit->parent;
  return unit != NULL ? unit->player : NULL;
}

/* From the side down to the unit's superior. */
char *
orderly_unit_describe_chain (const OrderlyUnit *unit)
{
  GString *chain = g_string_new (NULL);

  for (const OrderlyUnit *above = unit->parent; above != NULL; above = above->parent)
    {
      g_string_prepend (chain, orderly_thing_get_short_label (&above->thing));
      g_string_prepend (chain, " › ");
    }
  g_string_prepend (chain, unit->side->thing.name);
  return g_string_free (chain, FALSE);
}

const char *
orderly_unit_get_label (const OrderlyUnit *unit)
{
  return unit->label != NULL ? unit->label : unit->thing.name;
}

const char *
orderly_thing_get_label (const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  return unit != NULL ? orderly_unit_get_label (unit) : thing->name;
}

const char *
orderly_thing_get_short_label (const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  return unit != NULL && unit->short_label != NULL ? unit->short_label : thing->name;
}

gboolean
orderly_unit_is_concealed (const OrderlyUnit *unit)
{
  while (unit != NULL && !unit->hidden)
    unit = unit->parent;
  return unit != NULL;
}

const char *
orderly_thing_get_name (const OrderlyThing *thing)
{
  return thing != NULL ? thing->name : NULL;
}
