#pragma once

#include <glib.h>

char *orderly_path_make_absolute (const char *path);
