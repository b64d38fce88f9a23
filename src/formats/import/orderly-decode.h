/* Text as people's programs save it. */

#pragma once

#include <glib.h>

/* The most that an import reads from a file, or unpacks from one. */
#define ORDERLY_MOST_MEGABYTES 64
#define ORDERLY_MOST_BYTES ((gsize)ORDERLY_MOST_MEGABYTES * 1024 * 1024)

const char *orderly_decode_detect (GBytes *bytes);
/* Gives UTF-8 with no byte-order mark, whose lines end with a line feed alone. Free it. */
char *orderly_decode (GBytes *bytes, const char *encoding, GError **error);
gboolean orderly_decode_is_plain (const char *text);
char *orderly_decode_clean (const char *text, gssize length);
gboolean orderly_decode_check_size (gsize size, GError **error);
