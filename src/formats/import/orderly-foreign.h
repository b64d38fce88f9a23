/* Files that people may well try and that Orderly does not read. */

#pragma once

#include <glib.h>

/* If @data is one of them, it fails with the format's name and what to do instead. */
gboolean orderly_foreign_check (const char *data, gsize size, GError **error);
