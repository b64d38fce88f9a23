/* Answering the requests that docs/phones.md lists. */

#pragma once

#include "orderly-feeds.h"
#include "orderly-invitation.h"

typedef struct
{
  OrderlySeats *seats;
  OrderlyFeeds *feeds;
  OrderlyInvitation invitation;

  /* A key that shows the umpire another's page, and can change nothing. */
  char preview_key[ORDERLY_KEY_LENGTH + 1];
  int previewed_seat;
} OrderlyApi;

/* It gives TRUE if it has begun a stream or used a try of the invitation. */
gboolean orderly_api_answer (OrderlyApi *api, OrderlyExchange *exchange);
