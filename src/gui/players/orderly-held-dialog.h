/* The players' messages that wait for the umpire, one at a time, to accept, amend or refuse. */

#pragma once

#include "orderly-controller.h"
#include "orderly-seats.h"

#include <adwaita.h>

#define ORDERLY_TYPE_HELD_DIALOG (orderly_held_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyHeldDialog, orderly_held_dialog, ORDERLY, HELD_DIALOG, AdwWindow)

/* It closes when there are none left. */
void orderly_held_dialog_present (OrderlySeats *seats, OrderlyController *controller);
