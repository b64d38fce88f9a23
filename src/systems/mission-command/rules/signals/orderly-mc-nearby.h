/* Finds which of many placed elements are near another, without measuring to them all. It is good
 * until one of them moves. Distances are those of orderly_mc_get_distance(). */

#pragma once

#include "orderly-mc-state.h"

typedef struct OrderlyMcNearby OrderlyMcNearby;

typedef struct
{
  const OrderlyElement *element;
  double distance;
  guint index; /* in the list that was given */
} OrderlyMcNeighbour;

/* @elements are all placed. The list itself is not kept. */
OrderlyMcNearby *orderly_mc_nearby_new (const OrderlyGame *game, const GPtrArray *elements);
void orderly_mc_nearby_free (OrderlyMcNearby *nearby);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyMcNearby, orderly_mc_nearby_free)

/* Fills @neighbours with an OrderlyMcNeighbour for each within @range of @from, in their order. */
void orderly_mc_nearby_list (const OrderlyMcNearby *nearby, const OrderlyElement *from,
                             double range, GArray *neighbours);

/* The nearest within @range, and of equals the last. Its element is NULL if there is none. */
OrderlyMcNeighbour orderly_mc_nearby_find_nearest (const OrderlyMcNearby *nearby,
                                                   const OrderlyElement *from, double range);

/* A group's nearest approach to the enemy. */
typedef struct
{
  const OrderlyElement *own;
  const OrderlyElement *enemy; /* NULL if none is near enough to call for the hot test */
  double distance;
} OrderlyMcContact;

/* Those that are on the map, and alive. The caller frees it. */
OrderlyMcNearby *orderly_mc_nearby_new_of_enemies (const OrderlyGame *game,
                                                   const OrderlySide *side);
OrderlyMcContact orderly_mc_find_contact (const OrderlyUnit *unit, const OrderlyMcNearby *enemies);
