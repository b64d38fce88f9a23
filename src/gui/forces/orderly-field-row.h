/* The control for one attribute, made from its entry in a field table. It emits “edited” whenever
 * the umpire changes it, and “finished” when the value is meant: at once for a switch or a choice,
 * and for text on Enter or on leaving it. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

#define ORDERLY_TYPE_FIELD_ROW (orderly_field_row_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyFieldRow, orderly_field_row, ORDERLY, FIELD_ROW, GObject)

/* @field must outlast the row. Unref the result. */
OrderlyFieldRow *orderly_field_row_new (OrderlyController *controller, const OrderlyField *field);

const OrderlyField *orderly_field_row_get_field (OrderlyFieldRow *self);
/* The result is borrowed. */
GtkWidget *orderly_field_row_get_widget (OrderlyFieldRow *self);

void orderly_field_row_show (OrderlyFieldRow *self, const OrderlySide *side, const char *value);
gboolean orderly_field_row_is_touched (OrderlyFieldRow *self);
/* Free the text. */
char *orderly_field_row_get_value (OrderlyFieldRow *self);
/* What @error says is wrong with the field, under the label that the window shows for it; or NULL
 * if it is about something else. Free the text. */
char *orderly_field_row_explain (OrderlyFieldRow *self, const GError *error);
