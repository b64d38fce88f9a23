/* OpenDocument spreadsheets. */

#pragma once

#include "orderly-grid.h"

gboolean orderly_ods_read (GBytes *content, GBytes *styles, GPtrArray *grids, GError **error);
