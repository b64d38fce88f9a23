#include "orderly-mc-map.h"

#include "orderly-mc-nearby.h"
#include "orderly-mc-positions.h"
#include "orderly-mc-reach.h"
#include "orderly-plot.h"
#include "orderly-sides.h"

#include <glib/gi18n.h>
#include <math.h>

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
  OrderlyPoint size = orderly_game_get_table_size (game);

  return (cairo_rectangle_t){ 0, 0, size.x, size.y };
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

static void
draw_table (const Map *map, const OrderlyGame *game)
{
  OrderlyStrip *body = map->diagram->body;
  cairo_rectangle_t table = orderly_mc_map_get_table (game);
  OrderlyPoint corner = project (map, 0, 0);
  cairo_rectangle_t area = { corner.x, corner.y, table.width * map->options->zoom,
                             table.height * map->options->zoom };
  double measure = orderly_game_get_measure (game) * map->options->zoom;

  orderly_strip_add_box (body, area.x, area.y, area.width, area.height, ORDERLY_BOX_GREY);
  if (map->options->picture != NULL)
    orderly_strip_add_picture (body, &area, map->options->picture, ORDERLY_INK_FAINT);
  orderly_plot_rule (body, &area, measure, orderly_plot_choose_step (measure, CLOSEST_GRID), 11);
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

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      OrderlyMcContact contact = { 0 };

      if (orderly_mc_is_absent (unit))
        continue;

      contact = orderly_mc_find_contact (unit, enemies);
      if (contact.enemy != NULL)
        join (map, contact.own, contact.enemy, ORDERLY_INK_WARNING, ORDERLY_LINE_DOTTED);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        {
          const OrderlyElement *anchor = orderly_mc_chain_get_anchor (map->survey->chain, element);

          if (anchor != NULL)
            join (map, element, anchor, ORDERLY_INK_DIM, ORDERLY_LINE_PLAIN);
          if (orderly_mc_is_on_the_map (element) && is_selected (map, element))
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

static void
draw_base (const Map *map, const OrderlyElement *element)
{
  OrderlyStrip *body = map->diagram->body;
  OrderlyPoint at = locate (map, element);
  double width = get_base_width (map, element);
  gboolean is_first_side = orderly_sides_get_place (map->survey->base.game, element->side) == 0;
  OrderlySummary summary = orderly_survey_summarize (&map->survey->base, &element->thing);
  cairo_rectangle_t base = { 0 };

  body->ink = is_first_side ? ORDERLY_INK_ACCENT : ORDERLY_INK_DANGER;
  base = orderly_plot_add_base (body, at, width, is_first_side,
                                width >= SMALLEST_SYMBOL ? &summary.symbol : NULL);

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

/* With no room beside the element, the label is left for a closer zoom. */
static void
draw_label (const Map *map, const OrderlyElement *element, const char *text, OrderlyInk ink)
{
  OrderlyStrip *body = map->diagram->body;
  double margin = ORDERLY_MC_MAP_MARGIN;
  OrderlyLabels labels = { body,
                           { margin, margin, body->width - margin, body->height - margin },
                           &orderly_diagram_small,
                           map->taken };

  body->ink = ink;
  orderly_labels_place (&labels, locate (map, element), get_base_width (map, element), text);
}

static void
draw_labels (const Map *map, const OrderlyGame *game)
{
  gboolean is_close =
      orderly_mc_scenario (game)->reduced_frontage * map->options->zoom >= SMALLEST_SYMBOL;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_mc_find_name_bearer (unit) != NULL)
      draw_label (map, orderly_mc_find_name_bearer (unit), orderly_unit_get_label (unit),
                  ORDERLY_INK_TEXT);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      {
        OrderlyMcStanding standing = orderly_mc_chain_get_standing (map->survey->chain, element);
        g_autofree char *at = NULL;

        if (!orderly_mc_is_on_the_map (element))
          continue;
        if (standing == ORDERLY_MC_SEPARATED
            || (is_close && element != orderly_mc_find_name_bearer (unit)))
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
  double measure = orderly_game_get_measure (game);
  g_autofree char *side = orderly_game_describe_distance (
      game, orderly_plot_choose_step (measure * zoom, CLOSEST_GRID) * measure);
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
      if (orderly_mc_is_on_the_map (element))
        draw_base (&map, element);
  draw_labels (&map, game);
}
