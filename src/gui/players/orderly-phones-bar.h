/* It owns the window's server, and shows for as long as that is serving: who is connected, who is
 * not done, and what waits to be read. */

#pragma once

#include "orderly-game-widget.h"

#define ORDERLY_TYPE_PHONES_BAR (orderly_phones_bar_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPhonesBar, orderly_phones_bar, ORDERLY, PHONES_BAR, OrderlyGameWidget)

/* Starts serving if need be, and shows the Phones window. */
void orderly_phones_bar_open (OrderlyPhonesBar *self);
