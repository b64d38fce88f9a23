/* One seat's code, and what the umpire can do about that seat. */

#pragma once

#include "orderly-server.h"

#include <adwaita.h>

#define ORDERLY_TYPE_SEAT_PANE (orderly_seat_pane_get_type ())
G_DECLARE_FINAL_TYPE (OrderlySeatPane, orderly_seat_pane, ORDERLY, SEAT_PANE, AdwBin)

/* Returns a floating widget, which shows no code. */
GtkWidget *orderly_seat_pane_new (OrderlyServer *server);
/* With NULL it shows none, and its short code stops working. */
void orderly_seat_pane_show (OrderlySeatPane *self, const OrderlySeat *seat);
