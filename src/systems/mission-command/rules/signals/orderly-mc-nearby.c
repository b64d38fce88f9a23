/* A k-d tree: a box round all the elements, which is halved until few are left in each part. */

#include "orderly-mc-nearby.h"

#include "orderly-mc-reach.h"

#define MOST_IN_A_LEAF 8

typedef enum
{
  ACROSS,
  DOWN,
  N_AXES,
} Axis;

typedef struct
{
  double at[N_AXES];
  const OrderlyElement *element;
  guint index;
} Spot;

typedef struct Box Box;

struct Box
{
  Spot *spots;
  guint n_spots;
  double least[N_AXES];
  double most[N_AXES];
  Box *halves; /* two, or NULL */
};

struct OrderlyMcNearby
{
  const OrderlyGame *game;
  Box whole;
};

static Spot
locate (const OrderlyElement *element, guint index)
{
  const OrderlyPoint *at = &orderly_mc_element (element)->at;

  return (Spot){ { at->x, at->y }, element, index };
}

/* Moves to the front those that lie before @middle, and counts them. */
static guint
partition (Spot *spots, guint n_spots, Axis axis, double middle)
{
  guint n_before = 0;

  for (guint i = 0; i < n_spots; i++)
    {
      Spot spot = spots[i];

      spots[i] = spots[n_before];
      spots[n_before] = spot;
      n_before += spot.at[axis] < middle;
    }
  return n_before;
}

static Box
make_box (Spot *spots, guint n_spots)
{
  Box box = { spots, n_spots, { G_MAXDOUBLE, G_MAXDOUBLE }, { -G_MAXDOUBLE, -G_MAXDOUBLE } };
  Axis longer = ACROSS;
  guint n_before = 0;

  for (guint i = 0; i < n_spots; i++)
    for (Axis axis = 0; axis < N_AXES; axis++)
      {
        box.least[axis] = MIN (box.least[axis], spots[i].at[axis]);
        box.most[axis] = MAX (box.most[axis], spots[i].at[axis]);
      }
  if (n_spots <= MOST_IN_A_LEAF)
    return box;

  if (box.most[DOWN] - box.least[DOWN] > box.most[ACROSS] - box.least[ACROSS])
    longer = DOWN;
  n_before = partition (spots, n_spots, longer, (box.least[longer] + box.most[longer]) / 2);
  if (n_before == 0) /* they are all at one point */
    return box;

  box.halves = g_new (Box, 2);
  box.halves[0] = make_box (spots, n_before);
  box.halves[1] = make_box (spots + n_before, n_spots - n_before);
  return box;
}

static void
free_halves (const Box *box)
{
  for (int i = 0; box->halves != NULL && i < 2; i++)
    free_halves (&box->halves[i]);
  g_free (box->halves);
}

OrderlyMcNearby *
orderly_mc_nearby_new (const OrderlyGame *game, const GPtrArray *elements)
{
  OrderlyMcNearby *nearby = g_new (OrderlyMcNearby, 1);
  Spot *spots = g_new (Spot, elements->len);

  for (guint i = 0; i < elements->len; i++)
    spots[i] = locate (elements->pdata[i], i);
  *nearby = (OrderlyMcNearby){ game, make_box (spots, elements->len) };
  return nearby;
}

void
orderly_mc_nearby_free (OrderlyMcNearby *nearby)
{
  free_halves (&nearby->whole);
  g_free (nearby->whole.spots);
  g_free (nearby);
}

typedef struct
{
  const OrderlyGame *game;
  Spot from;
  double margin;            /* the most by which two centres are further apart than their edges */
  OrderlyMcNeighbour limit; /* nothing further is wanted */
  GArray *neighbours;       /* NULL when only the nearest is, which then becomes the limit */
} Search;

static Search
begin_search (const OrderlyGame *game, const OrderlyElement *from, double range, GArray *neighbours)
{
  const OrderlyMcScenario *scenario = orderly_mc_scenario (game);
  double widest = MAX (scenario->full_frontage, scenario->reduced_frontage);
  double margin = (orderly_mc_get_frontage (game, from) + widest) / 2 + ORDERLY_MC_ROUNDING;

  return (Search){ game, locate (from, 0), margin, { .distance = range }, neighbours };
}

/* The square of the distance to the nearest point between two corners. */
static double
measure_squared (const Search *search, const double *least, const double *most)
{
  double sum = 0;

  for (Axis axis = 0; axis < N_AXES; axis++)
    {
      double at = search->from.at[axis];
      double gap = at - MIN (MAX (at, least[axis]), most[axis]);

      sum += gap * gap;
    }
  return sum;
}

static gboolean
is_too_far (const Search *search, double squared)
{
  double reach = search->limit.distance + search->margin;

  return squared > reach * reach;
}

static void
consider (Search *search, const Spot *spot)
{
  OrderlyMcNeighbour found = {
    spot->element, orderly_mc_get_distance (search->game, search->from.element, spot->element, 0),
    spot->index
  };

  if (found.distance > search->limit.distance)
    return;
  if (search->neighbours != NULL)
    g_array_append_val (search->neighbours, found);
  else if (found.distance < search->limit.distance || found.index >= search->limit.index)
    search->limit = found;
}

/* The nearer half comes first, since what is found there may rule out the other. */
static void
search_box (Search *search, const Box *box)
{
  const Box *halves = box->halves;
  double squares[2];
  int nearer = 0;

  if (halves == NULL)
    {
      for (guint i = 0; i < box->n_spots; i++)
        if (!is_too_far (search, measure_squared (search, box->spots[i].at, box->spots[i].at)))
          consider (search, &box->spots[i]);
      return;
    }

  for (int i = 0; i < 2; i++)
    squares[i] = measure_squared (search, halves[i].least, halves[i].most);
  nearer = squares[1] < squares[0];
  if (!is_too_far (search, squares[nearer]))
    search_box (search, &halves[nearer]);
  if (!is_too_far (search, squares[1 - nearer]))
    search_box (search, &halves[1 - nearer]);
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int)((const OrderlyMcNeighbour *)a)->index - (int)((const OrderlyMcNeighbour *)b)->index;
}

void
orderly_mc_nearby_list (const OrderlyMcNearby *nearby, const OrderlyElement *from, double range,
                        GArray *neighbours)
{
  Search search = begin_search (nearby->game, from, range, neighbours);

  g_array_set_size (neighbours, 0);
  search_box (&search, &nearby->whole);
  g_array_sort (neighbours, compare_indices);
}

OrderlyMcNeighbour
orderly_mc_nearby_find_nearest (const OrderlyMcNearby *nearby, const OrderlyElement *from,
                                double range)
{
  Search search = begin_search (nearby->game, from, range, NULL);

  search_box (&search, &nearby->whole);
  return search.limit;
}

static gboolean
is_on_the_map (const OrderlyElement *element)
{
  return orderly_mc_is_placed (element) && orderly_mc_is_alive (element);
}

OrderlyMcNearby *
orderly_mc_nearby_new_of_enemies (const OrderlyGame *game, const OrderlySide *side)
{
  g_autoptr (GPtrArray) enemies = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (unit->side != side && !orderly_mc_is_absent (unit))
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        if (is_on_the_map (element))
          g_ptr_array_add (enemies, (OrderlyElement *)element);
  return orderly_mc_nearby_new (game, enemies);
}

/* §24.2a. Of equals it is the last, so the search goes backwards, and ends if two bases touch. */
OrderlyMcContact
orderly_mc_find_contact (const OrderlyUnit *unit, const OrderlyMcNearby *enemies)
{
  OrderlyMcContact contact = { NULL, NULL, orderly_mc_scenario (enemies->game)->hot_range };
  g_autoptr (GSList) backwards = NULL;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_on_the_map (element))
      backwards = g_slist_prepend (backwards, (OrderlyElement *)element);

  for (const GSList *own = backwards; own != NULL; own = own->next)
    {
      OrderlyMcNeighbour enemy =
          orderly_mc_nearby_find_nearest (enemies, own->data, contact.distance);

      if (enemy.element != NULL && (contact.enemy == NULL || enemy.distance < contact.distance))
        contact = (OrderlyMcContact){ own->data, enemy.element, enemy.distance };
      if (contact.enemy != NULL && contact.distance == 0)
        break;
    }
  return contact;
}
