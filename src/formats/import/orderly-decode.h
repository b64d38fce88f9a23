/* Text as people's programs save it. */

#pragma once

#include "orderly-import-notes.h"

/* The most that an import reads from a file, or unpacks from one. */
#define ORDERLY_MOST_MEGABYTES 64
#define ORDERLY_MOST_BYTES ((gsize)ORDERLY_MOST_MEGABYTES * 1024 * 1024)

char *orderly_decode (GBytes *bytes, OrderlyImportNotes *notes, GError **error);
void orderly_decode_drop_colours (char *text);
gboolean orderly_decode_is_plain (const char *text);
char *orderly_decode_clean (const char *text, gssize length);
gboolean orderly_decode_reject_size (GError **error);
