/* A thing's symbol, name and state on one line, which follows the game by itself. */

#pragma once

#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_THING_LABEL (orderly_thing_label_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyThingLabel, orderly_thing_label, ORDERLY, THING_LABEL,
                      OrderlyGameWidget)

GtkWidget *orderly_thing_label_new (OrderlyController *controller, int room);
void orderly_thing_label_set_node (OrderlyThingLabel *self, OrderlyNode *node);
