#include "orderly-thing.h"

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

static int
compare_last_first (gconstpointer a, gconstpointer b)
{
  const OrderlyThing *first = *(const OrderlyThing *const *)a;
  const OrderlyThing *second = *(const OrderlyThing *const *)b;

  return second->position - first->position;
}

static GPtrArray *
list_last_first (const GPtrArray *records)
{
  GPtrArray *things = g_ptr_array_new ();

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, records)
    if (!thing->removed)
      g_ptr_array_add (things, (OrderlyThing *)thing);
  g_ptr_array_sort (things, compare_last_first);
  return things;
}

static void
link_families (const GPtrArray *all_units, const GPtrArray *all_elements)
{
  g_autoptr (GPtrArray) units = list_last_first (all_units);
  g_autoptr (GPtrArray) elements = list_last_first (all_elements);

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
orderly_things_link (const GPtrArray *sides, const GPtrArray *units, const GPtrArray *elements)
{
  OrderlyUnit *previous = NULL;

  ORDERLY_FOR_EACH_IN (OrderlySide, side, sides)
    {
      ((OrderlySide *)side)->first_unit = NULL;
      ((OrderlySide *)side)->first_element = NULL;
    }
  ORDERLY_FOR_EACH_IN (OrderlyUnit, each, units)
    {
      OrderlyUnit *unit = (OrderlyUnit *)each;

      unit->first_child = unit->next_sibling = unit->next_in_battle = NULL;
      unit->first_element = NULL;
      unit->label = unit->short_label = NULL;
      unit->has_foreign_namesake = FALSE;
    }

  link_families (units, elements);

  ORDERLY_FOR_EACH_IN (OrderlySide, side, sides)
    for (const OrderlyUnit *each = side->first_unit; each != NULL; each = next_in_side (each))
      {
        OrderlyUnit *unit = (OrderlyUnit *)each;

        unit->depth = unit->parent != NULL ? unit->parent->depth + 1 : 0;
        unit->rank = previous != NULL ? previous->rank + 1 : 0;
        if (previous != NULL)
          previous->next_in_battle = unit;
        previous = unit;
      }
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

  if (unit != NULL)
    return orderly_unit_get_label (unit);
  return thing != NULL ? thing->name : NULL;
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
