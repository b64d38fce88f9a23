#include "phones.h"

#include "../server/client.h"
#include "bench.h"
#include "orderly-seats.h"

Phones *
phones_new (OrderlySession *session)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlySeats) seats = orderly_seats_new (session, &error);
  Phones *phones = g_new0 (Phones, 1);

  check (error);
  if (orderly_seats_list (seats)->len != N_PHONES + 1)
    g_error ("The game does not have %d players", N_PHONES);
  for (guint i = 0; i < N_PHONES; i++)
    phones->keys[i] =
        g_intern_string (((const OrderlySeat *)orderly_seats_list (seats)->pdata[i])->key);
  phones->majors_key = g_intern_string (orderly_seats_find_name (seats, "Major1", NULL, NULL)->key);
  return phones;
}

void
phones_free (Phones *phones)
{
  for (guint i = 0; i < N_PHONES; i++)
    g_clear_pointer (&phones->streams[i], client_free);
  g_free (phones);
}

void
phones_connect (Phones *phones, guint index, const char *url)
{
  g_clear_pointer (&phones->streams[index], client_free);
  phones->streams[index] = stream_open (url, phones->keys[index]);
}

void
phones_drop_events (const Phones *phones)
{
  for (guint i = 0; i < N_PHONES; i++)
    {
      client_catch_up (phones->streams[i]);
      g_string_truncate (phones->streams[i]->received, 0);
    }
}

void
phones_await_views (const Phones *phones)
{
  for (guint i = 0; i < N_PHONES; i++)
    g_free (stream_await_event (phones->streams[i]));
}
