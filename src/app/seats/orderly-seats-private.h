/* What orderly-seats.c offers to orderly-seat-requests.c, which is built on it. */

#pragma once

#include "orderly-seats.h"
#include "orderly-session.h"
#include "orderly-sql.h"

/* One that shows the present. It is good until the next refresh. */
OrderlySession *orderly_seats_get_session (OrderlySeats *self);
OrderlyAudience orderly_seats_get_audience (OrderlySeats *self, const OrderlySeat *seat);
/* It borrows the seat's texts. */
OrderlyGiver orderly_seats_get_giver (const OrderlySeat *seat);

/* A transaction on the seats' own tables. Whether or not the first gives NULL, the second follows.
 * That commits if @is_done, and returns whether all went well. */
OrderlySql *orderly_seats_begin (OrderlySeats *self, gboolean will_write, GError **error);
gboolean orderly_seats_end (OrderlySeats *self, gboolean is_done, GError **error);
/* After a change to a seat or a held message. */
void orderly_seats_note_change (OrderlySeats *self);
