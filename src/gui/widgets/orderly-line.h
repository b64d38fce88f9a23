/* A line of text that takes the room it is given. Unlike a label's, its text can change without the
 * window being laid out again, which is most of what a key would otherwise cost. */

#pragma once

#include <gtk/gtk.h>

/* The widget is floating. */
GtkInscription *orderly_line_new (void);
/* For one from a template. A text that is cut short is shown whole on hover. */
void orderly_line_show_whole_on_hover (GtkInscription *line);

gboolean orderly_line_is_cut_short (GtkInscription *line);
