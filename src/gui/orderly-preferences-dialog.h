/* The dialog for the preferences. It emits “changed” when one has been. */

#pragma once

#include <adwaita.h>

#define ORDERLY_TYPE_PREFERENCES_DIALOG (orderly_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPreferencesDialog, orderly_preferences_dialog, ORDERLY,
                      PREFERENCES_DIALOG, AdwWindow)

/* GTK owns the window. */
GtkWindow *orderly_preferences_dialog_new (GtkWindow *opener);
