/* A photograph or sketch of the table, kept in the game so that it travels with the file. A rule
 * system that has a map lists this table and this verb. */

#pragma once

#include "orderly-call.h"

typedef enum
{
  ORDERLY_PICTURE_PNG,
  ORDERLY_PICTURE_JPEG,
} OrderlyPictureFormat;

typedef struct
{
  OrderlyPictureFormat format;
  guint32 width;
  guint32 height;
} OrderlyPictureHeader;

extern const OrderlyTable orderly_picture_table;

/* The game's own. */
GBytes *orderly_picture_get (const OrderlyGame *game);
/* A PNG or a JPEG, or NULL. */
void orderly_picture_set (OrderlyGame *game, GBytes *image);

/* Fails unless @image is a PNG or a JPEG within the limit on pixels. Ask before decoding even a
 * game's own picture, since the game may be an old one or somebody else's. */
gboolean orderly_picture_read_header (GBytes *image, OrderlyPictureHeader *header, GError **error);

gboolean orderly_picture_run (OrderlyCall *call);
