#include "orderly-diagram.h"

#define LEGEND_MARGIN 12.0
#define LEGEND_PAD 4.0
#define LEGEND_LINE 20.0
#define MARK_GAP 6.0
#define KEY_GAP 18.0

/* One line each, ending in an ellipsis where there is no room. */
const OrderlyTextStyle orderly_diagram_strong = { 13.5, .is_bold = TRUE, .most_lines = 1 };
const OrderlyTextStyle orderly_diagram_plain = { 13, .most_lines = 1 };
const OrderlyTextStyle orderly_diagram_small = { 11.5, .most_lines = 1 };

OrderlyDiagram *
orderly_diagram_new (PangoContext *context, double width)
{
  OrderlyDiagram *diagram = g_new (OrderlyDiagram, 1);

  *diagram =
      (OrderlyDiagram){ orderly_strip_new (context, width), FALSE,
                        orderly_strip_new (context, width),
                        g_array_new (FALSE, FALSE, sizeof (OrderlySpot)), g_string_new (NULL) };
  return diagram;
}

void
orderly_diagram_free (OrderlyDiagram *diagram)
{
  orderly_strip_free (diagram->heading);
  orderly_strip_free (diagram->body);
  g_array_unref (diagram->spots);
  g_string_free (diagram->words, TRUE);
  g_free (diagram);
}

void
orderly_diagram_add_spot (OrderlyDiagram *diagram, OrderlySpot spot)
{
  g_array_append_val (diagram->spots, spot);
}

const OrderlySpot *
orderly_diagram_find_spot (const OrderlyDiagram *diagram, double x, double y)
{
  for (guint i = diagram->spots->len; i-- > 0;)
    {
      const OrderlySpot *spot = &g_array_index (diagram->spots, OrderlySpot, i);

      if (x >= spot->area.x && x < spot->area.x + spot->area.width && y >= spot->area.y
          && y < spot->area.y + spot->area.height)
        return spot;
    }
  return NULL;
}

OrderlyPoint
orderly_legend_add (OrderlyLegend *legend, double mark_width, const char *text)
{
  OrderlyStrip *strip = legend->strip;
  cairo_rectangle_t size = orderly_strip_measure (strip, text, &orderly_diagram_small);
  double indent = mark_width > 0 ? mark_width + MARK_GAP : 0;
  OrderlyPoint mark = { 0 };

  if (legend->x > 0 && legend->x + indent + size.width > strip->width - 2 * LEGEND_MARGIN)
    *legend = (OrderlyLegend){ strip, 0, legend->y + LEGEND_LINE };
  mark.x = LEGEND_MARGIN + legend->x;
  mark.y = LEGEND_PAD + legend->y + LEGEND_LINE / 2;

  strip->ink = ORDERLY_INK_DIM;
  orderly_strip_add_text (strip, mark.x + indent, mark.y - size.height / 2, size.width + 2, text,
                          &orderly_diagram_small);
  strip->ink = ORDERLY_INK_TEXT;
  strip->height = legend->y + LEGEND_LINE + 2 * LEGEND_PAD;
  legend->x += indent + size.width + KEY_GAP;
  return mark;
}
