/* What the maps on screen and on paper share: a ruled table, bases, and labels that keep apart. */

#pragma once

#include "orderly-strip.h"

/* The measures between grid lines, when a measure is that long: 1, 2 or 5 times a power of ten. */
double orderly_plot_choose_step (double measure, double closest);
/* Rules @table with a line every @step measures, and numbers them outside its top and left edges.
 */
void orderly_plot_rule (OrderlyStrip *strip, const cairo_rectangle_t *table, double measure,
                        double step, double text_size);

/* Draws a base in the strip's ink, with its symbol if that can be made out, and gives its area. One
 * side's are solid and another's open, so that they differ without colours. */
cairo_rectangle_t orderly_plot_add_base (OrderlyStrip *strip, OrderlyPoint centre, double width,
                                         gboolean is_solid, const OrderlySymbol *symbol);

typedef struct
{
  OrderlyStrip *strip;
  cairo_rectangle_t bounds; /* that a label must lie within */
  const OrderlyTextStyle *style;
  GArray *taken; /* cairo_rectangle_t: the bases and the labels so far */
} OrderlyLabels;

/* Writes @text beside a base of that @width, in the strip's ink. FALSE if there is no room. */
gboolean orderly_labels_place (const OrderlyLabels *labels, OrderlyPoint centre, double width,
                               const char *text);
