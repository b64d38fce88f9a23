#pragma once

#include <cairo.h>

/* A QR code of @text, black on white and with its margin, or NULL if that is too long. Free it
 * with cairo_surface_destroy(). */
cairo_surface_t *orderly_qr_draw (const char *text);
