/* Where a game is started or taken up again. Its rows set off the window's actions. */

#pragma once

#include <gtk/gtk.h>

#define ORDERLY_TYPE_START_PAGE (orderly_start_page_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyStartPage, orderly_start_page, ORDERLY, START_PAGE, GtkBox)

/* The widget is floating. */
GtkWidget *orderly_start_page_new (void);

void orderly_start_page_show_problem (OrderlyStartPage *self, const char *text);
