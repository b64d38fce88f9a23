#include "orderly-wbts-map.h"

#include "orderly-sides.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 8
#define SPARE_HEXES 2 /* round the forces, to move into */
#define ARROW_LENGTH 7
#define LINE_HEIGHT 15
/* A larger map has hexes drawn only round its counters, since each has a number to lay out. */
#define MOST_EMPTY_HEXES 600

static const OrderlyTextStyle number_style = { 10, .align = PANGO_ALIGN_CENTER, .most_lines = 1 };

typedef struct
{
  OrderlyDiagram *diagram;
  const OrderlySurvey *survey;
  const OrderlyWbtsMapOptions *options;
  const OrderlyWbtsGrid *grid;
  GHashTable *selected; /* the counters that stand for the selection */
  GHashTable *linked;   /* those that the first of them may command, or be commanded by */
  const OrderlyThing *focus;
} Map;

static void
find_selection (Map *map)
{
  for (guint i = 0; i < map->options->selected->len; i++)
    {
      const OrderlyThing *counter = orderly_wbts_get_counter_of (map->options->selected->pdata[i]);

      if (counter == NULL || orderly_wbts_get_hex (counter) == NULL)
        continue;
      g_hash_table_add (map->selected, (OrderlyThing *)counter);
      if (map->focus == NULL)
        map->focus = counter;
    }
}

static void
join (const Map *map, OrderlyPoint from, OrderlyPoint to, OrderlyLineStyle style)
{
  orderly_strip_add_line (map->diagram->body, from.x, from.y, to.x, to.y, style);
}

static void
draw_side (const Map *map, const char *hex, int side, double inset, OrderlyLineStyle style)
{
  OrderlyPoint centre = orderly_wbts_grid_locate (map->grid, hex);

  join (map, orderly_wbts_reach (centre, side, map->grid->radius - inset),
        orderly_wbts_reach (centre, side + 1, map->grid->radius - inset), style);
}

/* @hex may be NULL. */
static void
outline (const Map *map, const char *hex, double inset, OrderlyInk ink, OrderlyLineStyle style)
{
  map->diagram->body->ink = ink;
  for (int side = 0; hex != NULL && side < ORDERLY_WBTS_SIDES_OF_A_HEX; side++)
    draw_side (map, hex, side, inset, style);
}

static void
draw_hexes (const Map *map)
{
  const OrderlyWbtsGrid *grid = map->grid;
  g_autoptr (GPtrArray) hexes = orderly_wbts_grid_list_hexes (grid);

  ORDERLY_FOR_EACH_IN (char, hex, hexes)
    {
      OrderlyPoint centre = orderly_wbts_grid_locate (grid, hex);
      g_autoptr (GPtrArray) near =
          orderly_wbts_board_list_near (orderly_wbts_get_board (map->survey), hex, 1);

      if (hexes->len > MOST_EMPTY_HEXES && near->len == 0)
        continue;
      outline (map, hex, 0, ORDERLY_INK_FAINT, ORDERLY_LINE_HAIR);
      map->diagram->body->ink = ORDERLY_INK_DIM;
      orderly_strip_add_text (map->diagram->body, centre.x - grid->radius / 2,
                              centre.y - orderly_wbts_grid_get_half_height (grid) + 2, grid->radius,
                              hex, &number_style);
    }
}

static void
draw_barriers (const Map *map)
{
  map->diagram->body->ink = ORDERLY_INK_TEXT;
  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, map->survey->game, &orderly_wbts_barrier_table)
    if (!barrier->thing.removed)
      {
        int side = orderly_wbts_grid_find_side (map->grid, barrier->between,
                                                orderly_wbts_barrier_get_far_hex (barrier));

        draw_side (map, barrier->between, side, 0, ORDERLY_LINE_HEAVY);
        g_string_append_printf (map->diagram->words, _ ("A barrier lies on the hexside %s."),
                                barrier->between);
        g_string_append_c (map->diagram->words, '\n');
      }
}

/* Round @hex, and if that is his own, round those next to it that he reaches. */
static void
draw_range (const Map *map, const OrderlyElement *leader, const char *hex)
{
  OrderlyPoint centre = orderly_wbts_grid_locate (map->grid, hex);
  double step = 2 * orderly_wbts_grid_get_half_height (map->grid);

  map->diagram->body->ink = ORDERLY_INK_ACCENT;
  for (int side = 0; side < ORDERLY_WBTS_SIDES_OF_A_HEX; side++)
    {
      g_autofree char *beyond =
          orderly_wbts_grid_find (map->grid, orderly_wbts_reach (centre, side + 0.5, step));

      if (orderly_wbts_get_reach (map->survey->game, leader, beyond) != ORDERLY_WBTS_IN_RANGE)
        draw_side (map, hex, side, 0, ORDERLY_LINE_DASHED);
      else if (g_str_equal (hex, orderly_wbts_get_origin (leader)))
        draw_range (map, leader, beyond);
    }
}

/* It keeps off the middle of the hexside, so that one coming back has room. */
static void
draw_arrow (const Map *map, const char *from, const char *to)
{
  double heading = orderly_wbts_grid_find_side (map->grid, from, to) + 0.5;
  OrderlyPoint middle = orderly_wbts_reach (orderly_wbts_grid_locate (map->grid, from), heading,
                                            orderly_wbts_grid_get_half_height (map->grid));
  OrderlyPoint crossing = orderly_wbts_reach (middle, heading + 1.5, map->grid->radius * 0.36);
  OrderlyPoint tip = orderly_wbts_reach (crossing, heading, ARROW_LENGTH);

  join (map, orderly_wbts_reach (crossing, heading, -ARROW_LENGTH), tip, ORDERLY_LINE_PLAIN);
  join (map, orderly_wbts_reach (tip, heading + 0.55, -ARROW_LENGTH), tip, ORDERLY_LINE_PLAIN);
  join (map, orderly_wbts_reach (tip, heading - 0.55, -ARROW_LENGTH), tip, ORDERLY_LINE_PLAIN);
}

/* An arrow into each neighbouring hex where he has someone to command. It also fills map->linked.
 */
static void
draw_links (const Map *map, const OrderlyElement *leader)
{
  g_autoptr (GPtrArray) subordinates =
      orderly_wbts_list_subordinates (orderly_wbts_get_board (map->survey), leader);
  g_autofree char *names = orderly_wbts_join_names (subordinates);
  const char *own = orderly_wbts_get_origin (leader);

  ORDERLY_FOR_EACH_IN (OrderlyThing, subordinate, subordinates)
    {
      const OrderlyThing *other = map->focus == subordinate ? &leader->thing : subordinate;
      gboolean has_focus = map->focus == &leader->thing || map->focus == subordinate;

      if (has_focus)
        g_hash_table_add (map->linked, (OrderlyThing *)other);
      map->diagram->body->ink = has_focus ? ORDERLY_INK_ACCENT : ORDERLY_INK_DIM;
      if (!orderly_wbts_is_in (subordinate, own))
        draw_arrow (map, own, orderly_wbts_get_hex (subordinate));
    }

  if (subordinates->len == 0)
    return;
  g_string_append_printf (map->diagram->words, _ ("%s may command: %s."), leader->thing.name,
                          names);
  g_string_append_c (map->diagram->words, '\n');
}

static const char *
get_side_mark (const OrderlySide *side)
{
  static const char *const marks[] = { "■", "○", "▲", "◇" };

  return marks[(side->thing.record.key - 1) % G_N_ELEMENTS (marks)];
}

/* Its side's mark, the signs of its state, and its name. */
static char *
label_counter (const Map *map, const OrderlyThing *counter)
{
  OrderlySummary summary = orderly_survey_summarize (map->survey, counter);
  GString *label = g_string_new (get_side_mark (orderly_thing_get_side (counter)));

  for (int i = 0; i < summary.n_badges; i++)
    if (summary.badges[i].sign != NULL)
      g_string_append_printf (label, " %s", summary.badges[i].sign);
  g_string_append_printf (label, " %s", counter->name);
  return g_string_free (label, FALSE);
}

/* The room for a line of text, which is less towards the top and bottom of a hex. */
static cairo_rectangle_t
get_line_area (const Map *map, OrderlyPoint centre, int line, int n_lines)
{
  double top = (line - n_lines / 2.0) * LINE_HEIGHT + 4;
  double half_width =
      map->grid->radius - fmax (fabs (top + 3), fabs (top + LINE_HEIGHT - 3)) / sqrt (3) - 5;

  return (cairo_rectangle_t){ centre.x - half_width, centre.y + top, 2 * half_width, LINE_HEIGHT };
}

static void
write_line (const Map *map, cairo_rectangle_t area, const char *text, OrderlyTextStyle style)
{
  style.size = orderly_diagram_small.size;
  style.align = PANGO_ALIGN_CENTER;
  style.most_lines = 1;
  orderly_strip_add_text (map->diagram->body, area.x, area.y, area.width, text, &style);
}

static void
draw_counter (const Map *map, const OrderlyThing *counter, cairo_rectangle_t area)
{
  OrderlyStrip *body = map->diagram->body;
  g_autofree char *label = label_counter (map, counter);
  gboolean is_selected = g_hash_table_contains (map->selected, counter);

  body->ink = ORDERLY_INK_ACCENT;
  if (is_selected || g_hash_table_contains (map->linked, counter))
    orderly_strip_add_box (body, area.x, area.y + 0.5, area.width, area.height - 1,
                           is_selected ? ORDERLY_BOX_BLACK : ORDERLY_BOX_THICK);
  body->ink = orderly_sides_get_place (map->survey->game, orderly_thing_get_side (counter)) % 2 == 0
                  ? ORDERLY_INK_TEXT
                  : ORDERLY_INK_DANGER;
  write_line (map, area, label,
              (OrderlyTextStyle){ .is_bold = orderly_wbts_as_leader (counter) != NULL,
                                  .is_white = is_selected });
  ORDERLY_DIAGRAM_ADD_SPOT (map->diagram, &counter->record, area);
}

static const OrderlyUnit *
get_hq_led (const OrderlyThing *counter)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);

  return leader != NULL ? orderly_wbts_element (leader)->commands : NULL;
}

static void
draw_hq (const Map *map, const OrderlyThing *leader, cairo_rectangle_t area)
{
  map->diagram->body->ink = ORDERLY_INK_DIM;
  write_line (map, area, get_hq_led (leader)->thing.name, (OrderlyTextStyle){ 0 });
  ORDERLY_DIAGRAM_ADD_SPOT (map->diagram, &leader->record, area);
}

/* The selection is always shown. Where room is short, the names of HQs go first, and then the last
 * counters. */
static void
draw_stack (const Map *map, const char *hex, GPtrArray *stack)
{
  OrderlyPoint centre = orderly_wbts_grid_locate (map->grid, hex);
  int room = MAX (2, (int)((2 * orderly_wbts_grid_get_half_height (map->grid) - 26) / LINE_HEIGHT));
  int n_shown = (int)stack->len <= room ? (int)stack->len : room - 1;
  int n_lines = MIN ((int)stack->len, room);
  int n_hqs = 0;
  int line = 0;
  guint index = 0;

  if (g_ptr_array_find (stack, map->focus, &index) && (int)index >= n_shown)
    g_ptr_array_insert (stack, n_shown - 1, g_ptr_array_steal_index (stack, index));
  for (int i = 0; i < n_shown; i++)
    n_hqs += get_hq_led (stack->pdata[i]) != NULL && n_lines + n_hqs < room;
  n_lines += n_hqs;

  for (int i = 0; i < n_shown; i++)
    {
      draw_counter (map, stack->pdata[i], get_line_area (map, centre, line++, n_lines));
      if (get_hq_led (stack->pdata[i]) != NULL && n_hqs-- > 0)
        draw_hq (map, stack->pdata[i], get_line_area (map, centre, line++, n_lines));
    }
  if (n_shown < (int)stack->len)
    {
      g_autofree char *more = g_strdup_printf ("+%u", stack->len - n_shown);

      map->diagram->body->ink = ORDERLY_INK_DIM;
      write_line (map, get_line_area (map, centre, line, n_lines), more, (OrderlyTextStyle){ 0 });
      ORDERLY_DIAGRAM_ADD_SPOT (map->diagram, stack->pdata[n_shown],
                                get_line_area (map, centre, line, n_lines));
    }
}

static void
draw_stacks (const Map *map, GTree *stacks)
{
  for (GTreeNode *node = g_tree_node_first (stacks); node != NULL; node = g_tree_node_next (node))
    {
      const char *hex = g_tree_node_key (node);
      g_autofree char *names = orderly_wbts_join_names (g_tree_node_value (node));

      draw_stack (map, hex, g_tree_node_value (node));
      g_string_append_printf (map->diagram->words, _ ("In %s: %s."), hex, names);
      g_string_append_c (map->diagram->words, '\n');
    }
}

static void
add_line_key (OrderlyLegend *legend, OrderlyInk ink, OrderlyLineStyle style, const char *text)
{
  OrderlyPoint at = orderly_legend_add (legend, 16, text);

  legend->strip->ink = ink;
  orderly_strip_add_line (legend->strip, at.x, at.y, at.x + 16, at.y, style);
}

static void
draw_key (const Map *map)
{
  static const char *const signs[] = { N_ ("→ May command"), N_ ("▶ Activated"), N_ ("✓ Moved"),
                                       N_ ("✗ Failed"), N_ ("! Leaderless, or at risk") };
  OrderlyLegend legend = { map->diagram->heading };

  ORDERLY_FOR_EACH (OrderlySide, side, map->survey->game, &orderly_side_table)
    {
      g_autofree char *text = g_strconcat (get_side_mark (side), " ", side->thing.name, NULL);

      orderly_legend_add (&legend, 0, text);
    }
  add_line_key (&legend, ORDERLY_INK_TEXT, ORDERLY_LINE_HEAVY, _ ("Barrier"));
  add_line_key (&legend, ORDERLY_INK_ACCENT, ORDERLY_LINE_DASHED, _ ("Range"));
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    orderly_legend_add (&legend, 0, _ (signs[i]));
}

OrderlyWbtsGrid
orderly_wbts_map_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                       const OrderlyWbtsMapOptions *options)
{
  g_autoptr (GTree) stacks = orderly_wbts_stack_counters (ORDERLY_UMPIRE (survey));
  g_autoptr (GHashTable) selected = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) linked = g_hash_table_new (NULL, NULL);
  OrderlyWbtsGrid grid = { survey->game, options->radius, MARGIN };
  Map map = { diagram, survey, options, &grid, selected, linked };
  const OrderlyElement *focus = NULL;

  orderly_wbts_grid_fit (&grid, stacks, SPARE_HEXES);
  find_selection (&map);
  focus = orderly_wbts_as_leader (map.focus);
  draw_key (&map);
  draw_hexes (&map);
  if (focus != NULL && orderly_wbts_get_origin (focus) != NULL)
    draw_range (&map, focus, orderly_wbts_get_origin (focus));
  draw_barriers (&map);
  outline (&map, orderly_wbts_scenario (survey->game)->battle_hex, 7, ORDERLY_INK_DANGER,
           ORDERLY_LINE_DOTTED);
  outline (&map, options->goal, 7, ORDERLY_INK_ACCENT, ORDERLY_LINE_HEAVY);

  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      draw_links (&map, leader);
  draw_stacks (&map, stacks);
  diagram->body->width = orderly_wbts_grid_get_size (&grid).x;
  diagram->body->height = orderly_wbts_grid_get_size (&grid).y;
  return grid;
}
