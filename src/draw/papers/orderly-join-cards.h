#pragma once

#include "orderly-document.h"

/* A card for each of the OrderlySeats, with its code for the server at @url. @view is anyone's.
 * Free the result with orderly_document_free(). */
OrderlyDocument *orderly_join_cards_new (const OrderlyView *view, const GPtrArray *seats,
                                         const char *url, OrderlyPageSize size);
