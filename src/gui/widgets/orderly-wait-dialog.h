/* What is shown while work goes on: a moving bar, and Cancel. */

#pragma once

#include <adwaita.h>

/* Work that is done within this time shows nothing. */
#define ORDERLY_QUIET_TIME (400 * G_TIME_SPAN_MILLISECOND)

GtkWindow *orderly_wait_dialog_new (GtkWindow *parent, const char *doing);
void orderly_wait_dialog_show_stopping (GtkWindow *dialog);
