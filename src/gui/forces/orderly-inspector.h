/* The attributes of some things, or of the scenario, to be changed in place. Each change is a
 * `set`, and so a step for undo. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_INSPECTOR (orderly_inspector_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyInspector, orderly_inspector, ORDERLY, INSPECTOR, OrderlyGameWidget)

/* Shows those of @things that are of the first one's kind, or the scenario if there are none. */
void orderly_inspector_show (OrderlyInspector *self, const GPtrArray *things);
/* Catches up with the game, without disturbing what is being typed. */
void orderly_inspector_update (OrderlyInspector *self);
/* NULL while it shows the scenario. */
const OrderlyThing *orderly_inspector_get_first (OrderlyInspector *self);

void orderly_inspector_focus_name (OrderlyInspector *self);
