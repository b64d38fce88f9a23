/* The sides, units and elements that every rule system has, and extends with fields of its own.
 * They know nothing of the game that holds them: see orderly-forces.h for that. */

#pragma once

#include "orderly-table.h"

/* Whatever has an id and a name. */
struct OrderlyThing
{
  OrderlyRecord record;
  const char *id;
  const char *name;
  int position; /* among its fellows */
  /* A removed thing leaves the forces but keeps its record, since the game's history refers to it.
   */
  gboolean removed;
};

/* The base of a rule system's own things that belong to a side, such as radio nets. */
typedef struct
{
  OrderlyThing thing;
  const OrderlySide *side;
} OrderlyAsset;

struct OrderlySide
{
  OrderlyThing thing;
  const char *briefing; /* for its players */

  /* The index, which is worked out and not stored. */
  const OrderlyUnit *first_unit;
  const OrderlyElement *first_element; /* of those that are in no unit */
};

struct OrderlyUnit
{
  OrderlyThing thing;
  const OrderlySide *side;
  const OrderlyUnit *parent;
  OrderlyEchelon echelon;
  const char *player;
  const char *briefing; /* for its own player alone */
  gboolean hidden;

  /* The index. */
  const OrderlyUnit *first_child;
  const OrderlyUnit *next_sibling;
  const OrderlyUnit *next_in_battle;
  const OrderlyElement *first_element;
  int rank;          /* its place in the whole order of battle, from 0 */
  int depth;         /* 0 directly under its side */
  const char *label; /* NULL where its name will do */
  const char *short_label;
  gboolean has_foreign_namesake; /* another side has a unit with the same label */
};

struct OrderlyElement
{
  OrderlyThing thing;
  const OrderlySide *side;
  const OrderlyUnit *unit; /* NULL only under rules that have loose elements */

  /* The index. */
  const OrderlyElement *next_sibling;
};

extern const OrderlyChoice orderly_echelons[];

extern const OrderlyTable orderly_thing_table;
extern const OrderlyTable orderly_asset_table;
extern const OrderlyTable orderly_side_table;
extern const OrderlyTable orderly_unit_table;
extern const OrderlyTable orderly_element_table;

/* These go in order of battle, and leave out what has been removed. */
#define ORDERLY_FOR_EACH_UNIT_OF(unit, side_)                                                      \
  for (const OrderlyUnit *unit = (side_)->first_unit; unit != NULL && unit->side == (side_);       \
       unit = unit->next_in_battle)

/* @top, and then those below it. */
#define ORDERLY_FOR_EACH_UNIT_WITHIN(unit, top)                                                    \
  for (const OrderlyUnit *unit = (top);                                                            \
       unit != NULL && (unit == (top) || unit->depth > (top)->depth); unit = unit->next_in_battle)

#define ORDERLY_FOR_EACH_UNIT_BELOW(unit, top)                                                     \
  for (const OrderlyUnit *unit = (top)->next_in_battle;                                            \
       unit != NULL && unit->depth > (top)->depth; unit = unit->next_in_battle)

#define ORDERLY_FOR_EACH_CHILD(unit, parent)                                                       \
  for (const OrderlyUnit *unit = (parent)->first_child; unit != NULL; unit = unit->next_sibling)

/* Of a unit, or the loose ones of a side. */
#define ORDERLY_FOR_EACH_ELEMENT(element, unit)                                                    \
  for (const OrderlyElement *element = (unit)->first_element; element != NULL;                     \
       element = element->next_sibling)

/* For orderly_game_reindex(). The arrays have all of a game's records of each kind. */
void orderly_things_link (const GPtrArray *sides, const GPtrArray *units,
                          const GPtrArray *elements);

gboolean orderly_record_is_thing (const OrderlyRecord *record);

/* Each of these gives NULL for a thing of another kind, and for NULL. */
const OrderlySide *orderly_thing_as_side (const OrderlyThing *thing);
const OrderlyUnit *orderly_thing_as_unit (const OrderlyThing *thing);
const OrderlyElement *orderly_thing_as_element (const OrderlyThing *thing);

gboolean orderly_thing_is_in_forces (const OrderlyThing *thing);
const OrderlyThing *orderly_thing_get_parent (const OrderlyThing *thing);
const OrderlyUnit *orderly_thing_get_unit (const OrderlyThing *thing);
const OrderlySide *orderly_thing_get_side (const OrderlyThing *thing);

/* Whether it, or a unit above it, is hidden from the enemy. FALSE for NULL. */
gboolean orderly_unit_is_concealed (const OrderlyUnit *unit);
gboolean orderly_unit_is_within (const OrderlyUnit *unit, const OrderlyUnit *top);
const char *orderly_unit_get_player (const OrderlyUnit *unit);
char *orderly_unit_describe_chain (const OrderlyUnit *unit);

/* A name that tells a unit from any other of its side, such as “B Company (5 Wiltshires)”, or for
 * sisters “B Company #2”. It is for friends: see orderly-labels.h. */
const char *orderly_unit_get_label (const OrderlyUnit *unit);
/* The same, or the name of any other thing. NULL for NULL. */
const char *orderly_thing_get_label (const OrderlyThing *thing);
/* For where its superiors are shown. */
const char *orderly_thing_get_short_label (const OrderlyThing *thing);
