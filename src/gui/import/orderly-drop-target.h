/* Files and text that are dropped on a window or pasted into it. */

#pragma once

#include <adwaita.h>

/* It is given either at least one path, or some text. */
typedef void (*OrderlyReceiver) (GtkWidget *window, const char *const *paths, GBytes *text);

/* @window must have the action win.complain. */
void orderly_drop_target_attach (GtkWidget *window, OrderlyReceiver receive);

void orderly_drop_target_paste (GtkWidget *window);
