#include "orderly-picture.h"

#include "orderly-event.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MOST_MEGABYTES 16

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

/* Returns: (transfer none): a PNG or a JPEG, or NULL. */
GBytes *
orderly_picture_get (const OrderlyGame *game)
{
  const Picture *picture = (const Picture *)orderly_game_get_first (game, &orderly_picture_table);

  return picture != NULL ? picture->image : NULL;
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
  else if (!g_str_has_prefix (contents, "\x89PNG\r\n")
           && !g_str_has_prefix (contents, "\xff\xd8\xff"))
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("“%s” is neither a PNG nor a JPEG"),
                 path);
  else
    return g_bytes_new_take (g_steal_pointer (&contents), size);
  return NULL;
}

gboolean
orderly_picture_run (OrderlyCall *call)
{
  const Picture *picture =
      (const Picture *)orderly_game_get_first (call->game, &orderly_picture_table);
  g_autofree char *name = g_path_get_basename (call->words[0]);
  g_autoptr (GBytes) image = NULL;

  if (g_ascii_strcasecmp (call->words[0], "none") == 0)
    {
      if (picture == NULL)
        return orderly_reject (call->error, _ ("The game has no picture"));
      orderly_game_delete (call->game, &picture->record);
      ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_PICTURE_CLEARED], NULL,
                   { ORDERLY_ARGUMENT_NONE });
      return TRUE;
    }

  image = read_image (call->words[0], call->error);
  if (image == NULL)
    return FALSE;

  if (picture == NULL)
    picture = (const Picture *)orderly_game_insert (call->game, &orderly_picture_table);
  ORDERLY_SET (call->game, picture, image, image);
  ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_PICTURE_SET], NULL,
               ORDERLY_TEXT (name));
  return TRUE;
}
