/* Chooses what to print and for whom, shows the pages, and sends them to the printer or to a PDF.
 */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

#define ORDERLY_TYPE_PRINT_DIALOG (orderly_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPrintDialog, orderly_print_dialog, ORDERLY, PRINT_DIALOG, AdwWindow)

/* It starts at @kind, which is an id, or with NULL at whatever was last printed. */
void orderly_print_dialog_show (GtkWidget *opener, OrderlyController *controller, const char *kind);
