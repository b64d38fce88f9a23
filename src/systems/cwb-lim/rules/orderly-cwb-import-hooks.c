#include "orderly-cwb-import-hooks.h"

#include "orderly-cwb-chain.h"
#include "orderly-edit.h"

#include <glib/gi18n.h>

/* Brigades and above take part in the chit pull, even where the source lists nothing below them. */
static OrderlyWant
choose (const OrderlyRecruit *recruit, OrderlyWant proposes)
{
  gboolean is_formation =
      recruit->echelon >= ORDERLY_ECHELON_ARMY && recruit->echelon <= ORDERLY_ECHELON_BRIGADE;

  if (!recruit->is_leaf)
    return proposes;
  if (recruit->is_leader)
    return ORDERLY_WANT_ELEMENT;
  if (is_formation)
    return ORDERLY_WANT_UNIT;
  if (recruit->arm == ORDERLY_ARM_TRANSPORT)
    return ORDERLY_WANT_ELEMENT;
  return recruit->echelon != ORDERLY_ECHELON_NONE
                 && recruit->echelon != ORDERLY_ECHELON_CAVALRY_CORPS
             ? ORDERLY_WANT_ELEMENT
             : proposes;
}

/* Artillery is of the kind that suits its place. */
static OrderlyCwbArtillery
guess_artillery (const OrderlyUnit *unit)
{
  if (orderly_cwb_get_artillery (unit->parent) != ORDERLY_CWB_NO_ARTILLERY)
    return ORDERLY_CWB_NO_ARTILLERY;
  for (const OrderlyUnit *above = unit->parent; above != NULL; above = above->parent)
    if (above->echelon == ORDERLY_ECHELON_DIVISION || above->echelon == ORDERLY_ECHELON_CORPS)
      return above->echelon == ORDERLY_ECHELON_CORPS ? ORDERLY_CWB_CORPS_ARTILLERY
                                                     : ORDERLY_CWB_DIVISIONAL_ARTILLERY;
  return ORDERLY_CWB_RESERVE_ARTILLERY;
}

/* A battery that is listed directly under a formation needs a unit to be in. It shares that of the
 * battery before it. */
static void
house_battery (OrderlyGame *game, const OrderlyElement *battery)
{
  const OrderlyUnit *formation = battery->unit;
  const OrderlyUnit *unit = (const OrderlyUnit *)orderly_game_get_record (
      game, &orderly_unit_table, orderly_game_get_last_key (game, &orderly_unit_table));

  if (formation->echelon == ORDERLY_ECHELON_NONE || formation->echelon == ORDERLY_ECHELON_BRIGADE
      || orderly_cwb_get_artillery (formation) != ORDERLY_CWB_NO_ARTILLERY)
    return;

  if (unit->parent != formation || orderly_cwb_get_artillery (unit) == ORDERLY_CWB_NO_ARTILLERY)
    {
      g_autofree char *name = g_strdup_printf (_ ("Artillery of %s"), formation->thing.name);

      unit = orderly_thing_as_unit (
          orderly_edit_insert (game, &orderly_unit_table, &formation->thing, name));
      ORDERLY_SET (game, orderly_cwb_unit (unit), artillery, guess_artillery (unit));
    }
  ORDERLY_SET (game, battery, unit, unit);
}

static void
set_defaults (OrderlyGame *game, const OrderlyThing *thing, const OrderlyRecruit *recruit)
{
  const OrderlyCwbUnit *unit = orderly_cwb_unit (orderly_thing_as_unit (thing));
  const OrderlyCwbElement *element = orderly_cwb_element (orderly_thing_as_element (thing));

  if (element != NULL && (recruit->is_leader || recruit->arm == ORDERLY_ARM_TRANSPORT))
    ORDERLY_SET (game, element, role, recruit->is_leader ? ORDERLY_CWB_LEADER : ORDERLY_CWB_WAGON);
  else if (element != NULL && recruit->arm == ORDERLY_ARM_ARTILLERY)
    house_battery (game, &element->base);
  if (unit == NULL)
    return;

  if (recruit->echelon == ORDERLY_ECHELON_CAVALRY_CORPS)
    ORDERLY_SET (game, &unit->base, echelon, ORDERLY_ECHELON_CORPS);
  ORDERLY_SET (game, unit, is_cavalry,
               recruit->arm == ORDERLY_ARM_CAVALRY
                   || recruit->echelon == ORDERLY_ECHELON_CAVALRY_CORPS);
  if (recruit->arm == ORDERLY_ARM_ARTILLERY)
    ORDERLY_SET (game, unit, artillery, guess_artillery (&unit->base));
}

static gboolean
is_in_division (const OrderlyUnit *unit)
{
  for (; unit != NULL; unit = unit->parent)
    if (unit->echelon == ORDERLY_ECHELON_DIVISION)
      return TRUE;
  return FALSE;
}

static gboolean
is_plain (const OrderlyUnit *unit)
{
  return unit->echelon == ORDERLY_ECHELON_NONE
         && orderly_cwb_get_artillery (unit) == ORDERLY_CWB_NO_ARTILLERY;
}

/* How many levels of command lie below it: 1 for a division's brigades. */
static int
measure_height (const OrderlyUnit *top)
{
  int height = 0;

  ORDERLY_FOR_EACH_UNIT_BELOW (unit, top)
    if (orderly_cwb_get_artillery (unit) == ORDERLY_CWB_NO_ARTILLERY)
      height = MAX (height, unit->depth - top->depth
                                + (unit->echelon != ORDERLY_ECHELON_NONE
                                       ? ORDERLY_ECHELON_BRIGADE - (int)unit->echelon
                                       : 0));
  return height;
}

/* Its superior has been given one already. Every unit must end up with a chit to act on. */
static OrderlyEchelon
guess_echelon (const OrderlyUnit *unit)
{
  OrderlyEchelon above = unit->parent != NULL ? unit->parent->echelon : ORDERLY_ECHELON_ARMY;
  int height = 0;

  if (is_in_division (unit->parent) || above == ORDERLY_ECHELON_BRIGADE
      || above == ORDERLY_ECHELON_NONE)
    return above == ORDERLY_ECHELON_DIVISION ? ORDERLY_ECHELON_BRIGADE : ORDERLY_ECHELON_NONE;

  height = measure_height (unit);
  if (above == ORDERLY_ECHELON_CORPS || height <= 1)
    return ORDERLY_ECHELON_DIVISION;
  return height == 2 ? ORDERLY_ECHELON_CORPS : ORDERLY_ECHELON_ARMY;
}

static void
complete (OrderlyGame *game, OrderlyImportNotes *notes)
{
  static const char *const headings[] = {
    [ORDERLY_ECHELON_ARMY] = N_ ("Taken for armies, by their place"),
    [ORDERLY_ECHELON_CORPS] = N_ ("Taken for corps, by their place"),
    [ORDERLY_ECHELON_DIVISION] = N_ ("Taken for divisions, by their place, and given a chit"),
    [ORDERLY_ECHELON_BRIGADE] = N_ ("Taken for brigades, by their place"),
  };

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      OrderlyEchelon echelon = is_plain (unit) ? guess_echelon (unit) : ORDERLY_ECHELON_NONE;

      if (echelon != ORDERLY_ECHELON_NONE)
        {
          ORDERLY_SET (game, unit, echelon, echelon);
          orderly_import_notes_add (notes, _ (headings[echelon]), unit->thing.name);
        }
      if (orderly_cwb_unit (unit)->artillery == ORDERLY_CWB_RESERVE_ARTILLERY)
        orderly_import_notes_add (
            notes, _ ("Playing as reserve artillery, with a chit of their own"), unit->thing.name);
    }
}

const OrderlyImportHooks orderly_cwb_import_hooks = {
  .type_attribute = "role", .choose = choose, .set_defaults = set_defaults, .complete = complete
};

/* The orders in force become the opening orders, and reinforcements keep their remaining wait. */
void
orderly_cwb_carry_over (OrderlyGame *game)
{
  int turns_played = orderly_clock_get_turn (game) - 1;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
      const OrderlyCwbOrder *order = own->order;

      if (order == NULL && own->opening != NULL && own->opening->state == ORDERLY_CWB_ARRIVED)
        order = own->opening;
      ORDERLY_SET (game, own, opening_text, order != NULL ? order->text : NULL);
      ORDERLY_SET (game, own, opening_type, order != NULL ? order->type : ORDERLY_CWB_COMPLEX);
      ORDERLY_SET (game, own, opening_level, order != NULL ? order->level : ORDERLY_CWB_FULL);
      ORDERLY_SET (game, own, arrives,
                   own->arrives > turns_played + (turns_played > 0) ? own->arrives - turns_played
                                                                    : 0);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        ORDERLY_SET (game, &element->thing, removed, orderly_cwb_element (element)->captured);
    }
}

void
orderly_cwb_rest (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyCwbUnit, unit, game, &orderly_unit_table)
    {
      ORDERLY_SET (game, unit, opening_text, NULL);
      ORDERLY_SET (game, unit, opening_type, ORDERLY_CWB_COMPLEX);
      ORDERLY_SET (game, unit, opening_level, ORDERLY_CWB_FULL);
      ORDERLY_SET (game, unit, arrives, 0);
    }
}
