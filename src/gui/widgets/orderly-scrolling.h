/* Keeping things in view in a scrolled window. */

#pragma once

#include <gtk/gtk.h>

void orderly_scroll_to (GtkWidget *widget);
void orderly_scroll_on_expanding (GtkExpander *expander);
void orderly_scroll_keep_room (GtkScrolledWindow *list);
