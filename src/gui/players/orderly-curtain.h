/* Holds the umpire's view of a game, and can cover it with what players may see: the clock, or one
 * slip. Its actions are table.hide, table.slip, table.display, table.countdown and table.pause. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_CURTAIN (orderly_curtain_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyCurtain, orderly_curtain, ORDERLY, CURTAIN, OrderlyGameWidget)

GtkWidget *orderly_curtain_new (GtkWidget *secrets, OrderlyController *controller);
gboolean orderly_curtain_is_drawn (OrderlyCurtain *self);
void orderly_curtain_present_dialog (GtkWindow *dialog);
void orderly_curtain_list_slips (GMenu *menu, const OrderlySurvey *survey);
