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
  OrderlyMcLink *links;
  guint n_links;
  /* Without and with sisters' links. Stations that a route joins lead, by these, to the same one.
   */
  Node *leaders[2];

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
};

static Node *
get_node (const OrderlyMcNetwork *network, const OrderlyUnit *unit)
{
  return &network->nodes[unit->thing.record.key];
}

static gboolean
is_usable (const OrderlyMcLink *link, gboolean with_sisters)
{
  return with_sisters || link->means != ORDERLY_MC_BY_SISTERS;
}

OrderlyMcNetwork *
orderly_mc_network_new (const OrderlyGame *game)
{
  OrderlyMcNetwork *network = g_new0 (OrderlyMcNetwork, 1);

  network->n_nodes = orderly_game_get_last_key (game, &orderly_unit_table) + 1;
  network->nodes = g_new0 (Node, network->n_nodes);
  network->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  return network;
}

void
orderly_mc_network_free (OrderlyMcNetwork *network)
{
  g_clear_pointer (&network->entries, g_array_unref);
  g_free (network->links);
  g_free (network->nodes);
  g_free (network);
}

/* It shortens the way for next time. */
static Node *
find_leader (Node *node, gboolean with_sisters)
{
  Node *leader = node;

  while (leader->leaders[with_sisters] != NULL)
    leader = leader->leaders[with_sisters];
  while (node != leader)
    {
      Node *next = node->leaders[with_sisters];

      node->leaders[with_sisters] = leader;
      node = next;
    }
  return leader;
}

static void
join (Node *a, Node *b, gboolean with_sisters)
{
  Node *first = find_leader (a, with_sisters);
  Node *second = find_leader (b, with_sisters);

  if (first != second)
    second->leaders[with_sisters] = first;
}

void
orderly_mc_network_add (OrderlyMcNetwork *network, const OrderlyUnit *from,
                        const OrderlyMcLink *link)
{
  Entry entry = { get_node (network, from), *link };
  Node *to = get_node (network, link->to);

  g_array_append_val (network->entries, entry);
  entry.from->n_links++;
  for (int with_sisters = FALSE; entry.from < to && with_sisters <= TRUE; with_sisters++)
    if (is_usable (link, with_sisters))
      join (entry.from, to, with_sisters);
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
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      entry->from->links[entry->from->n_links++] = entry->link;
    }
}

/* In the order in which they were added. */
const OrderlyMcLink *
orderly_mc_network_list (const OrderlyMcNetwork *network, const OrderlyUnit *from, guint *n_links)
{
  *n_links = get_node (network, from)->n_links;
  return get_node (network, from)->links;
}

gboolean
orderly_mc_network_joins (const OrderlyMcNetwork *network, const OrderlyUnit *a,
                          const OrderlyUnit *b, gboolean with_sisters)
{
  return find_leader (get_node (network, a), with_sisters)
         == find_leader (get_node (network, b), with_sisters);
}

typedef struct
{
  const OrderlyMcNetwork *network;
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
mark_neighbours (const Search *search, const Node *start)
{
  for (guint i = 0; i < start->n_links; i++)
    {
      const OrderlyMcLink *link = &start->links[i];
      Node *next = get_node (search->network, link->to);

      if (is_usable (link, search->with_sisters)
          && (next->adjoins != search->number || link->turns < next->turns_from_start))
        {
          next->adjoins = search->number;
          next->turns_from_start = link->turns;
        }
    }
}

static void
set_cost (Search *search, Node *node, Cost cost)
{
  Cost whole = add_hops (cost, node->turns_from_start, 1);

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

/* A station with one link is a dead end. */
static void
reach (Search *search, Node *node, Cost cost)
{
  set_cost (search, node, cost);
  if (node->is_queued || node->n_links == 1 || !is_worth_spreading_from (search, node))
    return;

  node->is_queued = TRUE;
  node->next_in_queue = NULL;
  search->last_in_queue->next_in_queue = node;
  search->last_in_queue = node;
}

static void
spread_from (Search *search, const Node *node)
{
  for (guint i = 0; i < node->n_links; i++)
    {
      const OrderlyMcLink *link = &node->links[i];
      Node *next = get_node (search->network, link->to);
      Cost cost = add_hops (node->cost, link->turns, 1);

      if (is_usable (link, search->with_sisters)
          && (next->search != search->number || is_less (cost, next->cost)))
        reach (search, next, cost);
    }
}

/* Spreads out from @end, coming back to a station whenever a better way to it turns up. It stops at
 * the start's neighbours, so its work depends on the route and not on the army. */
static void
find_costs (Search *search, Node *end)
{
  set_cost (search, end, (Cost){ 0 });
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
  const Node *here = get_node (network, start);
  Search search = { network, ++network->n_searches, with_sisters, { G_MAXINT64 } };
  const OrderlyMcLink *best = NULL;

  mark_neighbours (&search, here);
  find_costs (&search, get_node (network, end));
  for (guint i = 0; i < here->n_links; i++)
    {
      const OrderlyMcLink *link = &here->links[i];
      const Node *next = get_node (network, link->to);
      Cost cost = add_hops (next->cost, link->turns, 1);

      if (is_usable (link, with_sisters) && next->search == search.number
          && !is_less (search.best, cost) && (best == NULL || link->to->rank < best->to->rank))
        best = link;
    }
  return best;
}
