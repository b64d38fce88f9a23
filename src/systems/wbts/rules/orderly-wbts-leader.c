#include "orderly-wbts-leader.h"

#include "orderly-wbts-hex.h"

#define STARS_OF_A_JUNIOR 3

/* An HQ that is given no echelon is a corps. */
OrderlyWbtsPost
orderly_wbts_classify (const OrderlyUnit *hq)
{
  if (hq == NULL)
    return ORDERLY_WBTS_NO_HQ;
  if (hq->echelon == ORDERLY_ECHELON_ARMY)
    return ORDERLY_WBTS_ARMY;
  return hq->echelon == ORDERLY_ECHELON_CAVALRY_CORPS ? ORDERLY_WBTS_CAVALRY_CORPS
                                                      : ORDERLY_WBTS_CORPS;
}

OrderlyWbtsPost
orderly_wbts_get_post (const OrderlyElement *leader)
{
  return orderly_wbts_classify (orderly_wbts_element (leader)->commands);
}

const OrderlyElement *
orderly_wbts_get_leader (const OrderlyUnit *hq)
{
  ORDERLY_FOR_EACH_ELEMENT (element, hq->side)
    if (orderly_wbts_element (element)->commands == hq)
      return element;
  return NULL;
}

/* An HQ that has a leader acts through him. Anything else stands for itself. */
const OrderlyThing *
orderly_wbts_get_head (const OrderlyThing *thing)
{
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);
  const OrderlyElement *leader = hq != NULL ? orderly_wbts_get_leader (hq) : NULL;

  return leader != NULL ? &leader->thing : thing;
}

/* The other way: a leader's HQ, or a leaderless HQ itself. NULL for anything else. */
const OrderlyUnit *
orderly_wbts_get_hq (const OrderlyThing *head)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (head);

  return leader != NULL ? orderly_wbts_element (leader)->commands : orderly_thing_as_unit (head);
}

gboolean
orderly_wbts_is_cavalry_leader (const OrderlyElement *leader)
{
  return (orderly_wbts_element (leader)->traits & 1 << ORDERLY_WBTS_CAVALRY_LEADER) != 0;
}

/* As his post leaves them. */
OrderlyWbtsRatings
orderly_wbts_get_ratings (const OrderlyElement *leader)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);
  OrderlyWbtsPost post = orderly_wbts_get_post (leader);
  gboolean is_too_junior = post == ORDERLY_WBTS_ARMY && own->stars == STARS_OF_A_JUNIOR;
  gboolean is_no_horseman =
      post == ORDERLY_WBTS_CAVALRY_CORPS && !orderly_wbts_is_cavalry_leader (leader);

  return (OrderlyWbtsRatings){
    .initiative = MAX (0, own->printed.initiative - is_no_horseman),
    .span = MAX (0, own->printed.span - is_no_horseman - is_too_junior),
    .combat = MAX (0, own->printed.combat - is_no_horseman - is_too_junior),
  };
}

int
orderly_wbts_get_span_left (const OrderlyElement *leader)
{
  int left = orderly_wbts_get_ratings (leader).span - orderly_wbts_element (leader)->span_used;

  return MAX (0, left);
}

/* Once he is activated it stays where that was, so that he cannot stretch it by moving. */
const char *
orderly_wbts_get_origin (const OrderlyElement *leader)
{
  return orderly_wbts_is_activated (&leader->thing)
             ? orderly_wbts_counter (&leader->thing)->activated_in
             : orderly_wbts_get_hex (&leader->thing);
}

OrderlyWbtsReach
orderly_wbts_get_reach (const OrderlyGame *game, const OrderlyElement *leader, const char *hex)
{
  const char *own = orderly_wbts_get_origin (leader);
  int range = orderly_wbts_get_post (leader) == ORDERLY_WBTS_NO_HQ ? 0 : ORDERLY_WBTS_LONGEST_RANGE;

  if (own == NULL || hex == NULL)
    return ORDERLY_WBTS_JUDGED;
  if (orderly_wbts_measure (game, own, hex) > range)
    return ORDERLY_WBTS_TOO_FAR;
  return orderly_wbts_find_barrier (game, own, hex) != NULL ? ORDERLY_WBTS_BARRED
                                                            : ORDERLY_WBTS_IN_RANGE;
}

gboolean
orderly_wbts_fits_roster (const OrderlyElement *element, const OrderlyUnit *hq)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (element);
  OrderlyWbtsPost post = orderly_wbts_classify (hq);

  if (own->type == ORDERLY_WBTS_CAVALRY)
    return own->joins_any_roster || post != ORDERLY_WBTS_CORPS;
  if (own->type == ORDERLY_WBTS_INFANTRY)
    return own->joins_any_roster || post != ORDERLY_WBTS_CAVALRY_CORPS;
  return own->type == ORDERLY_WBTS_SUPPLY;
}

/* Whether it is infantry or cavalry, or an HQ with some on its roster. */
gboolean
orderly_wbts_has_combat_units (const OrderlyThing *thing)
{
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);

  if (hq != NULL)
    ORDERLY_FOR_EACH_ELEMENT (element, hq)
      if (orderly_wbts_is_combat_unit (&element->thing)
          && orderly_wbts_is_in_play (&element->thing))
        return TRUE;
  return orderly_wbts_is_combat_unit (thing);
}

/* What stands for @thing among the counters of the board, or NULL if it is neither an HQ nor an
 * element. */
const OrderlyThing *
orderly_wbts_get_counter_of (const OrderlyThing *thing)
{
  const OrderlyUnit *hq = orderly_thing_get_unit (thing);

  return orderly_thing_is_in_forces (thing)
             ? orderly_wbts_get_head (hq != NULL ? &hq->thing : thing)
             : NULL;
}
