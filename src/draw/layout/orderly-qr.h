#pragma once

#include <cairo.h>

/* A QR code of @text, black on white and with its margin, or NULL if that is too long. Destroy it.
 * Unref the result. */
cairo_surface_t *orderly_qr_draw (const char *text);
