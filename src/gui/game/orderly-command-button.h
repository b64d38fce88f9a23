/* A button that runs a command, and says in its tooltip what that would do. It may have an entry,
 * whose text, if there is any, becomes the command's last word. */

#pragma once

#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_COMMAND_BUTTON (orderly_command_button_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyCommandButton, orderly_command_button, ORDERLY, COMMAND_BUTTON,
                      OrderlyGameWidget)

/* The widget is floating. */
GtkWidget *orderly_command_button_new (OrderlyController *controller);
/* @prefix, such as “roll=”, must outlast it. @tooltip is the entry's, and may be NULL. The widget
 * is floating. */
GtkWidget *orderly_command_button_new_with_entry (OrderlyController *controller, const char *prefix,
                                                  const char *tooltip);
/* What was typed for another command is dropped. */
void orderly_command_button_set_command (OrderlyCommandButton *self, const char *command);
/* @hint shows in the empty entry, and @label is the button's. */
void orderly_command_button_set_hint (OrderlyCommandButton *self, const char *label,
                                      const char *hint);
/* The result is borrowed. */
GtkWidget *orderly_command_button_get_button (OrderlyCommandButton *self);

/* Its child is a label, which is cut short if it has no room. The widget is floating. */
GtkWidget *orderly_shrinking_button_new (void);
