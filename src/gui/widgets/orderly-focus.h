/* Keeping the keyboard's focus where the umpire expects it. */

#pragma once

#include <gtk/gtk.h>

void orderly_focus_make_one_stop (GtkWidget *list);
/* A handler of “key-pressed”, for the controls round @entry. Words that are typed while one of them
 * has the focus go into @entry, and are not taken for the game's single-letter keys. */
gboolean orderly_focus_pass_typing (GtkEventControllerKey *keys, guint key, guint code,
                                    GdkModifierType modifiers, GtkEntry *entry);

/* For a control that is used again for other things. It keeps the focus only while @purpose stays
 * the same, so that Enter pressed twice never does what was not meant. */
void orderly_focus_set_purpose (GtkWidget *control, const char *purpose);

const char *orderly_focus_get_purpose (GtkWidget *control);
/* Calls @relist, which lists the controls of @view afresh. If the one that had the focus has then
 * gone or does something else, the focus goes to the button to press next, or to the forces. */
void orderly_focus_follow_purpose (GtkWidget *view, void (*relist) (GtkWidget *view));
