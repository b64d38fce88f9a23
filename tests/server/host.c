#include "host.h"

Host *
host_new (OrderlySession *session)
{
  g_autoptr (GError) error = NULL;
  Host *host = g_new0 (Host, 1);

  host->session = session;
  host->seats = orderly_seats_new (session, &error);
  g_assert_no_error (error);
  host->server = orderly_server_new (host->seats, "127.0.0.1", 0, &error);
  g_assert_no_error (error);
  host->url = orderly_server_get_url (host->server);
  return host;
}

void
host_free (Host *host)
{
  g_object_unref (host->server);
  g_object_unref (host->seats);
  g_object_unref (host->session);
  g_free (host);
}

const OrderlySeat *
host_get_seat (const Host *host, const char *name)
{
  g_autoptr (GError) error = NULL;
  const OrderlySeat *seat = orderly_seats_refresh (host->seats, &error)
                                ? orderly_seats_find_name (host->seats, name, NULL, &error)
                                : NULL;

  g_assert_no_error (error);
  return seat;
}

const char *
host_get_key (const Host *host, const char *name)
{
  return g_intern_string (host_get_seat (host, name)->key);
}

Answer *
host_ask (const Host *host, const char *seat, const char *path, const char *body)
{
  g_autofree char *json = body != NULL ? g_strdelimit (g_strdup (body), "'", '"') : NULL;

  return ask (host->url, seat != NULL ? host_get_key (host, seat) : NULL, path, json);
}

char *
host_give (const Host *host, const char *seat, int status, const char *command)
{
  static int n_requests;
  g_autofree char *body = g_strdup_printf ("{'id': 'n%d', %s}", ++n_requests, command);
  g_autoptr (Answer) answer = host_ask (host, seat, "/api/commands", body);

  if (answer->status != status)
    g_error ("%s got %d %s for %s", seat, answer->status, answer->body, command);
  return g_steal_pointer (&answer->body);
}

void
host_expect (const Host *host, const char *seat, int status, const char *command)
{
  g_free (host_give (host, seat, status, command));
}
