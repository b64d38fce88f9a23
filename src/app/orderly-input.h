/* Reading a file that may be of any size. */

#pragma once

#include <glib.h>

GBytes *orderly_input_read (const char *path, GError **error);
