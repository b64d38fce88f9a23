/* Dragging things to another place in the forces tree. */

#pragma once

#include "orderly-desk.h"

#include <adwaita.h>

void orderly_forces_drag_attach (GtkTreeExpander *row, OrderlyDesk *desk);
