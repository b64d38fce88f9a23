/* What has become of each message, joined to what will if nothing else changes. */

#pragma once

#include "orderly-mc-relay.h"

/* No forecast looks further ahead than this many turns. */
#define ORDERLY_MC_HORIZON 5000

typedef struct
{
  const OrderlyMcMessage *message; /* as it is now */
  OrderlyMcMessage outcome;        /* a copy of it as it will end */
  OrderlyMcStall stall;            /* what holds it up there */
  /* The first unit on its chain of command for which another stands in, and that other; or NULL. */
  const OrderlyUnit *absent;
  const OrderlyUnit *stand_in;
  /* Copies, made and to come. */
  OrderlyMcHop *hops;
  OrderlyMcHop *block; /* the first forecast owns the hops of all */
  OrderlyMcRunner *runners;
  guint n_hops;
  guint n_runners;
  guint n_copies; /* whose forecasts come straight after it */
  /* The order that has taken its place in the turn in which it came into force, so that the group
   * never followed it; or NULL. */
  const OrderlyMcMessage *usurper;
} OrderlyMcForecast;

/* @by_key receives the same forecasts by their messages' keys. The caller frees both arrays. */
GArray *orderly_mc_forecast_all (OrderlyGame *game, const OrderlyMcLinks *links,
                                 OrderlyMcForecast ***by_key);
/* Whether anything has still to happen to it, or to a copy. */
gboolean orderly_mc_forecast_is_open (const OrderlyMcForecast *forecast);
const char *orderly_mc_forecast_get_problem (const OrderlyMcForecast *forecast);
int orderly_mc_forecast_get_answer_turn (const OrderlyMcForecast *request);
/* The turn from which an order is in force by its group's own doings, whatever other order may
 * overtake it; 0 if there is none. Unlike its outcome, this is fit to tell its player. */
int orderly_mc_forecast_get_told_turn (const OrderlyMcForecast *order);
