#include "orderly-invitation.h"

#include "orderly-random.h"

#define N_CODES 1000000

gboolean
orderly_invitation_issue (OrderlyInvitation *invitation, const OrderlySeat *seat, GError **error)
{
  char random[ORDERLY_KEY_LENGTH + 1];

  if (!orderly_random_write_key (random, error))
    return FALSE;

  g_snprintf (invitation->code, sizeof invitation->code, "%06d",
              (int)(g_ascii_strtoull (random + ORDERLY_KEY_LENGTH / 2, NULL, 16) % N_CODES));
  g_strlcpy (invitation->key, seat->key, sizeof invitation->key);
  invitation->expires = g_get_monotonic_time () + ORDERLY_INVITATION_MINUTES * G_TIME_SPAN_MINUTE;
  invitation->tries_left = ORDERLY_INVITATION_TRIES;
  return TRUE;
}

gboolean
orderly_invitation_is_open (const OrderlyInvitation *invitation)
{
  return invitation->tries_left > 0 && g_get_monotonic_time () < invitation->expires;
}

const char *
orderly_invitation_redeem (OrderlyInvitation *invitation, const char *typed)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  if (!orderly_invitation_is_open (invitation))
    return NULL;

  for (; *typed != '\0'; typed++)
    if (g_ascii_isdigit (*typed))
      g_string_append_c (digits, *typed);
  invitation->tries_left--;
  if (!orderly_random_is_same (invitation->code, digits->str))
    return NULL;
  invitation->tries_left = 0;
  return invitation->key;
}
