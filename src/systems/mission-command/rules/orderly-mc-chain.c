#include "orderly-mc-chain.h"

#include "orderly-mc-reach.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_standings[] = {
  [ORDERLY_MC_IN_COMMAND] = { "in-command", N_ ("In command") },
  [ORDERLY_MC_SEPARATED] = { "separated", N_ ("Separated") },
  [ORDERLY_MC_NO_COMMAND] = { "no-command", N_ ("No command") },
  [ORDERLY_MC_DESTROYED] = { "destroyed", N_ ("Destroyed") },
  { NULL },
};

typedef struct
{
  const OrderlyElement *station;
  gboolean is_commanded;
} UnitEntry;

struct OrderlyMcChain
{
  const OrderlyGame *game;
  /* By key. */
  UnitEntry *units;
  OrderlyMcStanding *standings;
  const OrderlyElement **anchors; /* a commander is their own once the links have been followed */
  /* For follow_links() to work in. */
  GPtrArray *joined;
  GPtrArray *apart;
};

/* §79. A unit listed with no commander is led by its first living element (§11, §80). One whose
 * elements are all destroyed gives the first of them, and only an empty one gives NULL. */
const OrderlyElement *
orderly_mc_get_commander (const OrderlyUnit *unit)
{
  const OrderlyElement *appointed = orderly_mc_unit (unit)->appointed;

  if (appointed != NULL && appointed->unit == unit && !appointed->thing.removed)
    return appointed;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_listed_commander (element))
      return element;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_alive (element))
      return element;
  return unit->first_element;
}

/* §71. */
static const OrderlyElement *
find_own_station (const OrderlyUnit *unit)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  if (orderly_mc_is_absent (unit))
    return NULL;
  if (commander != NULL && orderly_mc_is_alive (commander))
    return commander;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_has_radio (element))
      return element;
  return NULL;
}

/* §71. The frequencies pass down to the nearest level that has a working radio. */
const OrderlyElement *
orderly_mc_find_station (const OrderlyUnit *unit)
{
  const OrderlyElement *best = find_own_station (unit);

  if (best != NULL)
    return best;

  ORDERLY_FOR_EACH_UNIT_BELOW (below, unit)
    {
      const OrderlyElement *station = find_own_station (below);

      if (station != NULL && orderly_mc_has_radio (station)
          && (best == NULL || below->depth < best->unit->depth))
        best = station;
    }
  return best;
}

static gboolean
has_wire_or_radio_up (const OrderlyGame *game, const OrderlyElement *commander)
{
  const OrderlyUnit *unit = commander->unit;
  const OrderlyElement *above = orderly_mc_find_station (unit->parent);

  return above != NULL
         && (orderly_mc_has_wire (commander)
             || orderly_mc_get_distance (game, commander, above, orderly_mc_unit (unit)->gap)
                    <= orderly_mc_get_radio_reach (game, commander, above));
}

/* §89, §92. Distance alone never costs a unit its command. */
gboolean
orderly_mc_is_commanded (const OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  if (commander == NULL)
    return TRUE;
  if (!orderly_mc_is_alive (commander)
      || orderly_mc_is_marked (commander, ORDERLY_MC_MARK_SEPARATED))
    return FALSE;
  return !orderly_mc_is_marked (commander, ORDERLY_MC_MARK_CUT_OFF) || unit->parent == NULL
         || has_wire_or_radio_up (game, commander);
}

/* §87c. The element of the supported unit that is within reach, if any is. */
static const OrderlyElement *
find_supported_in_reach (const OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyUnit *supported = orderly_mc_unit (element->unit)->supports;

  if (supported == NULL || orderly_mc_is_absent (supported))
    return NULL;

  ORDERLY_FOR_EACH_ELEMENT (other, supported)
    if (orderly_mc_is_alive (other) && orderly_mc_is_placed (other)
        && orderly_mc_is_in_reach (game, element, other, 0))
      return other;
  return NULL;
}

/* §88–89, all but the chain from element to element. */
static gboolean
is_in_command_unaided (const OrderlyGame *game, const OrderlyElement *element,
                       const OrderlyElement *commander)
{
  const OrderlyMcElement *own = orderly_mc_element (element);
  gboolean is_anywhere = own->type == ORDERLY_MC_AIRCRAFT;

  if (element == commander)
    return TRUE;
  if (orderly_mc_is_marked (element, ORDERLY_MC_MARK_SEPARATED))
    return FALSE;
  if (orderly_mc_has_wire (element))
    return TRUE;
  if (orderly_mc_is_marked (element, ORDERLY_MC_MARK_CUT_OFF))
    return (is_anywhere ? 0 : orderly_mc_get_distance (game, element, commander, own->gap))
           <= orderly_mc_get_radio_reach (game, element, commander);

  return is_anywhere || orderly_mc_is_in_reach (game, element, commander, own->gap)
         || (orderly_mc_is_placed (element) && orderly_mc_is_placed (commander)
             && find_supported_in_reach (game, element) != NULL);
}

static gboolean
can_be_a_link (const OrderlyMcChain *chain, const OrderlyElement *element)
{
  OrderlyMcStanding standing = orderly_mc_chain_get_standing (chain, element);

  return orderly_mc_is_placed (element)
         && (standing == ORDERLY_MC_IN_COMMAND
             || (standing == ORDERLY_MC_SEPARATED
                 && !orderly_mc_is_marked (element, ORDERLY_MC_MARK_SEPARATED)
                 && !orderly_mc_is_marked (element, ORDERLY_MC_MARK_CUT_OFF)));
}

/* §87b. Spreads outwards from the commander, through placed elements. */
static void
follow_links (const OrderlyMcChain *chain, const OrderlyElement *commander)
{
  GPtrArray *joined = chain->joined;
  GPtrArray *apart = chain->apart;

  chain->anchors[commander->thing.record.key] = commander;
  g_ptr_array_set_size (joined, 0);
  g_ptr_array_set_size (apart, 0);
  ORDERLY_FOR_EACH_ELEMENT (element, commander->unit)
    if (can_be_a_link (chain, element))
      g_ptr_array_add (element == commander ? joined : apart, (OrderlyElement *)element);

  for (guint i = 0; i < joined->len; i++)
    for (guint j = apart->len; j-- > 0;)
      {
        const OrderlyElement *element = apart->pdata[j];

        if (!orderly_mc_is_in_reach (chain->game, joined->pdata[i], element, 0))
          continue;
        chain->standings[element->thing.record.key] = ORDERLY_MC_IN_COMMAND;
        chain->anchors[element->thing.record.key] = joined->pdata[i];
        g_ptr_array_add (joined, g_ptr_array_steal_index_fast (apart, j));
      }
}

static void
find_standings (OrderlyMcChain *chain, const OrderlyUnit *unit)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);
  gboolean commanded = orderly_mc_chain_is_commanded (chain, unit);
  gboolean is_any_apart = FALSE;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    {
      OrderlyMcStanding *standing = &chain->standings[element->thing.record.key];

      if (!orderly_mc_is_alive (element))
        *standing = ORDERLY_MC_DESTROYED;
      else if (!commanded)
        *standing = ORDERLY_MC_NO_COMMAND;
      else
        *standing = is_in_command_unaided (chain->game, element, commander) ? ORDERLY_MC_IN_COMMAND
                                                                            : ORDERLY_MC_SEPARATED;
      is_any_apart |= *standing == ORDERLY_MC_SEPARATED;
    }

  if (is_any_apart && orderly_mc_is_placed (commander))
    follow_links (chain, commander);
}

OrderlyMcChain *
orderly_mc_chain_new (const OrderlyGame *game)
{
  OrderlyMcChain *chain = g_new (OrderlyMcChain, 1);

  chain->game = game;
  chain->units = g_new0 (UnitEntry, orderly_game_get_last_key (game, &orderly_unit_table) + 1);
  chain->standings =
      g_new0 (OrderlyMcStanding, orderly_game_get_last_key (game, &orderly_element_table) + 1);

  chain->anchors =
      g_new0 (const OrderlyElement *, orderly_game_get_last_key (game, &orderly_element_table) + 1);
  chain->joined = g_ptr_array_new ();
  chain->apart = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      UnitEntry *entry = &chain->units[unit->thing.record.key];

      entry->station = orderly_mc_find_station (unit);
      entry->is_commanded = orderly_mc_is_commanded (game, unit);
      find_standings (chain, unit);
    }
  return chain;
}

void
orderly_mc_chain_free (OrderlyMcChain *chain)
{
  g_free (chain->units);
  g_free (chain->standings);
  g_free (chain->anchors);
  g_ptr_array_unref (chain->joined);
  g_ptr_array_unref (chain->apart);
  g_free (chain);
}

/* The element through which @unit sends and receives, or NULL. It may belong to a unit below. */
const OrderlyElement *
orderly_mc_chain_get_station (const OrderlyMcChain *chain, const OrderlyUnit *unit)
{
  return unit != NULL ? chain->units[unit->thing.record.key].station : NULL;
}

/* The unit that owns the station of @unit: itself, its stand-in, or NULL. */
const OrderlyUnit *
orderly_mc_chain_get_speaker (const OrderlyMcChain *chain, const OrderlyUnit *unit)
{
  const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);

  return station != NULL ? station->unit : NULL;
}

gboolean
orderly_mc_chain_is_commanded (const OrderlyMcChain *chain, const OrderlyUnit *unit)
{
  return chain->units[unit->thing.record.key].is_commanded;
}

OrderlyMcStanding
orderly_mc_chain_get_standing (const OrderlyMcChain *chain, const OrderlyElement *element)
{
  return chain->standings[element->thing.record.key];
}

/* For a placed element that is in command, the next one on its way to command. Otherwise NULL. */
const OrderlyElement *
orderly_mc_chain_get_anchor (const OrderlyMcChain *chain, const OrderlyElement *element)
{
  const OrderlyElement *commander = orderly_mc_get_commander (element->unit);
  const OrderlyElement *anchor = NULL;

  if (element == commander || !orderly_mc_is_placed (element) || !orderly_mc_is_placed (commander)
      || orderly_mc_chain_get_standing (chain, element) != ORDERLY_MC_IN_COMMAND)
    return NULL;

  /* Where nobody is apart, only the map asks how they are linked. */
  if (chain->anchors[commander->thing.record.key] == NULL)
    follow_links (chain, commander);
  if (chain->anchors[element->thing.record.key] != NULL)
    return chain->anchors[element->thing.record.key];

  anchor = orderly_mc_has_wire (element) ? NULL : find_supported_in_reach (chain->game, element);
  return anchor != NULL ? anchor : commander;
}

/* For a unit that is not commanded. */
char *
orderly_mc_describe_lack_of_command (const OrderlyUnit *unit)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  if (!orderly_mc_is_alive (commander))
    return g_strdup_printf (_ ("%s has no command, because %s is destroyed"),
                            orderly_unit_get_label (unit), commander->thing.name);
  if (orderly_mc_is_marked (commander, ORDERLY_MC_MARK_SEPARATED))
    return g_strdup_printf (_ ("%s has no command, because %s is separated"),
                            orderly_unit_get_label (unit), commander->thing.name);
  return g_strdup_printf (_ ("%s has no command, because %s is cut off with no wire or radio link"),
                          orderly_unit_get_label (unit), commander->thing.name);
}
