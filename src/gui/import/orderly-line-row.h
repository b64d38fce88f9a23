/* One line of an import in a list: its number and text, what it became, and any doubt. */

#pragma once

#include "orderly-choice.h"
#include "orderly-import-line.h"

#include <gtk/gtk.h>

/* The widget is floating. */
GtkWidget *orderly_line_row_new (void);
/* @types may be NULL. */
void orderly_line_row_show (GtkWidget *row, const OrderlyImportLine *line,
                            const OrderlyChoice *types);
