#include "orderly-qr.h"

#include <qrencode.h>
#include <stddef.h>

/* In modules, as the standard asks. */
#define MARGIN 4
/* In pixels, so that it stays sharp however it is scaled. */
#define MODULE 12

cairo_surface_t *
orderly_qr_draw (const char *text)
{
  QRcode *code = QRcode_encodeString8bit (text, 0, QR_ECLEVEL_M);
  cairo_surface_t *image = NULL;
  cairo_t *cr = NULL;
  int size = 0;

  if (code == NULL)
    return NULL;

  size = (code->width + 2 * MARGIN) * MODULE;
  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  cr = cairo_create (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, MODULE, MODULE);
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, MARGIN + x, MARGIN + y, 1, 1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_destroy (cr);
  QRcode_free (code);
  return image;
}
