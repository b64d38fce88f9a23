#include "orderly-bow-import-hooks.h"

#include "orderly-bow-bag.h"
#include "orderly-error.h"
#include "orderly-finding.h"

#include <glib/gi18n.h>

/* The source's own figures, for a pikeman and for a skilled general. */
#define TROOPS_WILL 3
#define GENERAL_WILL 6
#define GENERAL_COMMAND 2
/* It gives every army a second in command, but no rating for him, so this is the least. */
#define SECOND_COMMAND 1

/* Allies must lead to one side at their head. */
gboolean
orderly_bow_check_alliances (const OrderlyGame *game, GError **error)
{
  int n_sides = orderly_game_get_last_key (game, &orderly_side_table);

  ORDERLY_FOR_EACH (OrderlyBowSide, side, game, &orderly_side_table)
    {
      const OrderlySide *above = side->ally_of;

      for (int i = 0; above != NULL && i < n_sides; i++)
        {
          if (above == &side->base)
            return orderly_reject (error,
                                   _ ("The allies of %s go round in a circle. Leave “ally-of” off "
                                      "the side that leads them"),
                                   side->base.thing.name);
          above = orderly_bow_side (above)->ally_of;
        }
    }
  return TRUE;
}

static void
review_side (const OrderlySide *side, GArray *findings)
{
  if (side->first_unit == NULL)
    return;
  if (orderly_bow_get_general (side) == NULL)
    orderly_findings_add (findings, &side->thing,
                          _ ("%s has no hero with a command rating, so it cannot form groups"),
                          side->thing.name);
  else if (orderly_bow_count_tokens (side) == 0)
    orderly_findings_add (findings, &side->thing,
                          _ ("%s gets no tokens, since its general has no Will"), side->thing.name);
}

void
orderly_bow_review (const OrderlyGame *game, GArray *findings)
{
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    review_side (side, findings);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      const OrderlyBowUnit *own = orderly_bow_unit (unit);

      if (orderly_bow_has_trait (unit, ORDERLY_BOW_HERO))
        continue;
      if (own->command > 0)
        orderly_findings_add (findings, &unit->thing,
                              _ ("%s is not a hero, so its command rating counts for nothing"),
                              unit->thing.name);
      else if (own->models <= 1)
        orderly_findings_check_title (findings, &unit->thing);
      if (own->troop_class == NULL && !orderly_bow_has_trait (unit, ORDERLY_BOW_SKIRMISHER))
        orderly_findings_add (
            findings, &unit->thing,
            _ ("%s has no class, so it can be grouped only with others that have none"),
            unit->thing.name);
    }
}

/* A melee ends with the battle. Losses, stress and broken units are left for the umpire to judge.
 */
void
orderly_bow_carry_over (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyBowUnit, unit, game, &orderly_unit_table)
    {
      ORDERLY_SET (game, unit, in_melee, FALSE);
      if (orderly_bow_is_destroyed (&unit->base))
        ORDERLY_SET (game, &unit->base.thing, removed, TRUE);
    }
}

void
orderly_bow_rest (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyBowUnit, unit, game, &orderly_unit_table)
    {
      ORDERLY_SET (game, unit, stress, 0);
      ORDERLY_SET (game, unit, is_broken, FALSE);
    }
}

static const char *
choose_class (const OrderlyRecruit *recruit)
{
  static const char *const by_arm[ORDERLY_N_ARMS] = {
    [ORDERLY_ARM_CAVALRY] = "cavalry",
    [ORDERLY_ARM_ARMOUR] = "armour",
    [ORDERLY_ARM_ARTILLERY] = "artillery",
    [ORDERLY_ARM_AIR] = "flyers",
  };

  if (recruit->type != NULL)
    return recruit->type;
  return by_arm[recruit->arm] != NULL ? by_arm[recruit->arm] : "infantry";
}

/* A Will of 0 lasts until complete(), so that it can tell which the source gave. */
static void
set_defaults (OrderlyGame *game, const OrderlyThing *thing, const OrderlyRecruit *recruit)
{
  const OrderlyBowUnit *unit = orderly_bow_unit (orderly_thing_as_unit (thing));

  ORDERLY_SET (game, unit, will, 0);
  ORDERLY_SET (game, unit, models, MIN (recruit->figures, ORDERLY_BOW_MOST_MODELS));
  if (recruit->is_leader)
    ORDERLY_SET (game, unit, traits, 1 << ORDERLY_BOW_HERO);
  else
    ORDERLY_SET (game, unit, troop_class, choose_class (recruit));
}

static void
appoint_commanders (OrderlyGame *game, const OrderlySide *side, OrderlyImportNotes *notes)
{
  int n_heroes = 0;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_bow_has_trait (unit, ORDERLY_BOW_HERO) && ++n_heroes <= 2)
      {
        ORDERLY_SET (game, orderly_bow_unit (unit), command,
                     n_heroes == 1 ? GENERAL_COMMAND : SECOND_COMMAND);
        orderly_import_notes_add (notes,
                                  n_heroes == 1 ? _ ("Made general, with Command 2")
                                                : _ ("Made second in command, with Command 1"),
                                  unit->thing.name);
      }
  if (n_heroes == 0 && side->first_unit != NULL)
    orderly_import_notes_add (
        notes, _ ("No hero was found, so there is no general and no group can be formed"),
        side->thing.name);
}

static void
complete_side (OrderlyGame *game, const OrderlySide *side, OrderlyImportNotes *notes)
{
  const OrderlyUnit *general = NULL;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_bow_unit (unit)->command > 0 && !orderly_bow_has_trait (unit, ORDERLY_BOW_HERO))
      {
        ORDERLY_SET (game, orderly_bow_unit (unit), traits,
                     orderly_bow_unit (unit)->traits | 1 << ORDERLY_BOW_HERO);
        orderly_import_notes_add (notes, _ ("Made a hero, since it has a command rating"),
                                  unit->thing.name);
      }
  if (orderly_bow_get_general (side) == NULL)
    appoint_commanders (game, side, notes);

  general = orderly_bow_get_general (side);
  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_bow_unit (unit)->will == 0)
      {
        ORDERLY_SET (game, orderly_bow_unit (unit), will,
                     unit == general ? GENERAL_WILL : TROOPS_WILL);
        orderly_import_notes_add (
            notes, unit == general ? _ ("Given Will 6, as a general") : _ ("Given Will 3"),
            unit->thing.name);
      }
}

static void
complete (OrderlyGame *game, OrderlyImportNotes *notes)
{
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    complete_side (game, side, notes);
}

const OrderlyImportHooks orderly_bow_import_hooks = { .type_attribute = "class",
                                                      .set_defaults = set_defaults,
                                                      .complete = complete };
