/* Keeping each connected seat up to date. A seat's streams carry an event only when its own view
 * has changed. Views are made one at a time, when the main loop has nothing better to do. */

#pragma once

#include "orderly-http.h"
#include "orderly-seats.h"

/* One more ends the seat's oldest. */
#define ORDERLY_MOST_STREAMS 8
/* Of a seat's requests: so many at once, and so many each second after that. */
#define ORDERLY_REQUEST_BURST 250
#define ORDERLY_REQUEST_RATE 25

typedef struct OrderlyFeeds OrderlyFeeds;

OrderlyFeeds *orderly_feeds_new (OrderlySeats *seats);
/* Its streams must have ended. */
void orderly_feeds_free (OrderlyFeeds *feeds);

/* A seat is answered in the language that it last asked for. */
void orderly_feeds_set_language (OrderlyFeeds *feeds, const OrderlySeat *seat,
                                 const char *language);
/* Counts a request, and gives FALSE if it has come too fast. */
gboolean orderly_feeds_allow (OrderlyFeeds *feeds, const OrderlySeat *seat);

/* The seat's view as JSON. Unref it. */
GBytes *orderly_feeds_get_view (OrderlyFeeds *feeds, const OrderlySeat *seat);
/* Whether an offer in that view could have @basis. */
gboolean orderly_feeds_has_basis (OrderlyFeeds *feeds, const OrderlySeat *seat, const char *basis);

/* The view is sent at once if @last_event is the id of another. The umpire's own look at a page
 * @is_preview, and does not count as the seat's. */
void orderly_feeds_add (OrderlyFeeds *feeds, const OrderlySeat *seat, OrderlyStream *stream,
                        const char *last_event, gboolean is_preview);
void orderly_feeds_remove (OrderlyFeeds *feeds, OrderlyStream *stream);
gboolean orderly_feeds_is_connected (OrderlyFeeds *feeds, const OrderlySeat *seat);
