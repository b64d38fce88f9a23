#include "orderly-mc-reach.h"

#include <math.h>

/* A trip that would take longer is counted as this long, which is beyond any game. */
#define MOST_TURNS 1000000

static double
square (double x)
{
  return x * x;
}

/* §4. */
static double
get_frontage (const OrderlyMcScenario *scenario, const OrderlyElement *element)
{
  return orderly_mc_is_small_arms (element) ? scenario->full_frontage : scenario->reduced_frontage;
}

double
orderly_mc_get_frontage (const OrderlyGame *game, const OrderlyElement *element)
{
  return get_frontage (orderly_mc_scenario (game), element);
}

/* By which their centres are further apart than their edges. */
static double
get_half_frontages (const OrderlyMcScenario *scenario, const OrderlyElement *a,
                    const OrderlyElement *b)
{
  return (get_frontage (scenario, a) + get_frontage (scenario, b)) / 2;
}

/* From edge to edge if both are placed, and otherwise the @gap that the umpire measured. */
double
orderly_mc_get_distance (const OrderlyGame *game, const OrderlyElement *a, const OrderlyElement *b,
                         double gap)
{
  double centres = 0;

  if (!orderly_mc_is_placed (a) || !orderly_mc_is_placed (b))
    return gap;

  centres = orderly_point_distance (&orderly_mc_element (a)->at, &orderly_mc_element (b)->at);
  return MAX (
      0, orderly_distance_round (centres - get_half_frontages (orderly_mc_scenario (game), a, b)));
}

gboolean
orderly_mc_has_radio (const OrderlyElement *element)
{
  return orderly_mc_element (element)->radio != ORDERLY_MC_NO_RADIO && orderly_mc_is_alive (element)
         && !orderly_mc_is_marked (element, ORDERLY_MC_MARK_RADIO_OUT)
         && !orderly_mc_unit (element->unit)->jammed;
}

/* §68. The wire belongs to its lower end. */
gboolean
orderly_mc_has_wire (const OrderlyElement *element)
{
  return orderly_mc_element (element)->phone && orderly_mc_is_alive (element)
         && !orderly_mc_is_marked (element, ORDERLY_MC_MARK_WIRE_CUT);
}

/* §69. */
double
orderly_mc_get_radio_range (const OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcScenario *scenario = orderly_mc_scenario (game);

  if (!orderly_mc_has_radio (element))
    return ORDERLY_MC_NO_REACH;
  return orderly_mc_element (element)->radio == ORDERLY_MC_LONG_RADIO ? scenario->long_radio_range
                                                                      : scenario->short_radio_range;
}

double
orderly_mc_get_radio_reach (const OrderlyGame *game, const OrderlyElement *a,
                            const OrderlyElement *b)
{
  return fmin (orderly_mc_get_radio_range (game, a), orderly_mc_get_radio_range (game, b));
}

/* §88. Whether voice or radio carries between the two. @gap is as for orderly_mc_get_distance(),
 * whose roots and rounding only a close call needs. */
gboolean
orderly_mc_is_in_reach (const OrderlyGame *game, const OrderlyElement *a, const OrderlyElement *b,
                        double gap)
{
  const OrderlyMcScenario *scenario = orderly_mc_scenario (game);
  const OrderlyPoint *from = &orderly_mc_element (a)->at;
  const OrderlyPoint *to = &orderly_mc_element (b)->at;
  double range = scenario->voice_range;
  double squared = square (from->x - to->x) + square (from->y - to->y);
  double limit = 0;

  if (orderly_mc_has_radio (a) && orderly_mc_has_radio (b))
    range = MAX (range, orderly_mc_get_radio_reach (game, a, b));
  if (!from->is_set || !to->is_set)
    return gap <= range;

  limit = range + get_half_frontages (scenario, a, b);
  if (squared > square (limit + ORDERLY_MC_ROUNDING))
    return FALSE;
  return squared < square (MAX (0, limit - ORDERLY_MC_ROUNDING))
         || orderly_mc_get_distance (game, a, b, gap) <= range;
}

/* §76. Bad going and poor weather halve the rate once between them. */
double
orderly_mc_get_courier_rate (const OrderlyGame *game, const OrderlyUnit *from,
                             const OrderlyUnit *to)
{
  const OrderlyMcScenario *scenario = orderly_mc_scenario (game);
  double rate = orderly_mc_is_hot (from) || orderly_mc_is_hot (to) ? scenario->courier_rate_hot
                                                                   : scenario->courier_rate_cold;
  gboolean slowed = scenario->weather != ORDERLY_MC_FAIR || !orderly_mc_is_in_the_open (from)
                    || !orderly_mc_is_in_the_open (to);

  return slowed ? rate / 2 : rate;
}

/* How many turns a courier or a runner takes, which is at least one. */
int
orderly_mc_count_turns (double distance, double rate)
{
  /* The allowance keeps an exact multiple of an awkward rate from rounding up. */
  double turns = ceil (distance / rate - 1e-9);

  return (int)CLAMP (turns, 1, MOST_TURNS);
}
