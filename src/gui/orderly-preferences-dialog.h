/* The dialog for the preferences. */

#pragma once

#include <adwaita.h>

/* @opener must have the action win.reword, which is set off after each change. */
void orderly_preferences_dialog_show (GtkWindow *opener);
