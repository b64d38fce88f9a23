/* The members of a zip archive, unpacked in memory and within the limit on size. */

#pragma once

#include <glib.h>

GHashTable *orderly_zip_unpack (GBytes *bytes, GError **error);
