#include "orderly-mc-import-hooks.h"

#include "orderly-edit.h"
#include "orderly-mc-chain.h"

#include <glib/gi18n.h>

static const struct
{
  OrderlyMcType type;
  int traits;
} arms[ORDERLY_N_ARMS] = {
  [ORDERLY_ARM_NONE] = { ORDERLY_MC_INTEGRATED },
  [ORDERLY_ARM_INFANTRY] = { ORDERLY_MC_INTEGRATED },
  [ORDERLY_ARM_CAVALRY] = { ORDERLY_MC_CAVALRY },
  [ORDERLY_ARM_ARMOUR] = { ORDERLY_MC_AFV },
  [ORDERLY_ARM_ARTILLERY] = { ORDERLY_MC_ARTILLERY },
  [ORDERLY_ARM_SUPPORT] = { ORDERLY_MC_HEAVY_SUPPORT },
  [ORDERLY_ARM_ENGINEER] = { ORDERLY_MC_SPECIALIST, 1 << ORDERLY_MC_TRAIT_ENGINEER },
  [ORDERLY_ARM_OBSERVER] = { ORDERLY_MC_SPECIALIST },
  [ORDERLY_ARM_TRANSPORT] = { ORDERLY_MC_SOFT_VEHICLE },
  [ORDERLY_ARM_AIR] = { ORDERLY_MC_AIRCRAFT },
};

/* §12. A commander in a tank or an aircraft is still in one. A type of the rules in the source
 * stands, and takes the traits of equipment that agrees with it. */
static void
set_defaults (OrderlyGame *game, const OrderlyThing *thing, const OrderlyRecruit *recruit)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const OrderlyEquipment *equipment = recruit->equipment;
  gboolean is_mounted = recruit->arm == ORDERLY_ARM_ARMOUR || recruit->arm == ORDERLY_ARM_AIR;
  int given = recruit->type != NULL ? orderly_choice_find (orderly_mc_types, recruit->type) : -1;
  int type = equipment != NULL ? orderly_choice_find (orderly_mc_types, equipment->type)
                               : (int)arms[recruit->arm].type;
  int traits = arms[recruit->arm].traits;
  const OrderlyMcElement *own = element != NULL ? orderly_mc_element (element) : NULL;

  if (own == NULL || (given >= 0 && (equipment == NULL || given != type)))
    return;
  if (recruit->is_leader && !is_mounted && given < 0
      && !(equipment != NULL && recruit->arm == ORDERLY_ARM_OBSERVER))
    {
      ORDERLY_SET (game, own, type, ORDERLY_MC_COMMAND);
      return;
    }
  ORDERLY_SET (game, own, type, (OrderlyMcType)type);
  ORDERLY_SET (game, own, commander, recruit->is_leader && is_mounted && given < 0);
  if (equipment != NULL)
    orderly_choice_parse_set (orderly_mc_traits, equipment->traits, &traits, NULL);
  ORDERLY_SET (game, own, traits, traits);
}

/* §71, §79. Orders pass from commander to commander, so every unit needs one. */
static void
complete (OrderlyGame *game, OrderlyImportNotes *notes)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      const OrderlyElement *commander = orderly_mc_get_commander (unit);
      g_autofree char *name =
          commander == NULL ? g_strdup_printf (_ ("%s HQ"), unit->thing.name) : NULL;

      if (commander == NULL)
        {
          commander = orderly_thing_as_element (
              orderly_edit_insert (game, &orderly_element_table, &unit->thing, name));
          ORDERLY_SET (game, orderly_mc_element (commander), type, ORDERLY_MC_COMMAND);
          ORDERLY_SET (game, orderly_mc_element (commander), radio, ORDERLY_MC_LONG_RADIO);
          orderly_import_notes_add (
              notes, _ ("These had no elements, so each was given an HQ with a long-range radio"),
              unit->thing.name);
        }
      else if (!orderly_mc_is_listed_commander (commander))
        {
          ORDERLY_SET (game, orderly_mc_element (commander), commander, TRUE);
          orderly_import_notes_add (
              notes, _ ("In a unit with no HQ, the first element holds the commander"), NULL);
        }
    }
}

static void
equip (OrderlyGame *game, const OrderlySide *side, OrderlyImportNotes *notes)
{
  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      const OrderlyMcElement *commander = orderly_mc_element (orderly_mc_get_commander (unit));

      if (commander->radio != ORDERLY_MC_NO_RADIO)
        continue;
      ORDERLY_SET (game, commander, radio, ORDERLY_MC_LONG_RADIO);
      orderly_import_notes_add (
          notes, _ ("No radios were listed, so each commander has a long-range one"), NULL);
    }
}

const OrderlyImportHooks orderly_mc_import_hooks = {
  .set_defaults = set_defaults,
  .complete = complete,
  .leader_attributes = (const char *const[]){ "commander", "radio", "phone", NULL },
  .equip = equip,
};
