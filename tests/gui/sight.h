/* What the window in front shows. */

#pragma once

#include <gtk/gtk.h>

GPtrArray *list_shown_widgets (GtkWidget *top);
GtkWidget *find_widget (GType type);
GtkWidget *find_label (const char *text, gboolean is_whole);
gboolean is_in_view (GtkWidget *widget);
const char *get_shown_text (GtkWidget *widget);
gboolean shows_in_view (const char *part);
gboolean shows (const char *part);
void assert_shows (const char *part);
gboolean has_focus (const char *start);
