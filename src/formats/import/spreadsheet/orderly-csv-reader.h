/* Text whose cells are parted by commas, semicolons, tabs or bars. */

#pragma once

#include "orderly-grid.h"

char orderly_csv_find_separator (const char *text);
gboolean orderly_csv_read (const char *text, char separator, OrderlyGrid *grid, GError **error);
