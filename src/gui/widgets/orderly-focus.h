/* Keeping the keyboard's focus where the umpire expects it. */

#pragma once

#include <gtk/gtk.h>

void orderly_focus_make_one_stop (GtkWidget *list);

/* Where the focus was before a view listed its controls afresh. */
typedef struct OrderlyFocusMark OrderlyFocusMark;

/* For a control that is used again for other things. It keeps the focus only while @purpose stays
 * the same, so that Enter pressed twice never does what was not meant. */
void orderly_focus_set_purpose (GtkWidget *control, const char *purpose);

const char *orderly_focus_get_purpose (GtkWidget *control);
/* NULL unless a control of @view that has a purpose holds the focus. orderly_focus_restore() frees
 * it. */
OrderlyFocusMark *orderly_focus_mark (GtkWidget *view);
/* If the marked control has gone or does something else, the focus goes to the button to press
 * next, or else to the forces. It frees @mark, which may be NULL. */
void orderly_focus_restore (GtkWidget *view, OrderlyFocusMark *mark);
