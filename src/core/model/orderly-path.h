/* File names. */

#pragma once

#include <glib.h>

/* Free the text. */
char *orderly_path_make_absolute (const char *path);
