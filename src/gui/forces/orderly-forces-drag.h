/* Dragging things to another place in the forces tree. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

void orderly_forces_drag_attach (GtkTreeExpander *row, OrderlyController *controller);
