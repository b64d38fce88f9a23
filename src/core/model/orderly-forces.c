#include "orderly-forces.h"

#include "orderly-error.h"
#include "orderly-rules.h"

#include <glib/gi18n.h>

const OrderlyUnit *
orderly_forces_get_first_unit (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (side->first_unit != NULL)
      return side->first_unit;
  return NULL;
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
