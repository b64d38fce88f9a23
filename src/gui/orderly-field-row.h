/* The editor's row for one attribute, made from its entry in a field table. */

#pragma once

#include "orderly-desk.h"

#include <adwaita.h>

typedef struct OrderlyFieldRow OrderlyFieldRow;

OrderlyFieldRow *orderly_field_row_new (OrderlyDesk *desk, const OrderlyField *field,
                                        const OrderlySide *side, const char *value);
void orderly_field_row_free (OrderlyFieldRow *row);
GtkWidget *orderly_field_row_get_widget (const OrderlyFieldRow *row);
char *orderly_field_row_get_value (const OrderlyFieldRow *row);
