#include "orderly-plot.h"

#include <math.h>

double
orderly_plot_choose_step (double measure, double closest)
{
  double step = 1;

  for (int i = 0; step * measure < closest; i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

void
orderly_plot_rule (OrderlyStrip *strip, const cairo_rectangle_t *table, double measure, double step,
                   double text_size)
{
  OrderlyTextStyle style = { text_size, .align = PANGO_ALIGN_CENTER, .most_lines = 1 };
  double room = 2.75 * text_size;

  for (int i = 0; i * step * measure <= fmax (table->width, table->height); i++)
    {
      double offset = round (i * step * measure) + 0.5;
      double x = table->x + offset;
      double y = table->y + offset;
      g_autofree char *number = g_strdup_printf ("%.0f", i * step);

      strip->ink = ORDERLY_INK_FAINT;
      if (offset < table->width)
        orderly_strip_add_line (strip, x, table->y, x, table->y + table->height, ORDERLY_LINE_HAIR);
      if (offset < table->height)
        orderly_strip_add_line (strip, table->x, y, table->x + table->width, y, ORDERLY_LINE_HAIR);
      strip->ink = ORDERLY_INK_DIM;
      if (offset < table->width)
        orderly_strip_add_text (strip, x - room, table->y - 1.6 * text_size, 2 * room, number,
                                &style);
      if (offset < table->height && i > 0)
        orderly_strip_add_text (strip, table->x - room, y - 0.7 * text_size, room, number, &style);
    }
  orderly_strip_add_box (strip, table->x, table->y, table->width, table->height, ORDERLY_BOX_THICK);
}

cairo_rectangle_t
orderly_plot_add_base (OrderlyStrip *strip, OrderlyPoint centre, double width, gboolean is_solid,
                       const OrderlySymbol *symbol)
{
  cairo_rectangle_t base = { centre.x - width / 2, centre.y - width * 0.32, width, width * 0.64 };
  OrderlyInk ink = strip->ink;
  double height = width * 20 / 19;

  orderly_strip_add_box (strip, base.x, base.y, base.width, base.height,
                         is_solid ? ORDERLY_BOX_BLACK : ORDERLY_BOX_BLANK);
  orderly_strip_add_box (strip, base.x, base.y, base.width, base.height, ORDERLY_BOX_THICK);
  strip->ink = is_solid ? ORDERLY_INK_PAPER : ink;
  if (symbol != NULL)
    orderly_strip_add_symbol (strip, centre.x - height * 0.55, centre.y - height * 0.575, height,
                              symbol);
  strip->ink = ink;
  return base;
}

static gboolean
is_free (const OrderlyLabels *labels, const cairo_rectangle_t *area)
{
  const cairo_rectangle_t *bounds = &labels->bounds;

  ORDERLY_FOR_EACH_VALUE (cairo_rectangle_t, other, labels->taken)
    if (area->x < other->x + other->width + 3 && other->x < area->x + area->width + 3
        && area->y < other->y + other->height && other->y < area->y + area->height)
      return FALSE;
  return area->x >= bounds->x && area->x + area->width <= bounds->x + bounds->width
         && area->y >= bounds->y && area->y + area->height <= bounds->y + bounds->height;
}

gboolean
orderly_labels_place (const OrderlyLabels *labels, OrderlyPoint centre, double width,
                      const char *text)
{
  cairo_rectangle_t area = orderly_strip_measure (labels->strip, text, labels->style);
  double half = width / 2 + 3;
  const double offsets[][2] = {
    { -area.width / 2, half * 0.64 + 2 }, { -area.width / 2, -half * 0.64 - 2 - area.height },
    { half + 1, -area.height / 2 },       { -half - 1 - area.width, -area.height / 2 },
    { -area.width / 2, half * 1.2 + 3 },  { -area.width / 2, -half * 1.2 - 3 - area.height },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      area.x = centre.x + offsets[i][0];
      area.y = centre.y + offsets[i][1];
      if (!is_free (labels, &area))
        continue;

      g_array_append_val (labels->taken, area);
      orderly_strip_add_box (labels->strip, area.x - 1, area.y + 1, area.width + 2, area.height - 2,
                             ORDERLY_BOX_BLANK);
      orderly_strip_add_text (labels->strip, area.x, area.y, area.width + 2, text, labels->style);
      return TRUE;
    }
  return FALSE;
}
