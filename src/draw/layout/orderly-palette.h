/* Drawings name their inks by meaning, and a palette turns those into colours for paper or a
 * screen. No drawing relies on colour alone. */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum
{
  ORDERLY_INK_TEXT,
  ORDERLY_INK_DIM,
  ORDERLY_INK_FAINT,
  ORDERLY_INK_GROUND,
  ORDERLY_INK_PAPER,
  ORDERLY_INK_ACCENT,
  ORDERLY_INK_GOOD,
  ORDERLY_INK_WARNING,
  ORDERLY_INK_DANGER,
  ORDERLY_N_INKS,
} OrderlyInk;

typedef enum
{
  ORDERLY_PALETTE_PRINT,
  ORDERLY_PALETTE_LIGHT,
  ORDERLY_PALETTE_DARK,
  ORDERLY_PALETTE_STARK_LIGHT, /* for high contrast */
  ORDERLY_PALETTE_STARK_DARK,
} OrderlyPalette;

void orderly_palette_use (OrderlyPalette palette, OrderlyInk ink, cairo_t *cr);
