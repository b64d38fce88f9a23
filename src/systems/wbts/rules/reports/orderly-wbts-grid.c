#include "orderly-wbts-grid.h"

#include "orderly-wbts-survey.h"

#include <math.h>

static int
compare_hexes (gconstpointer a, gconstpointer b, void *unused)
{
  return strcmp (a, b);
}

GTree *
orderly_wbts_stack_counters (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) counters =
      orderly_wbts_board_list_counters (orderly_wbts_get_board (reader->survey), NULL);
  GTree *stacks = g_tree_new_full (compare_hexes, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, counters)
    {
      const char *hex = orderly_wbts_get_hex (counter);

      if (hex == NULL || !orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, counter))
        continue;
      if (g_tree_lookup (stacks, hex) == NULL)
        g_tree_insert (stacks, (char *)hex, g_ptr_array_new ());
      g_ptr_array_add (g_tree_lookup (stacks, hex), (OrderlyThing *)counter);
    }
  return stacks;
}

static void
include (OrderlyWbtsGrid *grid, OrderlyWbtsHex hex, int n_spare)
{
  grid->first.column = CLAMP (hex.column - n_spare, 0, grid->first.column);
  grid->first.row = CLAMP (hex.row - n_spare, 0, grid->first.row);
  grid->last.column = CLAMP (hex.column + n_spare, grid->last.column, ORDERLY_WBTS_LAST_LINE);
  grid->last.row = CLAMP (hex.row + n_spare, grid->last.row, ORDERLY_WBTS_LAST_LINE);
}

void
orderly_wbts_grid_fit (OrderlyWbtsGrid *grid, GTree *stacks, int n_spare)
{
  grid->first = (OrderlyWbtsHex){ ORDERLY_WBTS_LAST_LINE, ORDERLY_WBTS_LAST_LINE };
  grid->last = (OrderlyWbtsHex){ 0 };
  for (GTreeNode *node = g_tree_node_first (stacks); node != NULL; node = g_tree_node_next (node))
    include (grid, orderly_wbts_hex_parse (g_tree_node_key (node)), n_spare);
  if (g_tree_nnodes (stacks) == 0)
    include (grid, (OrderlyWbtsHex){ n_spare + 1, n_spare + 1 }, n_spare);
}

GPtrArray *
orderly_wbts_grid_list_hexes (const OrderlyWbtsGrid *grid)
{
  GPtrArray *hexes = g_ptr_array_new_with_free_func (g_free);

  for (int column = grid->first.column; column <= grid->last.column; column++)
    for (int row = grid->first.row; row <= grid->last.row; row++)
      g_ptr_array_add (hexes, orderly_wbts_hex_format ((OrderlyWbtsHex){ column, row }));
  return hexes;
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
    TRUE, 2 * grid->margin + grid->radius * (2 + 1.5 * (grid->last.column - grid->first.column)),
    2 * grid->margin
        + orderly_wbts_grid_get_half_height (grid) * (3 + 2 * (grid->last.row - grid->first.row))
  };
}

static OrderlyPoint
locate (const OrderlyWbtsGrid *grid, OrderlyWbtsHex hex)
{
  int depth = orderly_wbts_hex_get_depth (grid->game, hex) - 2 * grid->first.row;

  return (OrderlyPoint){ TRUE,
                         grid->margin
                             + grid->radius * (1 + 1.5 * (hex.column - grid->first.column)),
                         grid->margin + orderly_wbts_grid_get_half_height (grid) * (1 + depth) };
}

OrderlyPoint
orderly_wbts_grid_locate (const OrderlyWbtsGrid *grid, const char *hex)
{
  return locate (grid, orderly_wbts_hex_parse (hex));
}

char *
orderly_wbts_grid_find (const OrderlyWbtsGrid *grid, OrderlyPoint at)
{
  int left =
      grid->first.column + (int)floor ((at.x - grid->margin - grid->radius) / (1.5 * grid->radius));
  double least = G_MAXDOUBLE;
  OrderlyWbtsHex hex = { 0 };

  for (int column = left; column <= left + 1; column++)
    {
      OrderlyPoint top = locate (grid, (OrderlyWbtsHex){ column, 0 });
      OrderlyWbtsHex near = {
        column, (int)lround ((at.y - top.y) / (2 * orderly_wbts_grid_get_half_height (grid)))
      };
      OrderlyPoint centre = locate (grid, near);
      double distance = hypot (centre.x - at.x, centre.y - at.y);

      if (distance < least)
        {
          least = distance;
          hex = near;
        }
    }
  return MIN (hex.column, hex.row) >= 0 && MAX (hex.column, hex.row) <= ORDERLY_WBTS_LAST_LINE
             ? orderly_wbts_hex_format (hex)
             : NULL;
}

int
orderly_wbts_grid_find_side (const OrderlyWbtsGrid *grid, const char *hex, const char *neighbour)
{
  OrderlyPoint from = orderly_wbts_grid_locate (grid, hex);
  OrderlyPoint to = orderly_wbts_grid_locate (grid, neighbour);

  return (int)floor (atan2 (to.y - from.y, to.x - from.x) / (G_PI / 3));
}

OrderlyPoint
orderly_wbts_reach (OrderlyPoint from, double corner, double length)
{
  return (OrderlyPoint){ TRUE, from.x + length * cos (corner * G_PI / 3),
                         from.y + length * sin (corner * G_PI / 3) };
}
