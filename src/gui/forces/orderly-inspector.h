/* The attributes of some things, or of the scenario, to be changed in place. Each change is a
 * `set`, and so a step for undo. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_INSPECTOR (orderly_inspector_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyInspector, orderly_inspector, ORDERLY, INSPECTOR, OrderlyGameWidget)

void orderly_inspector_show (OrderlyInspector *self, const GPtrArray *things);
void orderly_inspector_update (OrderlyInspector *self);
const OrderlyThing *orderly_inspector_get_first (OrderlyInspector *self);
void orderly_inspector_focus_name (OrderlyInspector *self);
