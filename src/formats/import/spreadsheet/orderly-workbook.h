/* Decides what each sheet of a file is: a table, a list laid out in cells, or nothing to import. */

#pragma once

#include "orderly-source.h"

/* Uses up the OrderlyGrids of @grids, and adds them to the lists or the tables of @source. */
gboolean orderly_workbook_sort (GPtrArray *grids, OrderlySource *source, GError **error);
