/* Decides what each sheet of a file is: a table, a list laid out in cells, or nothing to import. */

#pragma once

#include "orderly-source.h"

/* Adds each of the grids of @source to its lists or its tables, or drops it. */
gboolean orderly_workbook_sort (OrderlySource *source, GError **error);
