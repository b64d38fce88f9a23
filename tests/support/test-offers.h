/* A reader's offers, given as a seat would give them. */

#pragma once

#include "orderly-view-offers.h"
#include "test-properties.h"

/* The offers and the table screen of @view as text, which the caller frees. */
char *test_describe_offers (const OrderlyView *view);

/* @offer as the command of @player, or of the umpire if that is all zeros. With @dice its questions
 * have random answers, and with NULL none. The caller frees it. */
OrderlyCommand *test_take_offer (const OrderlyOffer *offer, const OrderlyGame *game,
                                 const OrderlyAudience *player, GRand *dice);

/* A property: whatever is offered to a player, they may give, unless a rule refuses it. An obvious
 * offer needs no answer, and is never refused. */
void check_offers_can_be_taken (Table *table);
