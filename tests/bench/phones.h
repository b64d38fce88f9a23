/* The phones of a game's players. */

#pragma once

#include "orderly-session.h"

#define N_PHONES 16

typedef struct
{
  const char *keys[N_PHONES];
  const char *majors_key; /* that of the player of company1 */
  struct Client *streams[N_PHONES];
} Phones;

/* None is connected yet. */
Phones *phones_new (OrderlySession *session);
void phones_free (Phones *phones);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Phones, phones_free)

/* It drops any stream that the phone had. */
void phones_connect (Phones *phones, guint index, const char *url);
void phones_drop_events (const Phones *phones);
/* Returns when each has had the whole of an event. */
void phones_await_views (const Phones *phones);
