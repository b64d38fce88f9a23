#include "orderly-wbts-import-hooks.h"

#include "orderly-edit.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

#define ARMY_STARS 4

static const OrderlyWbtsRatings middling = { .initiative = 2, .span = 3, .combat = 1 };

static gboolean
is_hq_echelon (OrderlyEchelon echelon)
{
  return echelon == ORDERLY_ECHELON_ARMY || echelon == ORDERLY_ECHELON_CORPS
         || echelon == ORDERLY_ECHELON_CAVALRY_CORPS;
}

/* Armies and corps are HQs. Of smaller formations, only the lowest have counters. */
static OrderlyWant
choose (const OrderlyRecruit *recruit, OrderlyWant proposes)
{
  if (is_hq_echelon (recruit->echelon))
    return ORDERLY_WANT_UNIT;
  if (recruit->is_leaf)
    return ORDERLY_WANT_ELEMENT;
  return recruit->echelon == ORDERLY_ECHELON_NONE ? ORDERLY_WANT_UNIT : 0;
}

static void
set_defaults (OrderlyGame *game, const OrderlyThing *thing, const OrderlyRecruit *recruit)
{
  const OrderlyWbtsElement *element = orderly_wbts_element (orderly_thing_as_element (thing));
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);
  gboolean is_mounted = recruit->arm == ORDERLY_ARM_CAVALRY;

  if (hq != NULL && hq->echelon != ORDERLY_ECHELON_ARMY && is_mounted)
    ORDERLY_SET (game, hq, echelon, ORDERLY_ECHELON_CAVALRY_CORPS);
  if (element == NULL)
    return;

  if (recruit->is_leader)
    {
      ORDERLY_SET (game, element, type, ORDERLY_WBTS_LEADER);
      ORDERLY_SET (game, element, traits, is_mounted << ORDERLY_WBTS_CAVALRY_LEADER);
    }
  else if (is_mounted || recruit->arm == ORDERLY_ARM_TRANSPORT)
    ORDERLY_SET (game, element, type, is_mounted ? ORDERLY_WBTS_CAVALRY : ORDERLY_WBTS_SUPPLY);
}

static void
give_echelon (OrderlyGame *game, const OrderlyUnit *hq, OrderlyImportNotes *notes)
{
  int n_cavalry = 0;
  int n_infantry = 0;

  if (is_hq_echelon (hq->echelon))
    return;

  ORDERLY_FOR_EACH_ELEMENT (element, hq)
    {
      n_cavalry += orderly_wbts_is_a (&element->thing, ORDERLY_WBTS_CAVALRY);
      n_infantry += orderly_wbts_is_a (&element->thing, ORDERLY_WBTS_INFANTRY);
    }
  ORDERLY_SET (game, hq, echelon,
               n_cavalry > n_infantry ? ORDERLY_ECHELON_CAVALRY_CORPS : ORDERLY_ECHELON_CORPS);
  orderly_import_notes_add (notes, _ ("Taken to be corps"), hq->thing.name);
}

/* The first leader listed under a vacant HQ commands it. He, and troops that do not fit the roster,
 * stand in its hex. @led is the set of HQs that have a leader. */
static void
sort_roster (OrderlyGame *game, const OrderlyUnit *hq, GHashTable *led, OrderlyImportNotes *notes)
{
  ORDERLY_FOR_EACH_ELEMENT (element, hq)
    {
      const OrderlyWbtsElement *own = orderly_wbts_element (element);

      if (orderly_wbts_fits_roster (element, hq))
        continue;
      if (own->type != ORDERLY_WBTS_LEADER)
        orderly_import_notes_add (notes,
                                  _ ("Put on the map, since their HQ's roster cannot take them"),
                                  element->thing.name);
      else if (own->commands == NULL && g_hash_table_add (led, (OrderlyUnit *)hq))
        ORDERLY_SET (game, own, commands, hq);
      ORDERLY_WBTS_SET (game, &element->thing, hex,
                        own->commands == NULL ? orderly_wbts_get_hex (&hq->thing) : NULL);
      ORDERLY_SET (game, element, unit, NULL);
    }
}

static const OrderlyWbtsElement *
invent_leader (OrderlyGame *game, const OrderlySide *side, const OrderlyThing *charge,
               OrderlyImportNotes *notes)
{
  g_autofree char *name = g_strdup_printf (_ ("Leader of %s"), charge->name);
  const OrderlyWbtsElement *leader = (const OrderlyWbtsElement *)orderly_edit_insert (
      game, &orderly_element_table, &side->thing, name);
  OrderlyWbtsPost post = orderly_wbts_classify (orderly_thing_as_unit (charge));

  ORDERLY_SET (game, leader, type, ORDERLY_WBTS_LEADER);
  ORDERLY_SET (game, leader, commands, orderly_thing_as_unit (charge));
  if (post == ORDERLY_WBTS_ARMY)
    ORDERLY_SET (game, leader, stars, ARMY_STARS);
  if (post == ORDERLY_WBTS_CAVALRY_CORPS)
    ORDERLY_SET (game, leader, traits, 1 << ORDERLY_WBTS_CAVALRY_LEADER);
  orderly_import_notes_add (notes, _ ("Given a leader, since the source names none for their side"),
                            charge->name);
  return leader;
}

/* A side with no leader at all could never attack. One that has some keeps its vacancies. */
static void
give_leaders (OrderlyGame *game, const OrderlySide *side, OrderlyImportNotes *notes)
{
  ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
    return;

  ORDERLY_FOR_EACH_UNIT_OF (hq, side)
    invent_leader (game, side, &hq->thing, notes);
  if (side->first_unit == NULL && side->first_element != NULL)
    {
      const OrderlyWbtsElement *leader = invent_leader (game, side, &side->thing, notes);

      ORDERLY_SET (game, leader, counter.hex, orderly_wbts_get_hex (&side->first_element->thing));
    }
}

static void
give_ratings (OrderlyGame *game, const OrderlyWbtsElement *leader, OrderlyImportNotes *notes)
{
  if (leader->printed.initiative + leader->printed.span + leader->printed.combat > 0)
    return;
  ORDERLY_SET (game, leader, printed.initiative, middling.initiative);
  ORDERLY_SET (game, leader, printed.span, middling.span);
  ORDERLY_SET (game, leader, printed.combat, middling.combat);
  orderly_import_notes_add (notes, _ ("Given initiative 2, span 3 and combat 1"),
                            leader->base.thing.name);
}

static void
complete (OrderlyGame *game, OrderlyImportNotes *notes)
{
  g_autoptr (GHashTable) led = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    if (element->commands != NULL)
      g_hash_table_add (led, (OrderlyUnit *)element->commands);
  ORDERLY_FOR_EACH_UNIT (hq, game)
    {
      give_echelon (game, hq, notes);
      sort_roster (game, hq, led, notes);
    }

  orderly_game_reindex (game);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    give_leaders (game, side, notes);
  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    if (element->type == ORDERLY_WBTS_LEADER)
      give_ratings (game, element, notes);
}

const OrderlyImportHooks orderly_wbts_import_hooks = { .choose = choose,
                                                       .set_defaults = set_defaults,
                                                       .complete = complete };
