/* The game view's actions on the selected forces, and those that take forces out of the game. */

#pragma once

#include "orderly-game-widget.h"

void orderly_edit_actions_install (GtkWidgetClass *widget_class);
void orderly_edit_actions_update (GtkWidget *widget);
