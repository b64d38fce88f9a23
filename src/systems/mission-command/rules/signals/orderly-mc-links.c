#include "orderly-mc-links.h"

#include "orderly-mc-nearby.h"
#include "orderly-mc-reach.h"

struct OrderlyMcLinks
{
  const OrderlyGame *game;
  OrderlyMcChain *chain;
  OrderlyMcNetwork *network;
  const OrderlyMcMessage *last_old; /* finished, as are all before it; or NULL */
};

/* A retreating unit has no links, and a stand-in counts as its own unit. */
static const OrderlyElement *
get_working_station (const OrderlyMcChain *chain, const OrderlyUnit *unit)
{
  const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);

  return station != NULL && !orderly_mc_is_retreating (station->unit) ? station : NULL;
}

static void
add_link (OrderlyMcLinks *links, const OrderlyUnit *a, const OrderlyUnit *b, OrderlyMcLink link)
{
  const OrderlyElement *first = get_working_station (links->chain, a);
  const OrderlyElement *second = get_working_station (links->chain, b);

  if (first == NULL || second == NULL || first == second || a->side != b->side)
    return;

  link.to = second->unit;
  link.on_behalf_of = b;
  orderly_mc_network_add (links->network, first->unit, &link);
  link.to = first->unit;
  link.on_behalf_of = a;
  orderly_mc_network_add (links->network, second->unit, &link);
}

static gboolean
is_either_cut_off (const OrderlyElement *a, const OrderlyElement *b)
{
  return orderly_mc_is_marked (a, ORDERLY_MC_MARK_CUT_OFF)
         || orderly_mc_is_marked (b, ORDERLY_MC_MARK_CUT_OFF);
}

/* §67–72, §76. Whether @unit has a link of its own up the chain of command. */
gboolean
orderly_mc_links_get_superior (const OrderlyMcLinks *links, const OrderlyUnit *unit,
                               OrderlyMcLink *link)
{
  const OrderlyGame *game = links->game;
  const OrderlyElement *own = get_working_station (links->chain, unit);
  const OrderlyElement *above = get_working_station (links->chain, unit->parent);
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  if (own == NULL || above == NULL || own == above)
    return FALSE;

  *link = (OrderlyMcLink){ above->unit, unit->parent, .turns = 1 };
  link->distance = orderly_mc_get_distance (game, own, above, orderly_mc_unit (unit)->gap);

  /* §88. A commander's telephone goes to the next one up. A successor takes frequencies, not wires.
   */
  if (commander != NULL && orderly_mc_has_wire (commander))
    link->means = ORDERLY_MC_BY_WIRE;
  else if (link->distance <= orderly_mc_get_radio_reach (game, own, above))
    link->means = ORDERLY_MC_BY_RADIO;
  else if (is_either_cut_off (own, above))
    return FALSE;
  else if (link->distance <= orderly_mc_scenario (game)->voice_range)
    link->means = ORDERLY_MC_BY_VOICE;
  else
    {
      link->means = ORDERLY_MC_BY_COURIER;
      link->turns += orderly_mc_count_turns (
          link->distance, orderly_mc_get_courier_rate (game, own->unit, above->unit));
    }
  return TRUE;
}

/* Between two units, if the two sets reach. The distance in @link stands unless both are placed. */
static void
add_radio_link (OrderlyMcLinks *links, const OrderlyUnit *a, const OrderlyUnit *b,
                const OrderlyElement *sets[2], OrderlyMcLink link)
{
  if (sets[0] == NULL || sets[1] == NULL)
    return;

  link.turns = 1;
  link.distance = orderly_mc_get_distance (links->game, sets[0], sets[1], link.distance);
  if (link.distance <= orderly_mc_get_radio_reach (links->game, sets[0], sets[1]))
    add_link (links, a, b, link);
}

/* §70. Battalions are not netted with each other. */
static gboolean
has_sisters_net (const OrderlyUnit *unit)
{
  return unit->parent != NULL
         && (unit->echelon == ORDERLY_ECHELON_COMPANY || unit->echelon == ORDERLY_ECHELON_PLATOON);
}

static void
list_sisters_of (const OrderlyGame *game, const OrderlyMcChain *chain, const OrderlyUnit *unit,
                 GArray *links)
{
  const OrderlyElement *own = get_working_station (chain, unit);

  ORDERLY_FOR_EACH_CHILD (sister, unit->parent)
    {
      const OrderlyElement *far = get_working_station (chain, sister);
      double gap = MAX (orderly_mc_unit (unit)->gap, orderly_mc_unit (sister)->gap);
      OrderlyMcLink link = { .on_behalf_of = sister, .means = ORDERLY_MC_BY_SISTERS, .turns = 1 };

      if (far == NULL || far == own || !has_sisters_net (sister))
        continue;
      link.to = far->unit;
      link.distance = orderly_mc_get_distance (game, own, far, gap);
      if (link.distance <= orderly_mc_get_radio_reach (game, own, far))
        g_array_append_val (links, link);
    }
}

/* A stand-in is on the sisters' net of each unit that it speaks for. */
static void
list_sisters (const OrderlyGame *game, const OrderlyMcChain *chain, const OrderlyUnit *speaker,
              GArray *links)
{
  for (const OrderlyUnit *unit = speaker; unit != NULL; unit = unit->parent)
    {
      const OrderlyElement *station = get_working_station (chain, unit);

      if (station != NULL && station->unit == speaker && has_sisters_net (unit))
        list_sisters_of (game, chain, unit, links);
    }
}

static void
link_unit (OrderlyMcLinks *links, const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  const OrderlyElement *sets[2] = { get_working_station (links->chain, unit),
                                    get_working_station (links->chain, own->supports) };
  OrderlyMcLink superior;

  if (orderly_mc_links_get_superior (links, unit, &superior))
    add_link (links, unit, unit->parent, superior);
  if (own->support_link)
    add_radio_link (links, unit, own->supports, sets,
                    (OrderlyMcLink){ .means = ORDERLY_MC_BY_SUPPORT });
}

/* §88. The stations of @side that can be walked up to. */
static GPtrArray *
list_approachable (const OrderlyMcLinks *links, const OrderlySide *side)
{
  GPtrArray *stations = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      const OrderlyElement *station = get_working_station (links->chain, unit);

      if (station != NULL && station->unit == unit && orderly_mc_is_placed (station)
          && !orderly_mc_is_marked (station, ORDERLY_MC_MARK_CUT_OFF))
        g_ptr_array_add (stations, (OrderlyElement *)station);
    }
  return stations;
}

/* §88. */
static void
link_face_to_face (OrderlyMcLinks *links, const OrderlySide *side)
{
  g_autoptr (GPtrArray) stations = list_approachable (links, side);
  g_autoptr (OrderlyMcNearby) nearby = orderly_mc_nearby_new (links->game, stations);
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (OrderlyMcNeighbour));
  double voice = orderly_mc_scenario (links->game)->voice_range;

  for (guint i = 0; i < stations->len; i++)
    {
      const OrderlyElement *station = stations->pdata[i];

      orderly_mc_nearby_list (nearby, station, voice, others);
      ORDERLY_FOR_EACH_VALUE (OrderlyMcNeighbour, other, others)
        if (other->index < i)
          add_link (links, station->unit, other->element->unit,
                    (OrderlyMcLink){ .means = ORDERLY_MC_BY_FACE_TO_FACE,
                                     .turns = 1,
                                     .distance = other->distance });
    }
}

static gboolean
is_listening (const OrderlyMcLinks *links, const OrderlyListItem *member)
{
  const OrderlyElement *element = orderly_thing_as_element (member->item);

  return !orderly_mc_net_is_jammed ((const OrderlyAsset *)member->owner)
         && orderly_mc_chain_get_standing (links->chain, element) != ORDERLY_MC_SEPARATED
         && !orderly_mc_is_marked (element, ORDERLY_MC_MARK_SEPARATED);
}

/* §70. Everyone on a net hears everyone else, if their sets reach. */
static void
link_nets (OrderlyMcLinks *links)
{
  ORDERLY_FOR_EACH (OrderlyListItem, member, links->game, &orderly_mc_net_member_table)
    {
      if (!is_listening (links, member))
        continue;

      for (const OrderlyRecord *next = member->record.next; next != NULL; next = next->next)
        {
          const OrderlyListItem *other = (const OrderlyListItem *)next;
          const OrderlyElement *sets[2] = { (const OrderlyElement *)member->item,
                                            (const OrderlyElement *)other->item };

          if (other->owner == member->owner && is_listening (links, other))
            add_radio_link (links, sets[0]->unit, sets[1]->unit, sets,
                            (OrderlyMcLink){ .means = ORDERLY_MC_BY_NET,
                                             .net = (const OrderlyAsset *)member->owner });
        }
    }
}

static const OrderlyMcMessage *
find_last_old (const OrderlyGame *game)
{
  const OrderlyMcMessage *last = NULL;

  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    {
      if (orderly_mc_message_is_open (message))
        break;
      last = message;
    }
  return last;
}

OrderlyMcLinks *
orderly_mc_links_new (const OrderlyGame *game)
{
  OrderlyMcLinks *links = g_new (OrderlyMcLinks, 1);

  links->game = game;
  links->last_old = find_last_old (game);
  links->chain = orderly_mc_chain_new (game);
  links->network = orderly_mc_network_new (game, links->chain, list_sisters);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    link_unit (links, unit);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    link_face_to_face (links, side);
  link_nets (links);
  orderly_mc_network_close (links->network);
  return links;
}

void
orderly_mc_links_free (OrderlyMcLinks *links)
{
  orderly_mc_network_free (links->network);
  orderly_mc_chain_free (links->chain);
  g_free (links);
}

const OrderlyMcMessage *
orderly_mc_links_get_first_recent (const OrderlyMcLinks *links)
{
  return links->last_old != NULL ? orderly_mc_next_message (links->last_old)
                                 : orderly_mc_skip_copies (orderly_game_get_first (
                                     links->game, &orderly_mc_message_table));
}

const OrderlyMcChain *
orderly_mc_links_get_chain (const OrderlyMcLinks *links)
{
  return links->chain;
}

const OrderlyMcLink *
orderly_mc_links_list (const OrderlyMcLinks *links, const OrderlyUnit *speaker,
                       gboolean with_sisters, guint *n_links)
{
  return orderly_mc_network_list (links->network, speaker, with_sisters, n_links);
}

/* §70. */
static gboolean
may_use_sisters (const OrderlyMcLinks *links, OrderlyMcKind kind)
{
  return kind == ORDERLY_MC_REPORT
         || (kind == ORDERLY_MC_REQUEST && orderly_mc_scenario (links->game)->sister_requests);
}

/* The first link of the best route. It is NULL if there is no route, or if the two share a station
 * and need none. */
const OrderlyMcLink *
orderly_mc_links_find_next (const OrderlyMcLinks *links, const OrderlyUnit *from,
                            const OrderlyUnit *to, OrderlyMcKind kind)
{
  const OrderlyUnit *start = orderly_mc_chain_get_speaker (links->chain, from);
  const OrderlyUnit *end = orderly_mc_chain_get_speaker (links->chain, to);

  if (start == NULL || end == NULL || start == end)
    return NULL;
  return orderly_mc_network_find_next (links->network, start, end, may_use_sisters (links, kind));
}

gboolean
orderly_mc_links_have_route (const OrderlyMcLinks *links, const OrderlyUnit *from,
                             const OrderlyUnit *to, OrderlyMcKind kind)
{
  const OrderlyUnit *start = orderly_mc_chain_get_speaker (links->chain, from);
  const OrderlyUnit *end = orderly_mc_chain_get_speaker (links->chain, to);

  return start != NULL && end != NULL
         && orderly_mc_network_joins (links->network, start, end, may_use_sisters (links, kind));
}
