#include "orderly-mc-network.h"

/* Of a way from one station to another. */
typedef struct
{
  gint64 turns;
  int hops;
} Cost;

typedef struct Node Node;

struct Node
{
  const OrderlyUnit *unit; /* once a search has reached it */
  OrderlyMcLink *links;
  guint n_links;
  GArray *with_sisters; /* those and the links to its sisters, once they have been asked for */
  Node *leader;         /* stations that a route joins without sisters lead to the same one */

  guint search;         /* the last to reach it */
  Cost cost;            /* from here to that search's destination */
  guint adjoins;        /* the last search whose start it is linked to */
  int turns_from_start; /* by the quickest such link */
  gboolean is_queued;
  Node *next_in_queue;
};

typedef struct
{
  Node *from;
  OrderlyMcLink link;
} Entry;

struct OrderlyMcNetwork
{
  Node *nodes; /* by key */
  int n_nodes;
  GArray *entries;      /* Entry, until it is closed */
  OrderlyMcLink *links; /* from then on, with each station's together */
  guint n_searches;
  OrderlyMcSistersFunc list_sisters;
  const OrderlyGame *game;
  const OrderlyMcChain *chain;
};

static Node *
get_node (const OrderlyMcNetwork *network, const OrderlyUnit *unit)
{
  return &network->nodes[unit->thing.record.key];
}

OrderlyMcNetwork *
orderly_mc_network_new (const OrderlyGame *game, const OrderlyMcChain *chain,
                        OrderlyMcSistersFunc list_sisters)
{
  OrderlyMcNetwork *network = g_new0 (OrderlyMcNetwork, 1);

  network->game = game;
  network->chain = chain;
  network->list_sisters = list_sisters;
  network->n_nodes = orderly_game_get_last_key (game, &orderly_unit_table) + 1;
  network->nodes = g_new0 (Node, network->n_nodes);
  network->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  return network;
}

void
orderly_mc_network_free (OrderlyMcNetwork *network)
{
  for (int key = 0; key < network->n_nodes; key++)
    g_clear_pointer (&network->nodes[key].with_sisters, g_array_unref);
  g_clear_pointer (&network->entries, g_array_unref);
  g_free (network->links);
  g_free (network->nodes);
  g_free (network);
}

/* It shortens the way for next time. */
static Node *
find_leader (Node *node)
{
  Node *leader = node;

  while (leader->leader != NULL)
    leader = leader->leader;
  while (node != leader)
    {
      Node *next = node->leader;

      node->leader = leader;
      node = next;
    }
  return leader;
}

void
orderly_mc_network_add (OrderlyMcNetwork *network, const OrderlyUnit *from,
                        const OrderlyMcLink *link)
{
  Entry entry = { get_node (network, from), *link };
  Node *first = find_leader (entry.from);
  Node *second = find_leader (get_node (network, link->to));

  g_array_append_val (network->entries, entry);
  entry.from->n_links++;
  if (first != second)
    second->leader = first;
}

void
orderly_mc_network_close (OrderlyMcNetwork *network)
{
  g_autoptr (GArray) entries = g_steal_pointer (&network->entries);
  guint n_placed = 0;

  network->links = g_new (OrderlyMcLink, entries->len + 1);
  for (int key = 0; key < network->n_nodes; key++)
    {
      Node *node = &network->nodes[key];

      node->links = &network->links[n_placed];
      n_placed += node->n_links;
      node->n_links = 0;
    }
  ORDERLY_FOR_EACH_VALUE (Entry, entry, entries)
    entry->from->links[entry->from->n_links++] = entry->link;
}

/* Of equal links the first is taken, and sisters use their net before they meet or use another. */
static GArray *
add_sisters (const OrderlyMcNetwork *network, const OrderlyUnit *from)
{
  const Node *node = get_node (network, from);
  GArray *links = g_array_new (FALSE, FALSE, sizeof (OrderlyMcLink));
  guint n_before = 0;

  while (n_before < node->n_links && node->links[n_before].means != ORDERLY_MC_BY_FACE_TO_FACE
         && node->links[n_before].means != ORDERLY_MC_BY_NET)
    n_before++;
  g_array_append_vals (links, node->links, n_before);
  network->list_sisters (network->game, network->chain, from, links);
  return g_array_append_vals (links, &node->links[n_before], node->n_links - n_before);
}

const OrderlyMcLink *
orderly_mc_network_list (OrderlyMcNetwork *network, const OrderlyUnit *from, gboolean with_sisters,
                         guint *n_links)
{
  Node *node = get_node (network, from);

  if (with_sisters && node->with_sisters == NULL)
    node->with_sisters = add_sisters (network, from);
  *n_links = with_sisters ? node->with_sisters->len : node->n_links;
  return with_sisters ? (const OrderlyMcLink *)node->with_sisters->data : node->links;
}

gboolean
orderly_mc_network_joins (OrderlyMcNetwork *network, const OrderlyUnit *a, const OrderlyUnit *b,
                          gboolean with_sisters)
{
  return find_leader (get_node (network, a)) == find_leader (get_node (network, b))
         || (with_sisters && orderly_mc_network_find_next (network, a, b, TRUE) != NULL);
}

typedef struct
{
  OrderlyMcNetwork *network;
  guint number;
  gboolean with_sisters;
  Cost best; /* of the whole routes found so far */
  Node *last_in_queue;
} Search;

static Cost
add_hops (Cost cost, int turns, int hops)
{
  return (Cost){ cost.turns + turns, cost.hops + hops };
}

static gboolean
is_less (Cost a, Cost b)
{
  return a.turns < b.turns || (a.turns == b.turns && a.hops < b.hops);
}

static void
mark_neighbours (const Search *search, const OrderlyMcLink *links, guint n_links)
{
  for (guint i = 0; i < n_links; i++)
    {
      const OrderlyMcLink *link = &links[i];
      Node *next = get_node (search->network, link->to);

      if (next->adjoins != search->number || link->turns < next->turns_from_start)
        {
          next->adjoins = search->number;
          next->turns_from_start = link->turns;
        }
    }
}

static void
set_cost (Search *search, const OrderlyUnit *unit, Cost cost)
{
  Node *node = get_node (search->network, unit);
  Cost whole = add_hops (cost, node->turns_from_start, 1);

  node->unit = unit;
  node->search = search->number;
  node->cost = cost;
  if (node->adjoins == search->number && is_less (whole, search->best))
    search->best = whole;
}

/* A route that goes on from a station to one of the start's neighbours has two more hops at least,
 * of a turn each. */
static gboolean
is_worth_spreading_from (const Search *search, const Node *node)
{
  return !is_less (search->best, add_hops (node->cost, 2, 2));
}

/* A station with one link is a dead end, unless it has sisters. */
static void
reach (Search *search, const OrderlyUnit *unit, Cost cost)
{
  Node *node = get_node (search->network, unit);

  set_cost (search, unit, cost);
  if (node->is_queued || (node->n_links == 1 && !search->with_sisters)
      || !is_worth_spreading_from (search, node))
    return;

  node->is_queued = TRUE;
  node->next_in_queue = NULL;
  search->last_in_queue->next_in_queue = node;
  search->last_in_queue = node;
}

static void
spread_from (Search *search, const Node *node)
{
  guint n_links = 0;
  const OrderlyMcLink *links =
      orderly_mc_network_list (search->network, node->unit, search->with_sisters, &n_links);

  for (guint i = 0; i < n_links; i++)
    {
      const Node *next = get_node (search->network, links[i].to);
      Cost cost = add_hops (node->cost, links[i].turns, 1);

      if (next->search != search->number || is_less (cost, next->cost))
        reach (search, links[i].to, cost);
    }
}

/* Spreads out from @end, coming back to a station whenever a better way to it turns up. It stops at
 * the start's neighbours, so its work depends on the route and not on the army. */
static void
find_costs (Search *search, const OrderlyUnit *destination)
{
  Node *end = get_node (search->network, destination);

  set_cost (search, destination, (Cost){ 0 });
  end->next_in_queue = NULL;
  search->last_in_queue = end;
  for (Node *node = end; node != NULL; node = node->next_in_queue)
    {
      if (is_worth_spreading_from (search, node))
        spread_from (search, node);
      node->is_queued = FALSE;
    }
}

/* The first link of the best route between two stations: fewest turns, then fewest hops, then by
 * the order of battle. It is NULL if there is none. */
const OrderlyMcLink *
orderly_mc_network_find_next (OrderlyMcNetwork *network, const OrderlyUnit *start,
                              const OrderlyUnit *end, gboolean with_sisters)
{
  guint n_links = 0;
  const OrderlyMcLink *links = orderly_mc_network_list (network, start, with_sisters, &n_links);
  Search search = { network, ++network->n_searches, with_sisters, { G_MAXINT64 } };
  const OrderlyMcLink *best = NULL;

  if (n_links == 0)
    return NULL;

  mark_neighbours (&search, links, n_links);
  find_costs (&search, end);
  for (guint i = 0; i < n_links; i++)
    {
      const OrderlyMcLink *link = &links[i];
      const Node *next = get_node (network, link->to);
      Cost cost = add_hops (next->cost, link->turns, 1);

      if (next->search == search.number && !is_less (search.best, cost)
          && (best == NULL || link->to->rank < best->to->rank))
        best = link;
    }
  return best;
}
