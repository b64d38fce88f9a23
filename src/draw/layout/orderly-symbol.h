/* Military map symbols, in the current source colour. */

#pragma once

#include "orderly-summary.h"

#include <cairo.h>

/* Of the box that a symbol is drawn in, with room for the echelon above and an HQ's staff below. */
#define ORDERLY_SYMBOL_ASPECT 1.1

/* @x and @y are the top left corner of the box. */
void orderly_symbol_draw (cairo_t *cr, const OrderlySymbol *symbol, double x, double y,
                          double height);
