/* Keeping the keyboard's focus where the umpire expects it. */

#pragma once

#include <gtk/gtk.h>

void orderly_focus_make_one_stop (GtkWidget *list);

/* Where the focus was before a view listed its controls afresh. */
typedef struct OrderlyFocusMark OrderlyFocusMark;

void orderly_focus_set_purpose (GtkWidget *control, const char *purpose);
const char *orderly_focus_get_purpose (GtkWidget *control);
OrderlyFocusMark *orderly_focus_mark (GtkWidget *view);
void orderly_focus_restore (GtkWidget *view, OrderlyFocusMark *mark);
