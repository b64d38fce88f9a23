/* The Forces editor, beside the forces tree: the selection's attributes, the templates, and the
 * checks. */

#pragma once

#include "orderly-page.h"

#include <adwaita.h>

#define ORDERLY_TYPE_FORCES_VIEW (orderly_forces_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyForcesView, orderly_forces_view, ORDERLY, FORCES_VIEW, OrderlyPage)

void orderly_forces_view_focus_name (OrderlyForcesView *self);
