#include "orderly-mc-map.h"

#include "orderly-mc-nearby.h"
#include "orderly-mc-reach.h"
#include "orderly-sides.h"

#include <glib/gi18n.h>
#include <math.h>

/* Six feet by four, in millimetres, for a scenario that gives no size. */
#define USUAL_WIDTH 1828.8
#define USUAL_DEPTH 1219.2

#define CLOSEST_GRID 44.0
#define SMALLEST_SYMBOL 15.0
#define SMALLEST_BASE 6.0

typedef struct
{
  OrderlyDiagram *diagram;
  const OrderlyMcSurvey *survey;
  const OrderlyMcMapOptions *options;
  cairo_rectangle_t extent;
  GArray *taken; /* cairo_rectangle_t: the bases and the labels so far */
} Map;

/* In metres. */
cairo_rectangle_t
orderly_mc_map_get_table (const OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  return (cairo_rectangle_t){
    0, 0, scenario->table_width > 0 ? scenario->table_width : USUAL_WIDTH * scenario->scale,
    scenario->table_depth > 0 ? scenario->table_depth : USUAL_DEPTH * scenario->scale
  };
}

/* The table, and whatever has been placed off it. */
cairo_rectangle_t
orderly_mc_map_get_extent (const OrderlyGame *game)
{
  cairo_rectangle_t table = orderly_mc_map_get_table (game);
  OrderlyPoint least = { 0 };
  OrderlyPoint most = { TRUE, table.width, table.height };

  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      {
        const OrderlyPoint *at = &orderly_mc_element (element)->at;

        least = (OrderlyPoint){ TRUE, fmin (least.x, at->x), fmin (least.y, at->y) };
        most = (OrderlyPoint){ TRUE, fmax (most.x, at->x), fmax (most.y, at->y) };
      }
  return (cairo_rectangle_t){ least.x, least.y, most.x - least.x, most.y - least.y };
}

/* The metres of ground to one of whatever the reader measures the table in. */
static double
get_measure (const OrderlyGame *game)
{
  const double scale = orderly_game_get_scenario (game)->scale;
  const double measures[] = { [ORDERLY_TAPE_CENTIMETRES] = 10 * scale,
                              [ORDERLY_TAPE_INCHES] = 25.4 * scale,
                              [ORDERLY_TAPE_NONE] = 1 };

  return measures[orderly_distance_get_tape ()];
}

static OrderlyPoint
project (const Map *map, double x, double y)
{
  return (OrderlyPoint){ TRUE, ORDERLY_MC_MAP_MARGIN + (x - map->extent.x) * map->options->zoom,
                         ORDERLY_MC_MAP_MARGIN + (y - map->extent.y) * map->options->zoom };
}

static gboolean
is_selected (const Map *map, const OrderlyElement *element)
{
  return g_hash_table_contains (map->options->selected, element);
}

static OrderlyPoint
locate (const Map *map, const OrderlyElement *element)
{
  const OrderlyPoint *at = &orderly_mc_element (element)->at;
  OrderlyPoint shift = is_selected (map, element) ? map->options->shift : (OrderlyPoint){ 0 };

  return project (map, at->x + shift.x, at->y + shift.y);
}

static gboolean
is_shown (const OrderlyElement *element)
{
  return orderly_mc_is_placed (element) && orderly_mc_is_alive (element)
         && !orderly_mc_is_absent (element->unit);
}

/* The measures between grid lines: 1, 2 or 5 times a power of ten. */
static double
choose_grid (double measure)
{
  double step = 1;

  for (int i = 0; step * measure < CLOSEST_GRID; i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

static void
draw_table (const Map *map, const OrderlyGame *game)
{
  static const OrderlyTextStyle centred = { 11, .align = PANGO_ALIGN_CENTER, .most_lines = 1 };
  OrderlyStrip *body = map->diagram->body;
  cairo_rectangle_t table = orderly_mc_map_get_table (game);
  OrderlyPoint corner = project (map, 0, 0);
  cairo_rectangle_t area = { corner.x, corner.y, table.width * map->options->zoom,
                             table.height * map->options->zoom };
  double measure = get_measure (game) * map->options->zoom;
  double step = choose_grid (measure);

  orderly_strip_add_box (body, area.x, area.y, area.width, area.height, ORDERLY_BOX_GREY);
  if (map->options->picture != NULL)
    orderly_strip_add_picture (body, &area, map->options->picture);

  for (int i = 0; i * step * measure <= fmax (area.width, area.height); i++)
    {
      double offset = round (i * step * measure) + 0.5;
      g_autofree char *number = g_strdup_printf ("%.0f", i * step);

      body->ink = ORDERLY_INK_FAINT;
      if (offset < area.width)
        orderly_strip_add_line (body, area.x + offset, area.y, area.x + offset,
                                area.y + area.height, ORDERLY_LINE_HAIR);
      if (offset < area.height)
        orderly_strip_add_line (body, area.x, area.y + offset, area.x + area.width, area.y + offset,
                                ORDERLY_LINE_HAIR);
      body->ink = ORDERLY_INK_DIM;
      if (offset < area.width)
        orderly_strip_add_text (body, area.x + offset - 20, area.y - 18, 40, number, &centred);
      if (offset < area.height && i > 0)
        orderly_strip_add_text (body, area.x - ORDERLY_MC_MAP_MARGIN, area.y + offset - 8,
                                ORDERLY_MC_MAP_MARGIN, number, &centred);
    }
  orderly_strip_add_box (body, area.x, area.y, area.width, area.height, ORDERLY_BOX_THICK);
}

static void
join (const Map *map, const OrderlyElement *a, const OrderlyElement *b, OrderlyInk ink,
      OrderlyLineStyle style)
{
  OrderlyPoint from = locate (map, a);
  OrderlyPoint to = locate (map, b);

  map->diagram->body->ink = ink;
  orderly_strip_add_line (map->diagram->body, from.x, from.y, to.x, to.y, style);
}

/* From the edge of its base. Another element is in reach if its own base touches the ring. */
static void
draw_reach (const Map *map, const OrderlyElement *element)
{
  const OrderlyGame *game = map->survey->base.game;
  OrderlyPoint at = locate (map, element);
  double edge = orderly_mc_get_frontage (game, element) / 2;

  map->diagram->body->ink = ORDERLY_INK_GOOD;
  orderly_strip_add_ring (map->diagram->body, at.x, at.y,
                          (edge + orderly_mc_scenario (game)->voice_range) * map->options->zoom,
                          ORDERLY_LINE_HAIR);
  if (orderly_mc_has_radio (element))
    orderly_strip_add_ring (map->diagram->body, at.x, at.y,
                            (edge + orderly_mc_get_radio_range (game, element))
                                * map->options->zoom,
                            ORDERLY_LINE_DASHED);
}

static void
draw_lines (const Map *map, const OrderlySide *side)
{
  const OrderlyGame *game = map->survey->base.game;
  g_autoptr (OrderlyMcNearby) enemies = orderly_mc_nearby_new_of_enemies (game, side);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      OrderlyMcContact contact = { 0 };

      if (unit->side != side || orderly_mc_is_absent (unit))
        continue;

      contact = orderly_mc_find_contact (unit, enemies);
      if (contact.enemy != NULL)
        join (map, contact.own, contact.enemy, ORDERLY_INK_WARNING, ORDERLY_LINE_DOTTED);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        {
          const OrderlyElement *anchor = orderly_mc_chain_get_anchor (map->survey->chain, element);

          if (anchor != NULL)
            join (map, element, anchor, ORDERLY_INK_DIM, ORDERLY_LINE_PLAIN);
          if (is_shown (element) && is_selected (map, element))
            draw_reach (map, element);
        }
    }
}

static double
get_base_width (const Map *map, const OrderlyElement *element)
{
  return fmax (SMALLEST_BASE,
               orderly_mc_get_frontage (map->survey->base.game, element) * map->options->zoom);
}

/* The first side's bases are solid and the other's open, so that they differ without their colours.
 */
static void
draw_base (const Map *map, const OrderlyElement *element)
{
  OrderlyStrip *body = map->diagram->body;
  OrderlyPoint at = locate (map, element);
  double width = get_base_width (map, element);
  cairo_rectangle_t base = { at.x - width / 2, at.y - width * 0.32, width, width * 0.64 };
  gboolean is_first_side = orderly_sides_get_place (map->survey->base.game, element->side) == 0;
  OrderlyInk ink = is_first_side ? ORDERLY_INK_ACCENT : ORDERLY_INK_DANGER;
  OrderlySummary summary = orderly_survey_summarize (&map->survey->base, &element->thing);
  double height = width * 20 / 19;

  body->ink = ink;
  orderly_strip_add_box (body, base.x, base.y, base.width, base.height,
                         is_first_side ? ORDERLY_BOX_BLACK : ORDERLY_BOX_BLANK);
  orderly_strip_add_box (body, base.x, base.y, base.width, base.height, ORDERLY_BOX_THICK);
  body->ink = is_first_side ? ORDERLY_INK_PAPER : ink;
  if (width >= SMALLEST_SYMBOL)
    orderly_strip_add_symbol (body, at.x - height * 0.55, at.y - height * 0.575, height,
                              &summary.symbol);

  body->ink = ORDERLY_INK_TEXT;
  if (is_selected (map, element))
    orderly_strip_add_box (body, base.x - 2, base.y - 2, base.width + 4, base.height + 4,
                           ORDERLY_BOX_THICK);
  body->ink = ORDERLY_INK_WARNING;
  if (orderly_mc_chain_get_standing (map->survey->chain, element) != ORDERLY_MC_IN_COMMAND)
    {
      double radius = width * 0.6 + 4;
      cairo_rectangle_t ring = { at.x - radius, at.y - radius, 2 * radius, 2 * radius };

      orderly_strip_add_ring (body, at.x, at.y, radius - 1, ORDERLY_LINE_HEAVY);
      g_array_append_val (map->taken, ring);
    }

  g_array_append_val (map->taken, base);
  ORDERLY_DIAGRAM_ADD_SPOT (
      map->diagram, &element->thing.record,
      (cairo_rectangle_t){ base.x - 3, base.y - 3, base.width + 6, base.height + 6 });
}

static gboolean
is_free (const Map *map, const cairo_rectangle_t *area)
{
  const OrderlyStrip *body = map->diagram->body;

  for (guint i = 0; i < map->taken->len; i++)
    {
      const cairo_rectangle_t *other = &g_array_index (map->taken, cairo_rectangle_t, i);

      if (area->x < other->x + other->width + 3 && other->x < area->x + area->width + 3
          && area->y < other->y + other->height && other->y < area->y + area->height)
        return FALSE;
    }
  return area->x >= ORDERLY_MC_MAP_MARGIN && area->y >= ORDERLY_MC_MAP_MARGIN
         && area->x + area->width <= body->width && area->y + area->height <= body->height;
}

/* Beside the element, wherever there is room. With none, the label is left for a closer zoom. */
static void
draw_label (const Map *map, const OrderlyElement *element, const char *text, OrderlyInk ink)
{
  OrderlyStrip *body = map->diagram->body;
  cairo_rectangle_t area = orderly_strip_measure (body, text, &orderly_diagram_small);
  OrderlyPoint at = locate (map, element);
  double half = get_base_width (map, element) / 2 + 3;
  const double offsets[][2] = {
    { -area.width / 2, half * 0.64 + 2 }, { -area.width / 2, -half * 0.64 - 2 - area.height },
    { half + 1, -area.height / 2 },       { -half - 1 - area.width, -area.height / 2 },
    { -area.width / 2, half * 1.2 + 3 },  { -area.width / 2, -half * 1.2 - 3 - area.height },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      area.x = at.x + offsets[i][0];
      area.y = at.y + offsets[i][1];
      if (!is_free (map, &area))
        continue;

      g_array_append_val (map->taken, area);
      body->ink = ink;
      orderly_strip_add_box (body, area.x - 1, area.y + 1, area.width + 2, area.height - 2,
                             ORDERLY_BOX_BLANK);
      orderly_strip_add_text (body, area.x, area.y, area.width + 2, text, &orderly_diagram_small);
      return;
    }
}

/* The one that bears its group's name: the commander, or else the first that is shown. */
static const OrderlyElement *
find_name_bearer (const OrderlyUnit *unit)
{
  const OrderlyElement *bearer = orderly_mc_get_commander (unit);

  if (bearer == NULL || is_shown (bearer))
    return bearer;
  for (bearer = unit->first_element; bearer != NULL && !is_shown (bearer);)
    bearer = bearer->next_sibling;
  return bearer;
}

static void
draw_labels (const Map *map, const OrderlyGame *game)
{
  gboolean is_close =
      orderly_mc_scenario (game)->reduced_frontage * map->options->zoom >= SMALLEST_SYMBOL;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (find_name_bearer (unit) != NULL)
      draw_label (map, find_name_bearer (unit), unit->thing.name, ORDERLY_INK_TEXT);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      {
        OrderlyMcStanding standing = orderly_mc_chain_get_standing (map->survey->chain, element);
        g_autofree char *at = NULL;

        if (!is_shown (element))
          continue;
        if (standing == ORDERLY_MC_SEPARATED || (is_close && element != find_name_bearer (unit)))
          draw_label (map, element, element->thing.name,
                      standing == ORDERLY_MC_SEPARATED ? ORDERLY_INK_WARNING : ORDERLY_INK_DIM);
        at = orderly_point_format (&orderly_mc_element (element)->at);
        g_string_append_printf (map->diagram->words, _ ("%s, %s: %s\n"), element->thing.name, at,
                                orderly_choice_get_label (orderly_mc_standings, standing));
      }
}

static void
draw_legend (OrderlyStrip *strip, const OrderlyGame *game, double zoom)
{
  double measure = get_measure (game);
  g_autofree char *side =
      orderly_game_describe_distance (game, choose_grid (measure * zoom) * measure);
  g_autofree char *square = g_strdup_printf (_ ("A square is %s"), side);
  g_autofree char *range =
      orderly_game_describe_distance (game, orderly_mc_scenario (game)->hot_range);
  g_autofree char *contact = g_strdup_printf (_ ("nearest enemy within %s"), range);
  const struct
  {
    OrderlyInk ink;
    OrderlyLineStyle style;
    const char *label;
  } keys[] = {
    { ORDERLY_INK_DIM, ORDERLY_LINE_PLAIN, _ ("keeps it in command") },
    { ORDERLY_INK_GOOD, ORDERLY_LINE_HAIR, _ ("voice") },
    { ORDERLY_INK_GOOD, ORDERLY_LINE_DASHED, _ ("radio") },
    { ORDERLY_INK_WARNING, ORDERLY_LINE_DOTTED, contact },
  };
  OrderlyLegend legend = { strip };
  OrderlyPoint at = { 0 };

  orderly_legend_add (&legend, 0, square);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      at = orderly_legend_add (&legend, 26, keys[i].label);
      strip->ink = keys[i].ink;
      orderly_strip_add_line (strip, at.x, at.y, at.x + 26, at.y, keys[i].style);
    }
  at = orderly_legend_add (&legend, 16, _ ("separated, or no command"));
  strip->ink = ORDERLY_INK_WARNING;
  orderly_strip_add_ring (strip, at.x + 8, at.y, 6, ORDERLY_LINE_HEAVY);
}

void
orderly_mc_map_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                     const OrderlyMcMapOptions *options)
{
  const OrderlyGame *game = survey->game;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  Map map = { diagram, orderly_mc_survey (survey), options, orderly_mc_map_get_extent (game),
              taken };

  diagram->body->width = map.extent.width * options->zoom + 2 * ORDERLY_MC_MAP_MARGIN;
  diagram->body->height = map.extent.height * options->zoom + 2 * ORDERLY_MC_MAP_MARGIN;
  draw_legend (diagram->heading, game, options->zoom);
  draw_table (&map, game);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    draw_lines (&map, side);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (is_shown (element))
        draw_base (&map, element);
  draw_labels (&map, game);
}
