/* Keeping things in view in a scrolled window. */

#pragma once

#include <gtk/gtk.h>

/* Brings @widget to the top of its scrolled window, once it has been laid out. */
void orderly_scroll_to (GtkWidget *widget);

void orderly_scroll_on_expanding (GtkExpander *expander);
void orderly_scroll_keep_room (GtkScrolledWindow *list);
