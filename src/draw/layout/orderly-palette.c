#include "orderly-palette.h"

/* Paper has black, white and greys, to read on any printer. The screens have Adwaita's colours. */
static const guint32 colors[][ORDERLY_N_INKS] = {
  [ORDERLY_PALETTE_PRINT] = { 0x000000, 0x555555, 0xbbbbbb, 0xebebeb, 0xffffff, 0x000000, 0x000000,
                              0x000000, 0x000000 },
  [ORDERLY_PALETTE_LIGHT] = { 0x2e2e2e, 0x6e6e6e, 0xdadada, 0xf1f3f6, 0xffffff, 0x1c71d8, 0x1b8553,
                              0x9c6e03, 0xc01c28 },
  [ORDERLY_PALETTE_DARK] = { 0xffffff, 0xa8a8a8, 0x444444, 0x2b2d30, 0x1e1e1e, 0x78aeed, 0x8ff0a4,
                             0xf8e45c, 0xff7b63 },
  [ORDERLY_PALETTE_STARK_LIGHT] = { 0x000000, 0x262626, 0x767676, 0xeeeeee, 0xffffff, 0x0b4a9c,
                                    0x0a5733, 0x634400, 0x96101b },
  [ORDERLY_PALETTE_STARK_DARK] = { 0xffffff, 0xe6e6e6, 0x8c8c8c, 0x1c1c1c, 0x000000, 0xa6ccff,
                                   0x8ff0a4, 0xf8e45c, 0xffa596 },
};

void
orderly_palette_use (OrderlyPalette palette, OrderlyInk ink, cairo_t *cr)
{
  guint32 color = colors[palette][ink];

  cairo_set_source_rgb (cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0,
                        (color & 0xff) / 255.0);
}
