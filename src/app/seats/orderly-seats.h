/* A game's seats, and all that a seat can be shown. Nothing here leads to the game itself, so this
 * is as much of it as the server sees. Seats are always in the present, even while their session
 * looks back.
 *
 * It emits “changed” when any seat, or any seat's view, may have changed. */

#pragma once

#include "orderly-document.h"
#include "orderly-offer.h"
#include "orderly-seat.h"

#include <gio/gio.h>

typedef struct _OrderlySession OrderlySession;

#define ORDERLY_TYPE_SEATS (orderly_seats_get_type ())
G_DECLARE_FINAL_TYPE (OrderlySeats, orderly_seats, ORDERLY, SEATS, GObject)

/* What the host allows. It is not kept in the game. */
typedef struct
{
  gboolean reads_first;        /* players' messages wait for the umpire */
  gboolean players_end_phases; /* under rules that need no umpire */
} OrderlySeatPolicy;

/* Unref the result. */
OrderlySeats *orderly_seats_new (OrderlySession *session, GError **error);
/* Catches up with the game and its file, and gives any new player a key. The seats and held
 * messages that it has handed out are good until this or any change below. */
gboolean orderly_seats_refresh (OrderlySeats *self, GError **error);

/* Its OrderlySeats: the players side by side, the assistants, and the display. */
const GPtrArray *orderly_seats_list (OrderlySeats *self);
/* NULL if there is none. */
const OrderlySeat *orderly_seats_find_key (OrderlySeats *self, const char *key);
const OrderlySeat *orderly_seats_find_number (OrderlySeats *self, int number);
/* @side is an id, or NULL if one side alone has the name. */
const OrderlySeat *orderly_seats_find_name (OrderlySeats *self, const char *name, const char *side,
                                            GError **error);

/* With no @side, the assistant sees everything. */
gboolean orderly_seats_add_assistant (OrderlySeats *self, const char *name, const char *side,
                                      GError **error);
gboolean orderly_seats_remove_assistant (OrderlySeats *self, const OrderlySeat *seat,
                                         GError **error);
gboolean orderly_seats_renew (OrderlySeats *self, const OrderlySeat *seat, GError **error);
/* It lasts until the bound or phase ends. */
gboolean orderly_seats_set_done (OrderlySeats *self, const OrderlySeat *seat, gboolean is_done,
                                 GError **error);
/* Ticks off those of @keys that are in the seat's own view. */
gboolean orderly_seats_tick (OrderlySeats *self, const OrderlySeat *seat, const char *const *keys,
                             GError **error);
/* Whether it is a player's, and their side has the move. */
gboolean orderly_seats_is_to_play (OrderlySeats *self, const OrderlySeat *seat);

OrderlySeatPolicy orderly_seats_get_policy (OrderlySeats *self);
void orderly_seats_set_policy (OrderlySeats *self, OrderlySeatPolicy policy);
gboolean orderly_seats_need_umpire (OrderlySeats *self);

/* The OrderlyHeldMessages, oldest first. */
const GPtrArray *orderly_seats_list_held (OrderlySeats *self);

/* What @seat knows, with only the offers that are open to it, in the language that is being spoken.
 * Free it with orderly_view_free(). */
OrderlyView *orderly_seats_new_view (OrderlySeats *self, const OrderlySeat *seat,
                                     OrderlyViewParts parts);
/* The same, with its sheets, and the offers in a menu of its unit or element @id. Free the result
 * with orderly_view_free(). */
OrderlyView *orderly_seats_new_menu (OrderlySeats *self, const OrderlySeat *seat, const char *id,
                                     OrderlyMenu menu);

/* A join card for each seat, for the server at @url. Free it with orderly_document_free(). */
OrderlyDocument *orderly_seats_lay_out_cards (OrderlySeats *self, const char *url,
                                              OrderlyPageSize size);
