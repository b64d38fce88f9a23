#include "orderly-picture.h"

#include "orderly-event.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MOST_MEGABYTES 16

/* The largest photographs, from phones, have 200. */
#define MOST_MEGAPIXELS 250

#define PNG_SIGNATURE "\x89PNG\r\n"
#define JPEG_SIGNATURE "\xff\xd8\xff"

/* It has a table to itself, so that it is not written again whenever the clock moves. */
typedef struct
{
  OrderlyRecord record;
  GBytes *image;
} Picture;

static const OrderlyField fields[] = {
  { ORDERLY_FIELD ("image", BYTES, Picture, image), .flags = ORDERLY_FIELD_REQUIRED },
};

const OrderlyTable orderly_picture_table = ORDERLY_TABLE ("picture", Picture, NULL, fields);

void
orderly_picture_set (OrderlyGame *game, GBytes *image)
{
  const Picture *picture = (const Picture *)orderly_game_get_first (game, &orderly_picture_table);

  if (picture == NULL)
    picture = (const Picture *)orderly_game_insert (game, &orderly_picture_table);
  ORDERLY_SET (game, picture, image, image);
}

GBytes *
orderly_picture_get (const OrderlyGame *game)
{
  const Picture *picture = (const Picture *)orderly_game_get_first (game, &orderly_picture_table);

  return picture != NULL ? picture->image : NULL;
}

static guint32
read_big_endian (const guint8 *data, int n_bytes)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes; i++)
    number = number << 8 | data[i];
  return number;
}

/* The first chunk has the size. */
static OrderlyPictureHeader
measure_png (const guint8 *data, gsize size)
{
  if (size < 24 || memcmp (data + 12, "IHDR", 4) != 0)
    return (OrderlyPictureHeader){ ORDERLY_PICTURE_PNG };
  return (OrderlyPictureHeader){ ORDERLY_PICTURE_PNG, read_big_endian (data + 16, 4),
                                 read_big_endian (data + 20, 4) };
}

/* Of the markers C0 to CF, three are for other things. */
static gboolean
begins_jpeg_frame (guint8 marker)
{
  return (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

static gboolean
begins_jpeg_segment (guint8 marker)
{
  return marker > 0x01 && marker != 0xff && (marker < 0xd0 || marker > 0xd9);
}

/* The frame has the size. Other segments are skipped whole, since one may hold a thumbnail with a
 * frame of its own; and so are stray bytes between them, as decoders do. */
static OrderlyPictureHeader
measure_jpeg (const guint8 *data, gsize size)
{
  gsize at = 2;

  while (at + 9 <= size)
    if (data[at] != 0xff || !begins_jpeg_segment (data[at + 1]))
      at++;
    else if (!begins_jpeg_frame (data[at + 1]))
      at += 2 + read_big_endian (data + at + 2, 2);
    else
      return (OrderlyPictureHeader){ ORDERLY_PICTURE_JPEG, read_big_endian (data + at + 7, 2),
                                     read_big_endian (data + at + 5, 2) };
  return (OrderlyPictureHeader){ ORDERLY_PICTURE_JPEG };
}

static gboolean
has_signature (const guint8 *data, gsize size, const char *signature)
{
  return size >= strlen (signature) && memcmp (data, signature, strlen (signature)) == 0;
}

gboolean
orderly_picture_read_header (GBytes *image, OrderlyPictureHeader *header, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (image, &size);

  if (has_signature (data, size, PNG_SIGNATURE))
    *header = measure_png (data, size);
  else if (has_signature (data, size, JPEG_SIGNATURE))
    *header = measure_jpeg (data, size);
  else
    return orderly_reject (error, _ ("The picture is neither a PNG nor a JPEG"));

  if (header->width == 0 || header->height == 0)
    return orderly_reject (error, _ ("The picture is damaged, and does not give its size"));
  if ((guint64)header->width * header->height > MOST_MEGAPIXELS * G_GUINT64_CONSTANT (1000000))
    return orderly_reject (
        error, _ ("The picture has %u × %u pixels, which is more than the limit of %d million"),
        header->width, header->height, MOST_MEGAPIXELS);
  return TRUE;
}

/* Whatever is wrong with it, it is the command that is at fault and not the game's file. */
static GBytes *
read_image (const char *path, GError **error)
{
  g_autofree char *contents = NULL;
  g_autoptr (GError) cause = NULL;
  gsize size = 0;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("There is no file “%s”"), path);
  else if (status.st_size > (goffset)MOST_MEGABYTES << 20)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("“%s” is larger than the limit of %d MB for a picture"), path, MOST_MEGABYTES);
  else if (!g_file_get_contents (path, &contents, &size, &cause))
    g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, cause->message);
  else
    return g_bytes_new_take (g_steal_pointer (&contents), size);
  return NULL;
}

gboolean
orderly_picture_run (OrderlyCall *call)
{
  const Picture *picture =
      (const Picture *)orderly_game_get_first (call->game, &orderly_picture_table);
  const char *path = orderly_call_get (call, "file")->text;
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) image = NULL;
  OrderlyPictureHeader header = { 0 };

  if (g_ascii_strcasecmp (path, "none") == 0)
    {
      if (picture == NULL)
        return orderly_reject (call->error, _ ("The game has no picture"));
      orderly_game_delete (call->game, &picture->record);
      ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_PICTURE_CLEARED], NULL,
                   { ORDERLY_ARGUMENT_NONE });
      return TRUE;
    }

  image = read_image (path, call->error);
  if (image == NULL)
    return FALSE;
  if (!orderly_picture_read_header (image, &header, call->error))
    {
      g_prefix_error (call->error, _ ("%s: "), name);
      return FALSE;
    }

  orderly_picture_set (call->game, image);
  ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_PICTURE_SET], NULL,
               ORDERLY_TEXT (name));
  return TRUE;
}
