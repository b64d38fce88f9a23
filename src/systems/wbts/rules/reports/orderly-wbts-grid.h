/* Where hexes lie on the window's map and the printed one, and what stands in them. They have flat
 * tops, so that columns run straight down. Corner 0 is the rightmost, and they go clockwise. Side N
 * runs from corner N to the next. */

#pragma once

#include "orderly-reader.h"
#include "orderly-wbts-hex.h"

#define ORDERLY_WBTS_SIDES_OF_A_HEX 6

typedef struct
{
  const OrderlyGame *game;
  double radius; /* from a hex's centre to its corners */
  double margin;
  OrderlyWbtsHex first; /* the corners of the part that is drawn */
  OrderlyWbtsHex last;
} OrderlyWbtsGrid;

/* From each hex to a GPtrArray of the counters there that @reader knows of. Unref the tree. */
GTree *orderly_wbts_stack_counters (const OrderlyReader *reader);

/* Makes the part that is drawn take in all of @stacks, with @n_spare hexes round them. */
void orderly_wbts_grid_fit (OrderlyWbtsGrid *grid, GTree *stacks, int n_spare);
/* The hexes of that part. Unref the array. */
GPtrArray *orderly_wbts_grid_list_hexes (const OrderlyWbtsGrid *grid);
double orderly_wbts_grid_get_half_height (const OrderlyWbtsGrid *grid);
OrderlyPoint orderly_wbts_grid_get_size (const OrderlyWbtsGrid *grid);

/* Its centre. */
OrderlyPoint orderly_wbts_grid_locate (const OrderlyWbtsGrid *grid, const char *hex);
/* The hex whose centre is nearest, for the caller to free; or NULL if it has no number. It need not
 * be in the part that is drawn. */
char *orderly_wbts_grid_find (const OrderlyWbtsGrid *grid, OrderlyPoint at);
/* The side of @hex that it shares with @neighbour. */
int orderly_wbts_grid_find_side (const OrderlyWbtsGrid *grid, const char *hex,
                                 const char *neighbour);
/* The point that lies @length from @from, in the direction of that corner of a hex. */
OrderlyPoint orderly_wbts_reach (OrderlyPoint from, double corner, double length);
