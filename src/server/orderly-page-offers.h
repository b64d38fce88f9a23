/* A view's offers, for a seat's page.
 *
 * An offer that would do more if it were taken twice has a *basis*: a digest of the clock, and of
 * its group's sheet or the table screen. The page sends that back with the command. If it is no
 * longer any offer's, the command was late, or someone else has been at the group. */

#pragma once

#include "orderly-offer.h"
#include "orderly-sheet.h"

/* Those of a view's offers that are still to be written. */
typedef struct OrderlyPageOffers OrderlyPageOffers;

/* It borrows @view, which must have its sheets and table screen. */
OrderlyPageOffers *orderly_page_offers_new (const OrderlyView *view);
void orderly_page_offers_free (OrderlyPageOffers *offers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyPageOffers, orderly_page_offers_free)

/* The OrderlyOffers that go with @thing, or NULL. */
const GPtrArray *orderly_page_offers_get (const OrderlyPageOffers *offers,
                                          const OrderlyViewThing *thing);

/* Each writes the list “offers”: those of a thing, those of a message, or all that are left. */
void orderly_page_offers_write (OrderlyPageOffers *offers, const OrderlyViewThing *thing,
                                OrderlyWriter *writer);
void orderly_page_offers_write_for_message (const OrderlyPageOffers *offers, int ref,
                                            OrderlyWriter *writer);
void orderly_page_offers_write_rest (const OrderlyPageOffers *offers, OrderlyWriter *writer);

/* Every basis that an offer or a menu of the view can have. Free it with g_strfreev(). */
GStrv orderly_page_offers_list_bases (const OrderlyPageOffers *offers);
