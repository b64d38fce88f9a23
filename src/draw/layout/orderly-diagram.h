/* A drawing whose parts stand for records, so that they can be chosen. */

#pragma once

#include "orderly-strip.h"

typedef struct
{
  cairo_rectangle_t area;
  const OrderlyTable *table;
  int key;
} OrderlySpot;

typedef struct
{
  OrderlyStrip *heading;        /* stays in view above the body */
  gboolean heading_has_columns; /* so it moves sideways with the body */
  OrderlyStrip *body;
  GArray *spots;  /* OrderlySpot, in the body */
  GString *words; /* the same in text, for those who cannot see it */
} OrderlyDiagram;

extern const OrderlyTextStyle orderly_diagram_strong;
extern const OrderlyTextStyle orderly_diagram_plain;
extern const OrderlyTextStyle orderly_diagram_small;

/* Free the result with orderly_diagram_free(). */
OrderlyDiagram *orderly_diagram_new (PangoContext *context, double width);
void orderly_diagram_free (OrderlyDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyDiagram, orderly_diagram_free)

void orderly_diagram_add_spot (OrderlyDiagram *diagram, OrderlySpot spot);
/* Only code that can see the game can name one of its records. */
#define ORDERLY_DIAGRAM_ADD_SPOT(diagram, record, ...)                                             \
  orderly_diagram_add_spot (diagram, (OrderlySpot){ .area = __VA_ARGS__,                           \
                                                    ((const OrderlyRecord *)(record))->table,      \
                                                    ((const OrderlyRecord *)(record))->key })
/* The topmost at that point of the body, or NULL. */
const OrderlySpot *orderly_diagram_find_spot (const OrderlyDiagram *diagram, double x, double y);

/* It starts as `{ strip }`. */
typedef struct
{
  OrderlyStrip *strip;
  double x; /* where the next key goes */
  double y;
} OrderlyLegend;

/* Adds the words of a key, on a new line if there is no room, and makes the strip high enough.
 * Returns the middle of the left edge of the key's mark, which is for the caller to draw. */
OrderlyPoint orderly_legend_add (OrderlyLegend *legend, double mark_width, const char *text);
