/* Excel workbooks. A formula gives the value that was saved with it. */

#pragma once

#include "orderly-grid.h"

gboolean orderly_xlsx_read (GHashTable *members, GPtrArray *grids, GError **error);
