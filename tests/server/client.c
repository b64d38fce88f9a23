#include "client.h"

#define PATIENCE (120 * G_TIME_SPAN_SECOND)
#define NAP (2 * G_TIME_SPAN_MILLISECOND)

void
answer_free (Answer *answer)
{
  g_free (answer->head);
  g_free (answer->body);
  g_free (answer);
}

Client *
client_new (const char *url)
{
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_NONE, NULL);
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", g_uri_get_port (uri));
  g_autoptr (GError) error = NULL;
  Client *client = g_new0 (Client, 1);

  client->socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  client->host = g_strdup_printf ("127.0.0.1:%d", g_uri_get_port (uri));
  client->received = g_string_new (NULL);
  g_socket_connect (client->socket, address, NULL, &error);
  g_assert_no_error (error);
  g_socket_set_blocking (client->socket, FALSE);
  return client;
}

void
client_free (Client *client)
{
  g_object_unref (client->socket);
  g_free (client->host);
  g_string_free (client->received, TRUE);
  g_free (client);
}

static gboolean
receive (Client *client)
{
  char bytes[16384];
  g_autoptr (GError) error = NULL;
  gssize size = g_socket_receive (client->socket, bytes, sizeof bytes, NULL, &error);

  if (size > 0)
    g_string_append_len (client->received, bytes, size);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    client->is_closed = TRUE;
  return size > 0;
}

static void
wait_a_little (Client *client, gint64 start)
{
  g_assert_cmpint (g_get_monotonic_time () - start, <, PATIENCE);
  if (!receive (client) && !g_main_context_iteration (NULL, FALSE) && !client->is_closed)
    g_socket_condition_timed_wait (client->socket, G_IO_IN, NAP, NULL, NULL);
}

void
client_send (Client *client, const char *bytes, gsize size)
{
  for (gint64 start = g_get_monotonic_time (); size > 0 && !client->is_closed;)
    {
      gssize sent = g_socket_send (client->socket, bytes, size, NULL, NULL);

      if (sent <= 0)
        wait_a_little (client, start);
      bytes += MAX (sent, 0);
      size -= MAX (sent, 0);
    }
}

void
client_request (Client *client, const char *key, const char *path, const char *headers,
                const char *body)
{
  g_autoptr (GString) request = g_string_new (NULL);

  g_string_printf (request, "%s %s HTTP/1.1\r\n%s", body != NULL ? "POST" : "GET", path, headers);
  if (strstr (headers, "Host:") == NULL)
    g_string_append_printf (request, "Host: %s\r\n", client->host);
  if (key != NULL)
    g_string_append_printf (request, "Authorization: Bearer %s\r\n", key);
  if (body != NULL)
    g_string_append_printf (request, "Content-Length: %zu\r\n", strlen (body));
  g_string_append_printf (request, "\r\n%s", body != NULL ? body : "");
  client_send (client, request->str, request->len);
}

/* Takes up to and including @end, or gives NULL if the connection closes first. */
static char *
take_until (Client *client, const char *end)
{
  const char *found = NULL;
  char *text = NULL;

  for (gint64 start = g_get_monotonic_time ();
       (found = strstr (client->received->str, end)) == NULL; wait_a_little (client, start))
    if (client->is_closed)
      return NULL;
  text = g_strndup (client->received->str, found - client->received->str + strlen (end));
  g_string_erase (client->received, 0, (gssize)strlen (text));
  return text;
}

static char *
take_bytes (Client *client, gsize size)
{
  char *text = NULL;

  for (gint64 start = g_get_monotonic_time (); client->received->len < size && !client->is_closed;)
    wait_a_little (client, start);
  size = MIN (size, client->received->len);
  text = g_strndup (client->received->str, size);
  g_string_erase (client->received, 0, (gssize)size);
  return text;
}

Answer *
client_read (Client *client)
{
  Answer *answer = g_new0 (Answer, 1);
  const char *length = NULL;

  answer->head = take_until (client, "\r\n\r\n");
  if (answer->head == NULL)
    return answer;

  length = strstr (answer->head, "Content-Length:");
  answer->status = (int)g_ascii_strtoll (answer->head + strlen ("HTTP/1.1"), NULL, 10);
  answer->body =
      take_bytes (client, length != NULL ? g_ascii_strtoull (strchr (length, ' '), NULL, 10) : 0);
  return answer;
}

void
client_await_close (Client *client)
{
  for (gint64 start = g_get_monotonic_time (); !client->is_closed;)
    wait_a_little (client, start);
}

void
client_catch_up (Client *client)
{
  while (g_main_context_iteration (NULL, FALSE) || receive (client))
    {
    }
}

Answer *
ask (const char *url, const char *key, const char *path, const char *body)
{
  g_autoptr (Client) client = client_new (url);

  client_request (client, key, path, "", body);
  return client_read (client);
}

/* HTTP 1.0 spares it the chunks. */
Client *
stream_open (const char *url, const char *key)
{
  Client *stream = client_new (url);
  g_autofree char *request =
      g_strdup_printf ("GET /api/events HTTP/1.0\r\nHost: %s\r\nAuthorization: Bearer %s\r\n\r\n",
                       stream->host, key);
  g_autoptr (Answer) answer = NULL;

  client_send (stream, request, strlen (request));
  answer = client_read (stream);
  g_assert_cmpint (answer->status, ==, 200);
  return stream;
}

char *
stream_await_event (Client *stream)
{
  g_autofree char *head = take_until (stream, "\ndata: ");

  g_assert_nonnull (head);
  return g_strchomp (take_until (stream, "\n\n"));
}

gboolean
stream_is_quiet (Client *stream)
{
  client_catch_up (stream);
  return !stream->is_closed && strspn (stream->received->str, ":\n") == stream->received->len;
}
