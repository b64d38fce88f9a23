#include "orderly-wbts-map-sheet.h"

#include "orderly-text.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in those of a hex's side. */
#define HALF_HEIGHT 0.8660254
#define PIECE_WIDTH 0.36
#define LINE_HEIGHT 0.24

#define N_SIDES 6
#define MOST_PIECES 3   /* in a hex. The list under the map has them all */
#define MOST_HEXES 1200 /* beyond which empty ones are left out */

typedef struct
{
  const OrderlyReader *reader;
  OrderlyMap *map;
  GTree *stacks;        /* from a hex to the GPtrArray of its counters */
  OrderlyWbtsHex first; /* the corners of the part that is drawn */
  OrderlyWbtsHex last;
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

/* With a hex to spare all round. */
static void
stack (Plan *plan, const OrderlyThing *counter, const char *hex)
{
  OrderlyWbtsHex at = orderly_wbts_hex_parse (hex);

  if (g_tree_lookup (plan->stacks, hex) == NULL)
    g_tree_insert (plan->stacks, (char *)hex, g_ptr_array_new ());
  g_ptr_array_add (g_tree_lookup (plan->stacks, hex), (OrderlyThing *)counter);
  plan->first.column = CLAMP (at.column - 1, 0, plan->first.column);
  plan->first.row = CLAMP (at.row - 1, 0, plan->first.row);
  plan->last.column = CLAMP (at.column + 1, plan->last.column, ORDERLY_WBTS_LAST_LINE);
  plan->last.row = CLAMP (at.row + 1, plan->last.row, ORDERLY_WBTS_LAST_LINE);
}

static void
stack_side (Plan *plan, const OrderlySide *side, OrderlySection *unplaced)
{
  g_autoptr (GPtrArray) counters =
      orderly_wbts_board_list_counters (orderly_wbts_get_board (plan->reader->survey), side);
  g_autoptr (GString) names = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, counters)
    {
      if (!orderly_reader_knows (plan->reader, ORDERLY_KNOWN_TO_EVERYONE, counter))
        continue;
      if (orderly_wbts_get_hex (counter) != NULL)
        stack (plan, counter, orderly_wbts_get_hex (counter));
      else
        orderly_text_append (names, ", ", counter->name);
    }
  if (names->len > 0)
    orderly_section_add_row (unplaced, side->thing.name, names->str, NULL);
}

/* A point that far across and down from the centre of @hex. */
static OrderlyPoint
locate (const Plan *plan, OrderlyWbtsHex hex, double across, double down)
{
  int depth = orderly_wbts_hex_get_depth (plan->reader->game, hex) - 2 * plan->first.row;

  return (OrderlyPoint){ TRUE, 1 + 1.5 * (hex.column - plan->first.column) + across,
                         HALF_HEIGHT * (1 + depth) + down };
}

static void
draw_hex (const Plan *plan, OrderlyWbtsHex hex, const char *name)
{
  for (int side = 0; side < N_SIDES; side++)
    orderly_map_add_stroke (
        plan->map, locate (plan, hex, cos (side * G_PI / 3), sin (side * G_PI / 3)),
        locate (plan, hex, cos ((side + 1) * G_PI / 3), sin ((side + 1) * G_PI / 3)),
        ORDERLY_STROKE_FAINT);
  orderly_map_add_caption (plan->map, locate (plan, hex, 0, -0.7), 0.2, name);
}

static void
draw_hexes (const Plan *plan)
{
  int n_hexes =
      (plan->last.column - plan->first.column + 1) * (plan->last.row - plan->first.row + 1);

  for (int column = plan->first.column; column <= plan->last.column; column++)
    for (int row = plan->first.row; row <= plan->last.row; row++)
      {
        g_autofree char *name = orderly_wbts_hex_format ((OrderlyWbtsHex){ column, row });

        if (n_hexes <= MOST_HEXES || g_tree_lookup (plan->stacks, name) != NULL)
          draw_hex (plan, (OrderlyWbtsHex){ column, row }, name);
      }
}

static gboolean
is_drawn (const Plan *plan, OrderlyWbtsHex hex)
{
  return hex.column >= plan->first.column && hex.column <= plan->last.column
         && hex.row >= plan->first.row && hex.row <= plan->last.row;
}

/* A hexside is square to the line between the two centres, and crosses its middle. */
static void
draw_barrier (const Plan *plan, const OrderlyWbtsBarrier *barrier)
{
  OrderlyWbtsHex near = orderly_wbts_hex_parse (barrier->between);
  OrderlyWbtsHex far = orderly_wbts_hex_parse (orderly_wbts_barrier_get_far_hex (barrier));
  OrderlyPoint from = locate (plan, near, 0, 0);
  OrderlyPoint to = locate (plan, far, 0, 0);
  double x = (to.x - from.x) / 2;
  double y = (to.y - from.y) / 2;
  double scale = 0.5 / HALF_HEIGHT;

  if (is_drawn (plan, near) || is_drawn (plan, far))
    orderly_map_add_stroke (plan->map, locate (plan, near, x - y * scale, y + x * scale),
                            locate (plan, near, x + y * scale, y - x * scale),
                            ORDERLY_STROKE_HEAVY);
}

/* A leader is drawn as his HQ, if he has one. */
static void
draw_counter (const Plan *plan, OrderlyWbtsHex hex, const GPtrArray *counters, guint place)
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
      g_autofree char *name =
          hq != NULL && &hq->thing != counter
              ? g_strdup_printf (_ ("%s with %s"), counter->name, hq->thing.name)
              : g_strdup (counter->name);

      orderly_text_append (names, ", ", name);
    }
  return g_string_free (names, FALSE);
}

static void
draw_stacks (const Plan *plan, OrderlySection *list)
{
  for (GTreeNode *node = g_tree_node_first (plan->stacks); node != NULL;
       node = g_tree_node_next (node))
    {
      const char *hex = g_tree_node_key (node);
      const GPtrArray *counters = g_tree_node_value (node);
      g_autofree char *names = list_stack (counters);

      for (guint i = 0; i < MIN (counters->len, MOST_PIECES); i++)
        draw_counter (plan, orderly_wbts_hex_parse (hex), counters, i);
      orderly_section_add_row (list, hex, names, NULL);
    }
}

static int
compare_hexes (gconstpointer a, gconstpointer b, void *unused)
{
  return strcmp (a, b);
}

void
orderly_wbts_fill_map (const OrderlyReader *reader, OrderlyMap *map)
{
  g_autoptr (GTree) stacks =
      g_tree_new_full (compare_hexes, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  Plan plan = { reader, map, stacks, { ORDERLY_WBTS_LAST_LINE, ORDERLY_WBTS_LAST_LINE } };
  OrderlySection *list = orderly_sections_add (map->sections, _ ("In each hex"));
  OrderlySection *unplaced = orderly_sections_add (map->sections, _ ("With no hex"));

  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    stack_side (&plan, side, unplaced);
  map->width = 2 + 1.5 * (plan.last.column - plan.first.column);
  map->depth = HALF_HEIGHT * (3 + 2 * (plan.last.row - plan.first.row));

  draw_hexes (&plan);
  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, reader->game, &orderly_wbts_barrier_table)
    if (!barrier->thing.removed)
      draw_barrier (&plan, barrier);
  draw_stacks (&plan, list);
}
