#include "orderly-wbts-map-sheet.h"

#include "orderly-text.h"
#include "orderly-wbts-grid.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>

/* Lengths are in those of a hex's side. */
#define PIECE_WIDTH 0.36
#define LINE_HEIGHT 0.24

#define MOST_PIECES 3   /* in a hex. The list under the map has them all */
#define MOST_HEXES 1200 /* beyond which empty ones are left out */

typedef struct
{
  const OrderlyReader *reader;
  OrderlyMap *map;
  OrderlyWbtsGrid grid;
} Plan;

gboolean
orderly_wbts_lacks_map (const OrderlyGame *game)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, ORDERLY_WANT_FORCES);

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    if (orderly_wbts_is_in_sight (thing) && orderly_wbts_get_hex (thing) != NULL)
      return FALSE;
  return TRUE;
}

static void
list_unplaced (const OrderlyReader *reader, const OrderlySide *side, OrderlySection *unplaced)
{
  g_autoptr (GPtrArray) counters =
      orderly_wbts_board_list_counters (orderly_wbts_get_board (reader->survey), side);
  g_autoptr (GString) names = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, counters)
    if (orderly_wbts_get_hex (counter) == NULL
        && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, counter))
      orderly_text_append (names, ", ", counter->name);
  if (names->len > 0)
    orderly_section_add_row (unplaced, side->thing.name, names->str, NULL);
}

/* A point that far across and down from the centre of @hex. */
static OrderlyPoint
locate (const Plan *plan, const char *hex, double across, double down)
{
  OrderlyPoint centre = orderly_wbts_grid_locate (&plan->grid, hex);

  return (OrderlyPoint){ TRUE, centre.x + across, centre.y + down };
}

static void
draw_side (const Plan *plan, const char *hex, int side, OrderlyStrokeKind kind)
{
  OrderlyPoint centre = orderly_wbts_grid_locate (&plan->grid, hex);

  orderly_map_add_stroke (plan->map, orderly_wbts_reach (centre, side, 1),
                          orderly_wbts_reach (centre, side + 1, 1), kind);
}

static void
draw_hex (const Plan *plan, const char *hex)
{
  for (int side = 0; side < ORDERLY_WBTS_SIDES_OF_A_HEX; side++)
    draw_side (plan, hex, side, ORDERLY_STROKE_FAINT);
  orderly_map_add_caption (plan->map, locate (plan, hex, 0, -0.7), 0.2, hex);
}

static gboolean
is_drawn (const OrderlyWbtsGrid *grid, OrderlyWbtsHex hex)
{
  return hex.column >= grid->first.column && hex.column <= grid->last.column
         && hex.row >= grid->first.row && hex.row <= grid->last.row;
}

static void
draw_barrier (const Plan *plan, const OrderlyWbtsBarrier *barrier)
{
  const char *near = barrier->between;
  const char *far = orderly_wbts_barrier_get_far_hex (barrier);

  if (is_drawn (&plan->grid, orderly_wbts_hex_parse (near))
      || is_drawn (&plan->grid, orderly_wbts_hex_parse (far)))
    draw_side (plan, near, orderly_wbts_grid_find_side (&plan->grid, near, far),
               ORDERLY_STROKE_HEAVY);
}

/* A leader is drawn as his HQ, if he has one. */
static void
draw_counter (const Plan *plan, const char *hex, const GPtrArray *counters, guint place)
{
  const OrderlyThing *counter = counters->pdata[place];
  const OrderlyUnit *hq = orderly_wbts_get_hq (counter);
  guint n_drawn = MIN (counters->len, MOST_PIECES);
  g_autofree char *name = place + 1 == MOST_PIECES && counters->len > MOST_PIECES
                              ? g_strdup_printf ("+%u", counters->len - place)
                              : g_strdup (counter->name);

  orderly_map_add_piece (
      plan->map, orderly_reader_find (plan->reader, hq != NULL ? &hq->thing : counter),
      locate (plan, hex, (place - (n_drawn - 1) / 2.0) * PIECE_WIDTH * 1.2, -0.3), PIECE_WIDTH,
      NULL);
  orderly_map_add_caption (plan->map, locate (plan, hex, 0, 0.08 + place * LINE_HEIGHT), 0.19,
                           name);
}

static char *
list_stack (const GPtrArray *counters)
{
  GString *names = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, counters)
    {
      const OrderlyUnit *hq = orderly_wbts_get_hq (counter);

      if (hq != NULL && &hq->thing != counter)
        orderly_text_append_printf (names, ", ", _ ("%s with %s"), counter->name, hq->thing.name);
      else
        orderly_text_append (names, ", ", counter->name);
    }
  return g_string_free (names, FALSE);
}

static void
draw_stacks (const Plan *plan, GTree *stacks, OrderlySection *list)
{
  for (GTreeNode *node = g_tree_node_first (stacks); node != NULL; node = g_tree_node_next (node))
    {
      const char *hex = g_tree_node_key (node);
      const GPtrArray *counters = g_tree_node_value (node);
      g_autofree char *names = list_stack (counters);

      for (guint i = 0; i < MIN (counters->len, MOST_PIECES); i++)
        draw_counter (plan, hex, counters, i);
      orderly_section_add_row (list, hex, names, NULL);
    }
}

void
orderly_wbts_fill_map (const OrderlyReader *reader, OrderlyMap *map)
{
  g_autoptr (GTree) stacks = orderly_wbts_stack_counters (reader);
  g_autoptr (GPtrArray) hexes = NULL;
  Plan plan = { reader, map, { reader->game, .radius = 1 } };
  OrderlySection *list = orderly_sections_add (map->sections, _ ("In each hex"));
  OrderlySection *unplaced = orderly_sections_add (map->sections, _ ("With no hex"));

  orderly_wbts_grid_fit (&plan.grid, stacks, 1);
  map->width = orderly_wbts_grid_get_size (&plan.grid).x;
  map->depth = orderly_wbts_grid_get_size (&plan.grid).y;

  hexes = orderly_wbts_grid_list_hexes (&plan.grid);
  ORDERLY_FOR_EACH_IN (char, hex, hexes)
    if (hexes->len <= MOST_HEXES || g_tree_lookup (stacks, hex) != NULL)
      draw_hex (&plan, hex);
  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, reader->game, &orderly_wbts_barrier_table)
    if (!barrier->thing.removed)
      draw_barrier (&plan, barrier);
  draw_stacks (&plan, stacks, list);
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    list_unplaced (reader, side, unplaced);
}
