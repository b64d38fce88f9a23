/* A band of a printed page that has been laid out but not yet drawn. Everything is black, white or
 * one light grey, so that it reads on any printer. */

#pragma once

#include "orderly-survey.h"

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
  ORDERLY_BOX_BLACK,
} OrderlyBoxStyle;

typedef struct
{
  double width;
  double height; /* for its maker to set */
  PangoContext *context;
  GArray *items;
} OrderlyStrip;

OrderlyStrip *orderly_strip_new (PangoContext *context, double width);
void orderly_strip_free (OrderlyStrip *strip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStrip, orderly_strip_free)

double orderly_strip_add_text (OrderlyStrip *strip, double x, double y, double width,
                               const char *text, const OrderlyTextStyle *style);
GPtrArray *orderly_strip_split_text (const OrderlyStrip *strip, double width, const char *text,
                                     const OrderlyTextStyle *style, int n_lines);
void orderly_strip_add_box (OrderlyStrip *strip, double x, double y, double width, double height,
                            OrderlyBoxStyle style);
void orderly_strip_add_symbol (OrderlyStrip *strip, double x, double y, double height,
                               const OrderlySymbol *symbol);
void orderly_strip_draw (const OrderlyStrip *strip, cairo_t *cr);
