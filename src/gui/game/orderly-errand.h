/* Work on an open game that is nearly always quick, but may not be.
 *
 * It is first tried on the spot. If it outlasts the quiet time it is rolled back, and done again on
 * a thread, by a twin of the session, behind a dialog that can cancel it. The window goes on
 * showing the game as it was. Either way the call returns when the work is over. */

#pragma once

#include "orderly-session.h"

#include <gtk/gtk.h>

/* It may be called twice, and on any thread. It must touch nothing but its arguments, and change
 * nothing if it fails. */
typedef gboolean (*OrderlyErrandWork) (OrderlySession *session, gpointer data, GError **error);

gboolean orderly_errand_run (GtkWindow *parent, const char *doing, OrderlySession *session,
                             OrderlyErrandWork work, gpointer data, GError **error);
gboolean orderly_errand_is_running (void);
