/* What a seat is sent, as JSON on one line, in the language that is being spoken. ui/web/types.js
 * describes it. The caller frees what these give. */

#pragma once

#include "orderly-seats.h"

/* @bases is set to those of its offers (see orderly-page-offers.h), for g_strfreev(). */
char *orderly_seat_page_write (OrderlySeats *seats, const OrderlySeat *seat, GStrv *bases);
char *orderly_seat_page_write_menu (OrderlySeats *seats, const OrderlySeat *seat, const char *id,
                                    OrderlyMenu menu);
char *orderly_seat_page_write_reference (OrderlySeats *seats, const OrderlySeat *seat);
