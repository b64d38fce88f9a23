/* The table from above, with whatever has been placed on it. X runs along its width and Y down its
 * depth. */

#pragma once

#include "orderly-diagram.h"
#include "orderly-mc-survey.h"

/* Round the table, for the tape's numbers. */
#define ORDERLY_MC_MAP_MARGIN 30.0

typedef struct
{
  double zoom;              /* units of the diagram to a metre */
  cairo_surface_t *picture; /* or NULL */
  GHashTable *selected;     /* a set of elements */
  OrderlyPoint shift;       /* of the selected elements, in metres, while they are dragged */
} OrderlyMcMapOptions;

cairo_rectangle_t orderly_mc_map_get_table (const OrderlyGame *game);
cairo_rectangle_t orderly_mc_map_get_extent (const OrderlyGame *game);
void orderly_mc_map_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                          const OrderlyMcMapOptions *options);
