/* For a rule system's list_offers. An offer is part of a view, so whether it is made, and all that
 * it holds, must follow from what the reader knows. */

#pragma once

#include "orderly-command.h"
#include "orderly-offer.h"
#include "orderly-reader.h"

/* Adds an offer to the reader's view, which owns it. @subject is theirs, or NULL. */
OrderlyOffer *orderly_reader_offer (const OrderlyReader *reader, const OrderlyThing *subject,
                                    const char *verb, const char *label);
/* The same, with @subject given as the parameter @name. */
OrderlyOffer *orderly_reader_offer_for (const OrderlyReader *reader, const OrderlyThing *subject,
                                        const char *verb, const char *name, const char *format, ...)
    G_GNUC_PRINTF (5, 6);
/* One that asks which of @things is to be the parameter @name; or NULL if there are none. */
OrderlyOffer *orderly_reader_offer_among (const OrderlyReader *reader, const GPtrArray *things,
                                          const char *verb, const char *name, const char *label);
/* Makes @offer the obvious one, unless an earlier one is. */
void orderly_reader_suggest (const OrderlyReader *reader, OrderlyOffer *offer);
/* The same, for a menu that the rules' fill_menu will fill. */
OrderlyOffer *orderly_reader_offer_menu (const OrderlyReader *reader, const OrderlyThing *subject,
                                         OrderlyMenu menu);
/* Asks for the parameter @name as its verb's row declares it. One that names things has no picks
 * until they are added. */
OrderlyQuestion *orderly_reader_ask (const OrderlyReader *reader, OrderlyOffer *offer,
                                     const char *name);
/* It does nothing for a thing that the reader has not heard of. */
void orderly_reader_add_pick (const OrderlyReader *reader, OrderlyQuestion *question,
                              const OrderlyThing *thing);

/* The umpire's command, with what @offer has settled. The caller frees it. */
OrderlyCommand *orderly_offer_to_command (const OrderlyOffer *offer, const OrderlyGame *game);
