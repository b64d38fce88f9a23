/* Chooses what to print and for whom, shows the pages, and sends them to the printer or to a PDF.
 */

#pragma once

#include <adwaita.h>

#define ORDERLY_TYPE_PRINT_DIALOG (orderly_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPrintDialog, orderly_print_dialog, ORDERLY, PRINT_DIALOG, AdwWindow)

/* An action of a game widget. It starts at @kind, an id, or with NULL at what was last printed. */
void orderly_print_dialog_show (GtkWidget *opener, const char *action, GVariant *kind);
