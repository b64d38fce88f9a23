/* The hex diagram of who is in whose range. */

#pragma once

#include "orderly-diagram.h"
#include "orderly-wbts-grid.h"

typedef struct
{
  double radius; /* of a hex */
  /* Of OrderlyThing. The first, if it is a leader, has his range shown. */
  const GPtrArray *selected;
  const char *goal; /* the hex that something is being dragged to, or NULL */
} OrderlyWbtsMapOptions;

/* It gives the grid that it has drawn on. */
OrderlyWbtsGrid orderly_wbts_map_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                                       const OrderlyWbtsMapOptions *options);
