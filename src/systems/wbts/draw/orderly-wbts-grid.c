#include "orderly-wbts-grid.h"

#include <math.h>

#define MARGIN 8
#define SPARE_HEXES 2 /* round the forces, to move into */
#define ARROW_LENGTH 7

static void
include_table (OrderlyWbtsGrid *grid, const OrderlyTable *table)
{
  ORDERLY_FOR_EACH (OrderlyThing, thing, grid->game, table)
    if (!thing->removed && orderly_wbts_get_hex (thing) != NULL)
      {
        OrderlyWbtsHex hex = orderly_wbts_hex_parse (orderly_wbts_get_hex (thing));

        grid->first = (OrderlyWbtsHex){ MIN (grid->first.column, hex.column),
                                        MIN (grid->first.row, hex.row) };
        grid->last =
            (OrderlyWbtsHex){ MAX (grid->last.column, hex.column), MAX (grid->last.row, hex.row) };
      }
}

/* The part of the map that has all the counters. */
OrderlyWbtsGrid
orderly_wbts_grid_fit (const OrderlyGame *game, double radius)
{
  OrderlyWbtsGrid grid = { game, radius, { ORDERLY_WBTS_LAST_LINE, ORDERLY_WBTS_LAST_LINE } };

  include_table (&grid, &orderly_unit_table);
  include_table (&grid, &orderly_element_table);
  if (grid.first.column > grid.last.column)
    grid.first = grid.last = (OrderlyWbtsHex){ SPARE_HEXES + 1, SPARE_HEXES + 1 };

  grid.first = (OrderlyWbtsHex){ MAX (0, grid.first.column - SPARE_HEXES),
                                 MAX (0, grid.first.row - SPARE_HEXES) };
  grid.last = (OrderlyWbtsHex){ MIN (ORDERLY_WBTS_LAST_LINE, grid.last.column + SPARE_HEXES),
                                MIN (ORDERLY_WBTS_LAST_LINE, grid.last.row + SPARE_HEXES) };
  return grid;
}

double
orderly_wbts_grid_get_half_height (const OrderlyWbtsGrid *grid)
{
  return grid->radius * sqrt (3) / 2;
}

OrderlyPoint
orderly_wbts_grid_get_size (const OrderlyWbtsGrid *grid)
{
  return (OrderlyPoint){
    TRUE, 2 * MARGIN + grid->radius * (2 + 1.5 * (grid->last.column - grid->first.column)),
    2 * MARGIN
        + orderly_wbts_grid_get_half_height (grid) * (3 + 2 * (grid->last.row - grid->first.row))
  };
}

/* Its centre. */
OrderlyPoint
orderly_wbts_grid_locate (const OrderlyWbtsGrid *grid, OrderlyWbtsHex hex)
{
  int depth = orderly_wbts_hex_get_depth (grid->game, hex) - 2 * grid->first.row;

  return (OrderlyPoint){ TRUE,
                         MARGIN + grid->radius * (1 + 1.5 * (hex.column - grid->first.column)),
                         MARGIN + orderly_wbts_grid_get_half_height (grid) * (1 + depth) };
}

/* The hex whose centre is nearest, if it has a number. It need not be in the part that is drawn. */
gboolean
orderly_wbts_grid_find (const OrderlyWbtsGrid *grid, OrderlyPoint at, OrderlyWbtsHex *hex)
{
  int left =
      grid->first.column + (int)floor ((at.x - MARGIN - grid->radius) / (1.5 * grid->radius));
  double least = G_MAXDOUBLE;

  for (int column = left; column <= left + 1; column++)
    {
      OrderlyPoint top = orderly_wbts_grid_locate (grid, (OrderlyWbtsHex){ column, 0 });
      OrderlyWbtsHex near = {
        column, (int)lround ((at.y - top.y) / (2 * orderly_wbts_grid_get_half_height (grid)))
      };
      OrderlyPoint centre = orderly_wbts_grid_locate (grid, near);
      double distance = hypot (centre.x - at.x, centre.y - at.y);

      if (distance < least)
        {
          least = distance;
          *hex = near;
        }
    }
  return MIN (hex->column, hex->row) >= 0 && MAX (hex->column, hex->row) <= ORDERLY_WBTS_LAST_LINE;
}

/* Corner 0 is the rightmost, and they go clockwise. Side N runs from corner N to the next. */
static OrderlyPoint
reach (OrderlyPoint from, double corner, double length)
{
  return (OrderlyPoint){ TRUE, from.x + length * cos (corner * G_PI / 3),
                         from.y + length * sin (corner * G_PI / 3) };
}

/* The hex across @side, if the map goes that far. */
gboolean
orderly_wbts_grid_step (const OrderlyWbtsGrid *grid, OrderlyWbtsHex hex, int side,
                        OrderlyWbtsHex *neighbour)
{
  return orderly_wbts_grid_find (grid,
                                 reach (orderly_wbts_grid_locate (grid, hex), side + 0.5,
                                        2 * orderly_wbts_grid_get_half_height (grid)),
                                 neighbour);
}

static void
join (OrderlyStrip *strip, OrderlyPoint from, OrderlyPoint to, OrderlyLineStyle style)
{
  orderly_strip_add_line (strip, from.x, from.y, to.x, to.y, style);
}

void
orderly_wbts_grid_draw_side (const OrderlyWbtsGrid *grid, OrderlyStrip *strip, OrderlyWbtsHex hex,
                             int side, double inset, OrderlyLineStyle style)
{
  OrderlyPoint centre = orderly_wbts_grid_locate (grid, hex);

  join (strip, reach (centre, side, grid->radius - inset),
        reach (centre, side + 1, grid->radius - inset), style);
}

/* Out of @hex, across @side. It keeps off the middle, so that one coming back has room. */
void
orderly_wbts_grid_draw_arrow (const OrderlyWbtsGrid *grid, OrderlyStrip *strip, OrderlyWbtsHex hex,
                              int side)
{
  double heading = side + 0.5;
  OrderlyPoint middle = reach (orderly_wbts_grid_locate (grid, hex), heading,
                               orderly_wbts_grid_get_half_height (grid));
  OrderlyPoint crossing = reach (middle, heading + 1.5, grid->radius * 0.36);
  OrderlyPoint tip = reach (crossing, heading, ARROW_LENGTH);

  join (strip, reach (crossing, heading, -ARROW_LENGTH), tip, ORDERLY_LINE_PLAIN);
  join (strip, reach (tip, heading + 0.55, -ARROW_LENGTH), tip, ORDERLY_LINE_PLAIN);
  join (strip, reach (tip, heading - 0.55, -ARROW_LENGTH), tip, ORDERLY_LINE_PLAIN);
}
