/* Decoding a picture at the size that it is shown at, without ever holding it at its own. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* An upright image, shrunk if need be to @most_across pixels either way. Any thread may call it.
 * Free it with cairo_surface_destroy(). */
cairo_surface_t *orderly_image_decode (GBytes *picture, int most_across, GError **error);
