/* Serves a game's seats from the main loop, for as long as it lives.
 *
 * It emits “changed” when a seat connects or leaves, a code is tried, or the machine's networks
 * change. It emits “moved” when its address has gone and it has taken another. */

#pragma once

#include "orderly-seats.h"

#define ORDERLY_TYPE_SERVER (orderly_server_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyServer, orderly_server, ORDERLY, SERVER, GObject)

/* The first free one from ORDERLY_USUAL_PORT on, so that links outlast a restart. */
#define ORDERLY_ANY_USUAL_PORT (-1)
#define ORDERLY_USUAL_PORT 8642

/* With no @address it takes the likeliest private one. Port 0 picks a free one. Unref it. */
OrderlyServer *orderly_server_new (OrderlySeats *seats, const char *address, int port,
                                   GError **error);
/* If it fails, it stays where it is. */
gboolean orderly_server_move (OrderlyServer *self, const char *address, GError **error);

/* These are the server's own. */
OrderlySeats *orderly_server_get_seats (OrderlyServer *self);
const char *orderly_server_get_address (OrderlyServer *self);
const char *orderly_server_get_url (OrderlyServer *self);

gboolean orderly_server_is_connected (OrderlyServer *self, const OrderlySeat *seat);

/* The seat's short code, which is made anew unless it is still good. That ends any other's. The
 * server owns it. */
const char *orderly_server_invite (OrderlyServer *self, const OrderlySeat *seat, GError **error);
gboolean orderly_server_is_inviting (OrderlyServer *self);
void orderly_server_stop_inviting (OrderlyServer *self);

/* A link to the seat's page that can change nothing. It ends the last such link. Free it. */
char *orderly_server_make_preview (OrderlyServer *self, const OrderlySeat *seat, GError **error);
