#include "orderly-mc-net-chart.h"

#include "orderly-mc-summary.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAD 12.0
#define NARROWEST_COLUMN 166.0
#define WIDEST_COLUMN 260.0
#define GUTTER 20.0 /* at the left of a column, for its links */
#define NAME_INDENT 29.0
#define ROW_GAP 7.0
#define LEVEL_GAP 30.0

typedef struct
{
  OrderlyDiagram *diagram;
  const OrderlyMcSurvey *survey;
  const OrderlyMcNetChartOptions *options;
  double column_width;
  cairo_rectangle_t *boxes; /* by key */
} Chart;

static cairo_rectangle_t *
get_box (const Chart *chart, const OrderlyUnit *unit)
{
  return &chart->boxes[unit->thing.record.key];
}

/* For a family that begins with @first: a column for its groups, and what its formations need. */
static int
count_columns (const OrderlyUnit *first)
{
  gboolean has_groups = FALSE;
  int count = 0;

  for (const OrderlyUnit *unit = first; unit != NULL; unit = unit->next_sibling)
    {
      if (unit->first_child != NULL)
        count += count_columns (unit->first_child);
      else
        has_groups = TRUE;
    }
  return count + has_groups;
}

/* Its support link, its named nets, and any jamming of its radios. */
static char *
describe_extras (const Chart *chart, const OrderlyUnit *unit)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  if (orderly_mc_unit (unit)->supports != NULL)
    g_string_printf (text, _ ("Supports %s"),
                     orderly_unit_get_label (orderly_mc_unit (unit)->supports));
  ORDERLY_FOR_EACH (OrderlyListItem, member, chart->survey->base.game, &orderly_mc_net_member_table)
    if (orderly_thing_get_unit (member->item) == unit
        && g_hash_table_add (seen, (OrderlyRecord *)member->owner))
      {
        const OrderlyAsset *net = (const OrderlyAsset *)member->owner;
        g_autofree char *name = orderly_mc_describe_net (net);

        orderly_text_append (text, " · ", name);
      }
  if (orderly_mc_unit (unit)->jammed)
    orderly_text_append (text, " · ", _ ("Jammed"));
  return g_string_free (text, FALSE);
}

static OrderlyTextStyle
get_name_style (const OrderlyUnit *unit)
{
  return (OrderlyTextStyle){ 12.5, .is_bold = unit->first_child != NULL, .most_lines = 2 };
}

/* The height of its second line, if the name needs one. */
static double
measure_overflow (const Chart *chart, const OrderlyUnit *unit)
{
  OrderlyTextStyle style = get_name_style (unit);
  cairo_rectangle_t size = orderly_strip_measure (
      chart->diagram->body, orderly_thing_get_short_label (&unit->thing), &style);

  return size.width > round (chart->column_width - GUTTER - 1) - NAME_INDENT - 2 ? size.height : 0;
}

/* Returns the foot of the box. */
static double
place_box (const Chart *chart, const OrderlyUnit *unit, double x, double y)
{
  g_autofree char *extras = describe_extras (chart, unit);
  cairo_rectangle_t *box = get_box (chart, unit);
  OrderlyStrip *body = chart->diagram->body;

  *box = (cairo_rectangle_t){ round (x + GUTTER) + 0.5, y + 0.5,
                              round (chart->column_width - GUTTER - 1),
                              (*extras != '\0' ? 53 : 38) + measure_overflow (chart, unit) };
  body->height = fmax (body->height, y + box->height + PAD);
  return y + box->height;
}

static void
place_family (const Chart *chart, const OrderlyUnit *first, double x, double top)
{
  double y = top;

  for (const OrderlyUnit *unit = first; unit != NULL; unit = unit->next_sibling)
    if (unit->first_child == NULL)
      y = place_box (chart, unit, x, y) + ROW_GAP;
  if (y > top)
    x += chart->column_width;

  for (const OrderlyUnit *unit = first; unit != NULL; unit = unit->next_sibling)
    if (unit->first_child != NULL)
      {
        place_family (chart, unit->first_child, x, place_box (chart, unit, x, top) + LEVEL_GAP);
        x += count_columns (unit->first_child) * chart->column_width;
      }
}

static OrderlyLineStyle
get_line_style (OrderlyMcMeans means)
{
  if (means == ORDERLY_MC_BY_WIRE)
    return ORDERLY_LINE_HEAVY;
  return means == ORDERLY_MC_BY_COURIER ? ORDERLY_LINE_DASHED : ORDERLY_LINE_PLAIN;
}

/* The trunk shows who is under whom, and the last stretch shows by what means. */
static void
draw_link_up (const Chart *chart, const OrderlyUnit *unit)
{
  OrderlyStrip *body = chart->diagram->body;
  const cairo_rectangle_t *box = get_box (chart, unit);
  const cairo_rectangle_t *above = get_box (chart, unit->parent);
  double bus = above->y + above->height + LEVEL_GAP / 2;
  double trunk = box->x - GUTTER + 5;
  double y = box->y + 19;
  OrderlyMcLink link;

  body->ink = ORDERLY_INK_DIM;
  orderly_strip_add_line (body, above->x + 16, above->y + above->height, above->x + 16, bus,
                          ORDERLY_LINE_HAIR);
  orderly_strip_add_line (body, above->x + 16, bus, trunk, bus, ORDERLY_LINE_HAIR);
  orderly_strip_add_line (body, trunk, bus, trunk, y, ORDERLY_LINE_HAIR);

  body->ink = ORDERLY_INK_TEXT;
  if (orderly_mc_links_get_superior (chart->survey->links, unit, &link))
    orderly_strip_add_line (body, trunk, y, box->x, y, get_line_style (link.means));
}

/* The middle of the side of @box that faces @other. */
static OrderlyPoint
get_port (const cairo_rectangle_t *box, const cairo_rectangle_t *other)
{
  return (OrderlyPoint){ TRUE, other->x < box->x ? box->x : box->x + box->width,
                         box->y + box->height - 9 };
}

/* Only the selected unit's, since those of a whole brigade would be a thicket. They pass behind the
 * boxes. */
static void
draw_special_links (const Chart *chart, const OrderlyUnit *unit)
{
  OrderlyStrip *body = chart->diagram->body;
  guint n_links = 0;
  const OrderlyMcLink *links = orderly_mc_links_list (chart->survey->links, unit, FALSE, &n_links);

  body->ink = ORDERLY_INK_GOOD;
  for (guint i = 0; i < n_links; i++)
    {
      OrderlyPoint from = get_port (get_box (chart, unit), get_box (chart, links[i].to));
      OrderlyPoint to = get_port (get_box (chart, links[i].to), get_box (chart, unit));
      double bend = from.x == to.x ? 5 : 0;

      if (links[i].means < ORDERLY_MC_BY_SUPPORT)
        continue;
      orderly_strip_add_line (body, from.x + bend, from.y, to.x + bend, to.y, ORDERLY_LINE_DOTTED);
      orderly_strip_add_disc (body, from.x, from.y, 5.5);
      orderly_strip_add_disc (body, to.x, to.y, 5.5);
    }
}

static char *
describe_link_up (const Chart *chart, const OrderlyUnit *unit, OrderlyInk *ink)
{
  const OrderlyUnit *speaker = orderly_mc_chain_get_speaker (chart->survey->chain, unit);
  OrderlyMcLink link;

  *ink = ORDERLY_INK_WARNING;
  if (speaker == NULL)
    return g_strdup (orderly_mc_is_absent (unit) ? _ ("not yet arrived") : _ ("no station"));
  if (speaker != unit)
    return g_strdup_printf (_ ("through %s"), speaker->thing.name);
  if (!orderly_mc_chain_is_commanded (chart->survey->chain, unit))
    return g_strdup (_ ("no command"));
  if (unit->parent != NULL
      && orderly_mc_chain_get_speaker (chart->survey->chain, unit->parent) == unit)
    return g_strdup (_ ("stands in above"));
  if (unit->parent != NULL && !orderly_mc_links_get_superior (chart->survey->links, unit, &link))
    return g_strdup (_ ("no link"));

  *ink = ORDERLY_INK_DIM;
  if (unit->parent == NULL)
    return g_strdup (_ ("in command"));
  return g_strdup_printf (ngettext ("%s, %d turn", "%s, %d turns", link.turns),
                          orderly_choice_get_label (orderly_mc_means, link.means), link.turns);
}

static gboolean
is_affected (const Chart *chart, const OrderlyUnit *unit)
{
  for (guint i = 0; chart->options->impact != NULL && i < chart->options->impact->len; i++)
    if (g_array_index (chart->options->impact, OrderlyMcEffect, i).unit == unit)
      return TRUE;
  return FALSE;
}

/* A disc at the right of the box, with its place in the route or a mark of harm. */
static void
draw_tag (OrderlyStrip *body, const cairo_rectangle_t *box, double y, OrderlyInk ink,
          const char *text)
{
  static const OrderlyTextStyle style = { 12, .is_bold = TRUE, .is_white = TRUE,
                                          .align = PANGO_ALIGN_CENTER };

  body->ink = ink;
  orderly_strip_add_box (body, box->x + 1, box->y + 1, box->width - 2, box->height - 2,
                         ORDERLY_BOX_THICK);
  orderly_strip_add_disc (body, box->x + box->width - 12, y + 8, 8.5);
  orderly_strip_add_text (body, box->x + box->width - 24, y - 0.5, 24, text, &style);
}

static void
draw_box (const Chart *chart, const OrderlyUnit *unit)
{
  OrderlyStrip *body = chart->diagram->body;
  const cairo_rectangle_t *box = get_box (chart, unit);
  OrderlySummary summary = orderly_survey_summarize (&chart->survey->base, &unit->thing);
  OrderlyInk link_ink = ORDERLY_INK_DIM;
  g_autofree char *link = describe_link_up (chart, unit, &link_ink);
  g_autofree char *extras = describe_extras (chart, unit);
  g_autofree char *number = NULL;
  guint place = 0;
  gboolean is_on_route = chart->options->route != NULL
                         && g_ptr_array_find ((GPtrArray *)chart->options->route, unit, &place);
  gboolean is_harmed = is_affected (chart, unit);
  OrderlyTextStyle name_style = get_name_style (unit);
  double link_y = box->y + 19 + measure_overflow (chart, unit);

  orderly_strip_add_box (body, box->x, box->y, box->width, box->height, ORDERLY_BOX_BLANK);
  body->ink = unit == chart->options->selected ? ORDERLY_INK_ACCENT : ORDERLY_INK_DIM;
  orderly_strip_add_box (body, box->x, box->y, box->width, box->height, ORDERLY_BOX_THICK);
  if (unit == chart->options->selected)
    orderly_strip_add_box (body, box->x, box->y, 4, box->height, ORDERLY_BOX_BLACK);

  body->ink = summary.is_destroyed ? ORDERLY_INK_DIM : ORDERLY_INK_TEXT;
  orderly_strip_add_symbol (body, box->x + 5, box->y + 7, 20, &summary.symbol);
  orderly_strip_add_text (body, box->x + NAME_INDENT, box->y + 2, box->width - NAME_INDENT - 2,
                          orderly_thing_get_short_label (&unit->thing), &name_style);
  body->ink = link_ink;
  orderly_strip_add_text (body, box->x + NAME_INDENT, link_y,
                          box->width - (is_on_route || is_harmed ? 54 : 34), link,
                          &orderly_diagram_small);
  body->ink = ORDERLY_INK_GOOD;
  orderly_strip_add_text (body, box->x + 8, link_y + 16, box->width - 12, extras,
                          &orderly_diagram_small);

  number = g_strdup_printf ("%u", place);
  if (is_harmed || is_on_route)
    draw_tag (body, box, link_y, is_harmed ? ORDERLY_INK_DANGER : ORDERLY_INK_ACCENT,
              is_harmed ? "!" : number);
  ORDERLY_DIAGRAM_ADD_SPOT (chart->diagram, &unit->thing.record, *box);
  g_string_append_printf (chart->diagram->words, _ ("%s: %s. %s\n"), orderly_unit_get_label (unit),
                          link, extras);
}

static void
draw_legend (OrderlyStrip *strip)
{
  static const struct
  {
    OrderlyLineStyle style;
    const char *label;
  } keys[] = {
    { ORDERLY_LINE_PLAIN, N_ ("radio or voice") },
    { ORDERLY_LINE_HEAVY, N_ ("wire") },
    { ORDERLY_LINE_DASHED, N_ ("courier") },
    { ORDERLY_LINE_DOTTED, N_ ("the selected unit's support links and nets") },
  };
  OrderlyLegend legend = { strip };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      OrderlyPoint at = orderly_legend_add (&legend, 26, _ (keys[i].label));

      strip->ink = keys[i].style == ORDERLY_LINE_DOTTED ? ORDERLY_INK_GOOD : ORDERLY_INK_TEXT;
      orderly_strip_add_line (strip, at.x, at.y, at.x + 26, at.y, keys[i].style);
    }
}

void
orderly_mc_net_chart_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                           const OrderlyMcNetChartOptions *options)
{
  g_autofree cairo_rectangle_t *boxes =
      g_new0 (cairo_rectangle_t, orderly_game_get_last_key (survey->game, &orderly_unit_table) + 1);
  int n_columns = count_columns (options->side->first_unit);
  Chart chart = { diagram, orderly_mc_survey (survey), options, 0, boxes };

  if (n_columns == 0)
    return;

  chart.column_width =
      CLAMP (floor ((diagram->body->width - PAD) / n_columns), NARROWEST_COLUMN, WIDEST_COLUMN);
  diagram->body->width = n_columns * chart.column_width + PAD;
  place_family (&chart, options->side->first_unit, 0, 4);

  draw_legend (diagram->heading);
  ORDERLY_FOR_EACH_UNIT_OF (unit, options->side)
    if (unit->parent != NULL)
      draw_link_up (&chart, unit);
  if (options->selected != NULL && options->selected->side == options->side)
    draw_special_links (&chart, options->selected);
  ORDERLY_FOR_EACH_UNIT_OF (unit, options->side)
    draw_box (&chart, unit);
}
