/* Decides what each sheet of a file is: a table, a list laid out in cells, or nothing to import. */

#pragma once

#include "orderly-columns.h"
#include "orderly-draft.h"

gboolean orderly_workbook_sort (GPtrArray *grids, OrderlyDraft *draft, GPtrArray *tables,
                                GError **error);
