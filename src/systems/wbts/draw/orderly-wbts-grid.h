/* Where hexes lie in a diagram. They have flat tops, so that columns run straight down. */

#pragma once

#include "orderly-strip.h"
#include "orderly-wbts-hex.h"

#define ORDERLY_WBTS_SIDES_OF_A_HEX 6

typedef struct
{
  const OrderlyGame *game;
  double radius;        /* from a hex's centre to its corners */
  OrderlyWbtsHex first; /* the corners of the part that is drawn */
  OrderlyWbtsHex last;
} OrderlyWbtsGrid;

OrderlyWbtsGrid orderly_wbts_grid_fit (const OrderlyGame *game, double radius);
double orderly_wbts_grid_get_half_height (const OrderlyWbtsGrid *grid);
OrderlyPoint orderly_wbts_grid_get_size (const OrderlyWbtsGrid *grid);
OrderlyPoint orderly_wbts_grid_locate (const OrderlyWbtsGrid *grid, OrderlyWbtsHex hex);
gboolean orderly_wbts_grid_find (const OrderlyWbtsGrid *grid, OrderlyPoint at, OrderlyWbtsHex *hex);
gboolean orderly_wbts_grid_step (const OrderlyWbtsGrid *grid, OrderlyWbtsHex hex, int side,
                                 OrderlyWbtsHex *neighbour);

void orderly_wbts_grid_draw_side (const OrderlyWbtsGrid *grid, OrderlyStrip *strip,
                                  OrderlyWbtsHex hex, int side, double inset,
                                  OrderlyLineStyle style);
void orderly_wbts_grid_draw_arrow (const OrderlyWbtsGrid *grid, OrderlyStrip *strip,
                                   OrderlyWbtsHex hex, int side);
