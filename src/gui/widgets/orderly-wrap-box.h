/* Lays its children out in a line, and goes on to another when there is no more room. */

#pragma once

#include <adwaita.h>

#define ORDERLY_TYPE_WRAP_BOX (orderly_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyWrapBox, orderly_wrap_box, ORDERLY, WRAP_BOX, GtkWidget)

void orderly_wrap_box_append (OrderlyWrapBox *self, GtkWidget *child);

/* The widget is floating. */
GtkWidget *orderly_wrap_box_new_row (void);
