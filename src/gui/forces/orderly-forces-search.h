/* Makes an entry select the unit or element that best matches what is typed in it. Up and Down go
 * through the other matches. */

#pragma once

#include "orderly-controller.h"

#include <gtk/gtk.h>

void orderly_forces_search_attach (GtkEditable *entry, OrderlyController *controller);
/* Whether some of what is typed matches nothing. */
gboolean orderly_forces_search_has_failed (GtkEditable *entry);
