/* Text and shapes that have been laid out but not yet drawn: a band of a printed page, or a
 * diagram. */

#pragma once

#include "orderly-distance.h"
#include "orderly-palette.h"
#include "orderly-summary.h"

#include <pango/pangocairo.h>

typedef struct
{
  double size; /* in points */
  gboolean is_bold;
  gboolean is_struck;
  gboolean is_white;
  PangoAlignment align;
  int most_lines; /* after which it ends in an ellipsis; 0 for no limit */
} OrderlyTextStyle;

typedef enum
{
  ORDERLY_BOX_THIN,
  ORDERLY_BOX_THICK,
  ORDERLY_BOX_GREY,
  ORDERLY_BOX_BLACK, /* filled with the ink, whatever that is */
  ORDERLY_BOX_BLANK, /* filled with the paper, to cover what is behind */
} OrderlyBoxStyle;

typedef enum
{
  ORDERLY_LINE_HAIR,
  ORDERLY_LINE_PLAIN,
  ORDERLY_LINE_HEAVY,
  ORDERLY_LINE_DASHED,
  ORDERLY_LINE_DOTTED,
} OrderlyLineStyle;

typedef struct
{
  double width;
  double height; /* for its maker to set */
  PangoContext *context;
  GArray *items;
  OrderlyInk ink;           /* for what is added next */
  gboolean keeps_with_next; /* a column does not end with it */
  gboolean is_a_map;        /* so its digest takes in where each thing is, and its picture */
} OrderlyStrip;

/* Free the result with orderly_strip_free(). */
OrderlyStrip *orderly_strip_new (PangoContext *context, double width);
void orderly_strip_free (OrderlyStrip *strip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStrip, orderly_strip_free)

/* Wraps @text to @width, and returns its height. */
double orderly_strip_add_text (OrderlyStrip *strip, double x, double y, double width,
                               const char *text, const OrderlyTextStyle *style);
/* Cuts @text into parts of at most @n_lines, so that a long one can run over several strips. Unref
 * the array. */
GPtrArray *orderly_strip_split_text (const OrderlyStrip *strip, double width, const char *text,
                                     const OrderlyTextStyle *style, int n_lines);
/* A box with no width or height is a line. */
void orderly_strip_add_box (OrderlyStrip *strip, double x, double y, double width, double height,
                            OrderlyBoxStyle style);

void orderly_strip_add_symbol (OrderlyStrip *strip, double x, double y, double height,
                               const OrderlySymbol *symbol);
void orderly_strip_add_line (OrderlyStrip *strip, double x1, double y1, double x2, double y2,
                             OrderlyLineStyle style);
void orderly_strip_add_ring (OrderlyStrip *strip, double x, double y, double radius,
                             OrderlyLineStyle style);
void orderly_strip_add_disc (OrderlyStrip *strip, double x, double y, double radius);
/* It is stretched to fill @area, and in faint @ink is faded so that what goes over it can be read.
 */
void orderly_strip_add_picture (OrderlyStrip *strip, const cairo_rectangle_t *area,
                                cairo_surface_t *image, OrderlyInk ink);
/* Takes ownership of @part. */
void orderly_strip_add_strip (OrderlyStrip *strip, double x, double y, double scale,
                              OrderlyStrip *part);

double orderly_strip_add_tally (OrderlyStrip *strip, double x, double y, double width, int count);
/* A word in a box that ends at @right, white on black if it is urgent. Returns where the next one
 * to its left may end. No @text adds nothing. */
double orderly_strip_add_tag (OrderlyStrip *strip, double right, double y, double size,
                              const char *text, gboolean is_urgent);
/* Adds what it says and shows, but not where. */
void orderly_strip_digest (const OrderlyStrip *strip, GChecksum *checksum);
/* The size of @text on one line. */
cairo_rectangle_t orderly_strip_measure (const OrderlyStrip *strip, const char *text,
                                         const OrderlyTextStyle *style);

void orderly_strip_draw (const OrderlyStrip *strip, cairo_t *cr, OrderlyPalette palette);
