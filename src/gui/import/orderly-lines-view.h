/* An import's source beside what each line became. It emits “corrected”, with an OrderlyCorrection,
 * when the umpire corrects a line, and “edited”, with the source's index and its text, as they
 * type. */

#pragma once

#include "orderly-import.h"

#include <adwaita.h>

#define ORDERLY_TYPE_LINES_VIEW (orderly_lines_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyLinesView, orderly_lines_view, ORDERLY, LINES_VIEW, GtkBox)

/* @lines are OrderlyImportLines of @import under @rules. The selection and the scrolling stay. */
void orderly_lines_view_show (OrderlyLinesView *self, const OrderlyImport *import,
                              const OrderlyRules *rules, GPtrArray *lines);
