/* The members of a zip archive, unpacked in memory and within the limit on size. */

#pragma once

#include <glib.h>

gboolean orderly_zip_is_one (GBytes *bytes);
GHashTable *orderly_zip_unpack (GBytes *bytes, GError **error);
