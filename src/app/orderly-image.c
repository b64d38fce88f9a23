#include "orderly-image.h"

#include "orderly-error.h"
#include "orderly-picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>

/* Of the picture's pixels that fall in one of the image's. The colours are premultiplied. */
typedef struct
{
  guint32 alpha, red, green, blue;
  guint32 count;
} Sum;

/* A pixbuf would hold a whole PNG before shrinking it, so that is read a row at a time. */
typedef struct
{
  GInputStream *input;
  OrderlyPictureHeader header;
  int width; /* of the image */
  int height;
  guint8 *row; /* RGBA */
  Sum *sums;
} PngReading;

static void
on_png_error (png_structp png, const char *message)
{
  g_set_error_literal (png_get_error_ptr (png), ORDERLY_ERROR, ORDERLY_ERROR_INPUT, message);
  png_longjmp (png, 1);
}

static void
on_png_warning (png_structp png, const char *message)
{
  g_debug ("%s", message);
}

static void
read_png_bytes (png_structp png, guint8 *buffer, size_t size)
{
  if (g_input_stream_read (png_get_io_ptr (png), buffer, size, NULL, NULL) != (gssize)size)
    png_error (png, "Truncated PNG");
}

/* The row holds the pixels of line @y from @x onwards, @step apart. */
static void
add_row (const PngReading *reading, guint64 y, guint64 x, guint step)
{
  Sum *line = reading->sums + y * reading->height / reading->header.height * reading->width;

  for (const guint8 *pixel = reading->row; x < reading->header.width; x += step, pixel += 4)
    {
      Sum *sum = line + x * reading->width / reading->header.width;

      sum->red += pixel[0] * pixel[3] / 255;
      sum->green += pixel[1] * pixel[3] / 255;
      sum->blue += pixel[2] * pixel[3] / 255;
      sum->alpha += pixel[3];
      sum->count++;
    }
}

static void
read_plain_rows (png_structp png, const PngReading *reading)
{
  for (guint y = 0; y < reading->header.height; y++)
    {
      png_read_row (png, reading->row, NULL);
      add_row (reading, y, 0, 1);
    }
}

static void
read_interlaced_rows (png_structp png, const PngReading *reading)
{
  for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
    {
      guint x = PNG_PASS_START_COL (pass);

      for (guint y = PNG_PASS_START_ROW (pass);
           y < reading->header.height && x < reading->header.width; y += PNG_PASS_ROW_OFFSET (pass))
        {
          png_read_row (png, reading->row, NULL);
          add_row (reading, y, x, PNG_PASS_COL_OFFSET (pass));
        }
    }
}

static gboolean
read_png (png_structp png, png_infop info, PngReading *reading)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;

  png_set_read_fn (png, reading->input, read_png_bytes);
  png_read_info (png, info);
  png_set_expand (png);
  png_set_strip_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xff, PNG_FILLER_AFTER);
  png_read_update_info (png, info);

  reading->row = g_malloc (png_get_rowbytes (png, info));
  if (png_get_interlace_type (png, info) == PNG_INTERLACE_NONE)
    read_plain_rows (png, reading);
  else
    read_interlaced_rows (png, reading);
  return TRUE;
}

static cairo_surface_t *
average (const Sum *sum, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  /* Rows of four-byte pixels have no padding. */
  guint32 *pixel = (void *)cairo_image_surface_get_data (image);

  for (int i = 0; i < width * height; i++, sum++)
    {
      guint32 count = MAX (sum->count, 1);

      pixel[i] = sum->alpha / count << 24 | sum->red / count << 16 | sum->green / count << 8
                 | sum->blue / count;
    }
  cairo_surface_mark_dirty (image);
  return image;
}

static cairo_surface_t *
decode_png (GInputStream *input, OrderlyPictureHeader header, int width, int height, GError **error)
{
  g_autofree Sum *sums = g_new0 (Sum, (gsize)width * height);
  PngReading reading = { input, header, width, height, .sums = sums };
  png_structp png =
      png_create_read_struct (PNG_LIBPNG_VER_STRING, error, on_png_error, on_png_warning);
  png_infop info = png_create_info_struct (png);
  gboolean is_read = read_png (png, info, &reading);

  png_destroy_read_struct (&png, &info, NULL);
  g_free (reading.row);
  return is_read ? average (sums, width, height) : NULL;
}

/* A JPEG is opaque. */
static cairo_surface_t *
convert (const GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixel = (void *)cairo_image_surface_get_data (image);

  for (gsize y = 0; y < (gsize)height; y++)
    {
      const guint8 *rgb = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, rgb += gdk_pixbuf_get_n_channels (pixbuf))
        *pixel++ = 0xffU << 24 | rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    }
  cairo_surface_mark_dirty (image);
  return image;
}

/* Through a pixbuf, which shrinks it as it goes and knows which way up the camera was held. */
static cairo_surface_t *
decode_jpeg (GInputStream *input, int width, int height, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_stream_at_scale (input, width, height, FALSE, NULL, error);
  g_autoptr (GdkPixbuf) upright = NULL;

  if (pixbuf == NULL)
    return NULL;

  upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
  return convert (upright);
}

cairo_surface_t *
orderly_image_decode (GBytes *picture, int most_across, GError **error)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (picture);
  OrderlyPictureHeader header = { 0 };
  guint64 longest = 0;
  int width = 0;
  int height = 0;

  if (!orderly_picture_read_header (picture, &header, error))
    return NULL;

  longest = MAX (MAX (header.width, header.height), (guint)most_across);
  width = MAX (1, (int)((guint64)header.width * most_across / longest));
  height = MAX (1, (int)((guint64)header.height * most_across / longest));
  return header.format == ORDERLY_PICTURE_PNG ? decode_png (input, header, width, height, error)
                                              : decode_jpeg (input, width, height, error);
}
