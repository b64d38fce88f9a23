/* Dragging things to another place in the forces tree. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

/* Rows can be dragged only while their list has this style class. */
#define ORDERLY_REORDERABLE "reorderable"

/* @controller must outlast the row. */
void orderly_forces_drag_attach (GtkTreeExpander *row, OrderlyController *controller);
