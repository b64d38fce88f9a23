/* A short code that stands for one seat's key for a little while. */

#pragma once

#include "orderly-seat.h"

#define ORDERLY_INVITATION_MINUTES 3
#define ORDERLY_INVITATION_TRIES 5

/* All zeros is none. */
typedef struct
{
  char code[sizeof "123456"];
  char key[ORDERLY_KEY_LENGTH + 1];
  gint64 expires;
  int tries_left;
} OrderlyInvitation;

gboolean orderly_invitation_issue (OrderlyInvitation *invitation, const OrderlySeat *seat,
                                   GError **error);
gboolean orderly_invitation_is_open (const OrderlyInvitation *invitation);
/* The key, or NULL. Each call uses up a try, and a right one uses up the code. */
const char *orderly_invitation_redeem (OrderlyInvitation *invitation, const char *typed);
