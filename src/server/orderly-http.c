#include "orderly-http.h"

#include "orderly-locale.h"
#include "orderly-origin.h"
#include "orderly-writer.h"

#include <gio/gnetworking.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <microhttpd.h>

/* A body that is too large is still read up to here, or its sender would not hear the refusal. */
#define LARGEST_DISCARDED (4 << 20)
/* In seconds. A page that hears nothing for much longer knows that it has lost the host. */
#define HEARTBEAT 10
#define STREAM_BLOCK ((gsize)16 * 1024)

#define POLICY                                                                                     \
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "  \
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

struct OrderlyHttp
{
  struct MHD_Daemon *daemon;
  guint16 port;
  OrderlyHttpHandler handle;
  OrderlyStreamEnded ended;
  GObject *owner;

  guint n_connections;
  GQueue waiting; /* OrderlyExchange, whose connections are suspended */
  GQueue streams; /* OrderlyStream */
  guint watch;
  guint rerun;
  guint dispatch;
};

typedef struct
{
  int socket;
  guint deadline;
} Connection;

struct OrderlyExchange
{
  OrderlyHttp *http;
  struct MHD_Connection *connection;
  const char *method;
  const char *path;
  GString *body;
  gsize n_received;

  OrderlyHttpStatus status;
  struct MHD_Response *response;
};

struct OrderlyStream
{
  OrderlyHttp *http;
  struct MHD_Connection *connection;
  GBytes *leaving;
  gsize n_left; /* of those bytes, that have gone */
  GBytes *next;
  guint heartbeat;
  guint hang_up;
  gboolean is_suspended;
  gboolean is_over;
};

/* Running */

static gboolean on_rerun (gpointer data);

static void
run_soon (OrderlyHttp *http)
{
  if (http->rerun == 0)
    http->rerun = g_idle_add (on_rerun, http);
}

static void
run (OrderlyHttp *http)
{
  MHD_UNSIGNED_LONG_LONG wait = 0;

  MHD_run (http->daemon);
  /* No time-out is set, so it gives one only if it has more to do at once. */
  if (MHD_get_timeout (http->daemon, &wait) == MHD_YES)
    run_soon (http);
}

static gboolean
on_rerun (gpointer data)
{
  OrderlyHttp *http = data;

  http->rerun = 0;
  run (http);
  return G_SOURCE_REMOVE;
}

static gboolean
on_ready (int descriptor, GIOCondition condition, gpointer http)
{
  run (http);
  return G_SOURCE_CONTINUE;
}

/* Connections */

static Connection *
get_connection (struct MHD_Connection *connection)
{
  return MHD_get_connection_info (connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static gboolean
on_deadline (gpointer data)
{
  Connection *connection = data;

  connection->deadline = 0;
  shutdown (connection->socket, SHUT_RDWR);
  return G_SOURCE_REMOVE;
}

/* The library's own time-out starts again with every byte, so a trickle would outlast it. */
static void
start_clock (Connection *connection)
{
  g_clear_handle_id (&connection->deadline, g_source_remove);
  connection->deadline = g_timeout_add_seconds (ORDERLY_HTTP_TIME_ALLOWED, on_deadline, connection);
}

static enum MHD_Result
on_accept (void *data, const struct sockaddr *address, socklen_t length)
{
  const OrderlyHttp *http = data;

  return http->n_connections < ORDERLY_HTTP_MOST_CONNECTIONS ? MHD_YES : MHD_NO;
}

static void
on_connection (void *data, struct MHD_Connection *theirs, void **context,
               enum MHD_ConnectionNotificationCode code)
{
  static const int unanswered_ms = 2 * HEARTBEAT * 1000;
  OrderlyHttp *http = data;
  Connection *connection = *context;

  if (code == MHD_CONNECTION_NOTIFY_CLOSED)
    {
      http->n_connections--;
      g_clear_handle_id (&connection->deadline, g_source_remove);
      g_free (connection);
      return;
    }

  http->n_connections++;
  *context = connection = g_new0 (Connection, 1);
  connection->socket =
      MHD_get_connection_info (theirs, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
  /* A phone that leaves the network says no goodbye. */
  setsockopt (connection->socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &unanswered_ms,
              sizeof unanswered_ms);
  start_clock (connection);
}

/* Answers */

static void
set_response (OrderlyExchange *exchange, OrderlyHttpStatus status, const char *type,
              struct MHD_Response *response)
{
  MHD_add_response_header (response, "Content-Type", type);
  MHD_add_response_header (response, "Content-Security-Policy", POLICY);
  MHD_add_response_header (response, "X-Content-Type-Options", "nosniff");
  MHD_add_response_header (response, "Referrer-Policy", "no-referrer");
  MHD_add_response_header (response, "Cache-Control", "no-store");
  if (status == ORDERLY_HTTP_NO_KEY)
    MHD_add_response_header (response, "WWW-Authenticate", "Bearer");
  if (status == ORDERLY_HTTP_TOO_FAST)
    MHD_add_response_header (response, "Retry-After", "1");
  exchange->status = status;
  exchange->response = response;
}

void
orderly_exchange_answer (OrderlyExchange *exchange, OrderlyHttpStatus status, const char *type,
                         GBytes *body)
{
  set_response (exchange, status, type,
                MHD_create_response_from_buffer_with_free_callback_cls (
                    g_bytes_get_size (body), (void *)g_bytes_get_data (body, NULL),
                    (MHD_ContentReaderFreeCallback)g_bytes_unref, g_bytes_ref (body)));
}

void
orderly_exchange_answer_json (OrderlyExchange *exchange, OrderlyHttpStatus status, char *json)
{
  g_autoptr (GBytes) body = g_bytes_new_take (json, strlen (json));

  orderly_exchange_answer (exchange, status, "application/json", body);
}

static void
answer_error (OrderlyExchange *exchange, OrderlyHttpStatus status, const char *message)
{
  OrderlyWriter *writer = orderly_writer_new ();

  orderly_writer_text (writer, "error", message);
  orderly_exchange_answer_json (exchange, status, orderly_writer_finish_line (writer));
}

void
orderly_exchange_refuse (OrderlyExchange *exchange, OrderlyHttpStatus status, const char *reason)
{
  orderly_locale_speak (orderly_exchange_get_language (exchange));
  answer_error (exchange, status, _ (reason));
  orderly_locale_speak (NULL);
}

void
orderly_exchange_refuse_body (OrderlyExchange *exchange, const GError *error)
{
  answer_error (exchange, ORDERLY_HTTP_MALFORMED, error->message);
}

/* Streams */

static void
wake (OrderlyStream *stream)
{
  if (!stream->is_suspended)
    return;
  stream->is_suspended = FALSE;
  MHD_resume_connection (stream->connection);
}

static ssize_t
read_stream (void *data, uint64_t position, char *buffer, size_t room)
{
  OrderlyStream *stream = data;
  gsize size = 0;
  const char *bytes = NULL;

  if (stream->is_over)
    return MHD_CONTENT_READER_END_OF_STREAM;
  if (stream->leaving == NULL)
    {
      stream->leaving = g_steal_pointer (&stream->next);
      stream->n_left = 0;
    }
  if (stream->leaving == NULL)
    {
      stream->is_suspended = TRUE;
      MHD_suspend_connection (stream->connection);
      return 0;
    }

  bytes = g_bytes_get_data (stream->leaving, &size);
  room = MIN (room, size - stream->n_left);
  memcpy (buffer, bytes + stream->n_left, room);
  stream->n_left += room;
  if (stream->n_left == size)
    g_clear_pointer (&stream->leaving, g_bytes_unref);
  return (ssize_t)room;
}

static void
free_stream (void *data)
{
  OrderlyStream *stream = data;

  g_queue_remove (&stream->http->streams, stream);
  stream->http->ended (stream, stream->http->owner);
  g_clear_handle_id (&stream->heartbeat, g_source_remove);
  g_clear_handle_id (&stream->hang_up, g_source_remove);
  g_clear_pointer (&stream->leaving, g_bytes_unref);
  g_clear_pointer (&stream->next, g_bytes_unref);
  g_free (stream);
}

/* What is asked of a stream is done from the main loop, so that it cannot end under the caller. */
static void
wake_soon (OrderlyStream *stream)
{
  wake (stream);
  run_soon (stream->http);
}

void
orderly_stream_send (OrderlyStream *stream, GBytes *event)
{
  g_clear_pointer (&stream->next, g_bytes_unref);
  stream->next = g_bytes_ref (event);
  wake_soon (stream);
}

void
orderly_stream_end (OrderlyStream *stream)
{
  stream->is_over = TRUE;
  start_clock (get_connection (stream->connection));
  wake_soon (stream);
}

static GBytes *
new_comment (void)
{
  return g_bytes_new_static (":\n\n", 3);
}

static gboolean
on_heartbeat (gpointer data)
{
  OrderlyStream *stream = data;

  if (stream->next == NULL)
    stream->next = new_comment ();
  wake_soon (stream);
  return G_SOURCE_CONTINUE;
}

/* The library does not watch a suspended connection. The far end has nothing to say on it, so
 * anything to read is the end. */
static gboolean
on_hang_up (int descriptor, GIOCondition condition, gpointer data)
{
  OrderlyStream *stream = data;

  stream->hang_up = 0;
  orderly_stream_end (stream);
  return G_SOURCE_REMOVE;
}

OrderlyStream *
orderly_exchange_start_stream (OrderlyExchange *exchange)
{
  Connection *connection = get_connection (exchange->connection);
  OrderlyStream *stream = g_new0 (OrderlyStream, 1);

  stream->http = exchange->http;
  stream->connection = exchange->connection;
  stream->leaving = new_comment ();
  stream->heartbeat = g_timeout_add_seconds (HEARTBEAT, on_heartbeat, stream);
  stream->hang_up =
      g_unix_fd_add (connection->socket, G_IO_IN | G_IO_HUP | G_IO_ERR, on_hang_up, stream);
  g_queue_push_tail (&exchange->http->streams, stream);
  g_clear_handle_id (&connection->deadline, g_source_remove);

  set_response (exchange, ORDERLY_HTTP_OK, "text/event-stream",
                MHD_create_response_from_callback (MHD_SIZE_UNKNOWN, STREAM_BLOCK, read_stream,
                                                   stream, free_stream));
  MHD_add_response_header (exchange->response, "Connection", "close");
  return stream;
}

/* Requests */

const char *
orderly_exchange_get_method (const OrderlyExchange *exchange)
{
  return exchange->method;
}

const char *
orderly_exchange_get_path (const OrderlyExchange *exchange)
{
  return exchange->path;
}

const char *
orderly_exchange_get_header (const OrderlyExchange *exchange, const char *name)
{
  return MHD_lookup_connection_value (exchange->connection, MHD_HEADER_KIND, name);
}

const char *
orderly_exchange_get_language (const OrderlyExchange *exchange)
{
  return orderly_locale_choose (orderly_exchange_get_header (exchange, "Accept-Language"));
}

const char *
orderly_exchange_get_parameter (const OrderlyExchange *exchange, const char *name)
{
  return MHD_lookup_connection_value (exchange->connection, MHD_GET_ARGUMENT_KIND, name);
}

const GString *
orderly_exchange_get_body (const OrderlyExchange *exchange)
{
  return exchange->body;
}

static gboolean
on_dispatch (gpointer data)
{
  OrderlyHttp *http = data;
  OrderlyExchange *exchange = g_queue_pop_head (&http->waiting);

  http->dispatch = 0;
  http->handle (exchange, http->owner);
  MHD_resume_connection (exchange->connection);
  run (http);
  if (http->dispatch == 0 && !g_queue_is_empty (&http->waiting))
    http->dispatch = g_idle_add (on_dispatch, http);
  return G_SOURCE_REMOVE;
}

static void
wait_in_line (OrderlyExchange *exchange)
{
  OrderlyHttp *http = exchange->http;

  MHD_suspend_connection (exchange->connection);
  g_queue_push_tail (&http->waiting, exchange);
  if (http->dispatch == 0)
    http->dispatch = g_idle_add (on_dispatch, http);
}

static void
refuse_size (OrderlyExchange *exchange)
{
  orderly_exchange_refuse (exchange, ORDERLY_HTTP_TOO_LARGE, N_ ("That is too long to send"));
}

static void
check_head (OrderlyExchange *exchange)
{
  const char *length = orderly_exchange_get_header (exchange, "Content-Length");

  if (!orderly_origin_is_own (get_connection (exchange->connection)->socket,
                              orderly_exchange_get_header (exchange, "Host"),
                              orderly_exchange_get_header (exchange, "Origin")))
    orderly_exchange_refuse (exchange, ORDERLY_HTTP_FORBIDDEN,
                             N_ ("Orderly answers only at the address that the umpire shows"));
  else if (length != NULL && g_ascii_strtoull (length, NULL, 10) > LARGEST_DISCARDED)
    refuse_size (exchange);
}

static enum MHD_Result
take_body (OrderlyExchange *exchange, const char *bytes, size_t *size)
{
  exchange->n_received += *size;
  if (exchange->n_received <= ORDERLY_HTTP_LARGEST_BODY)
    g_string_append_len (exchange->body, bytes, (gssize)*size);
  *size = 0;
  return exchange->n_received <= LARGEST_DISCARDED ? MHD_YES : MHD_NO;
}

static enum MHD_Result
on_request (void *http, struct MHD_Connection *connection, const char *path, const char *method,
            const char *version, const char *bytes, size_t *size, void **context)
{
  OrderlyExchange *exchange = *context;

  if (exchange == NULL)
    {
      *context = exchange = g_new (OrderlyExchange, 1);
      *exchange = (OrderlyExchange){ http, connection, method, path, g_string_new (NULL) };
      check_head (exchange);
    }
  else if (*size > 0)
    return take_body (exchange, bytes, size);
  else if (exchange->n_received > ORDERLY_HTTP_LARGEST_BODY)
    refuse_size (exchange);
  else if (exchange->response == NULL)
    wait_in_line (exchange);

  return exchange->response != NULL
             ? MHD_queue_response (connection, exchange->status, exchange->response)
             : MHD_YES;
}

static void
on_completed (void *http, struct MHD_Connection *connection, void **context,
              enum MHD_RequestTerminationCode code)
{
  OrderlyExchange *exchange = g_steal_pointer (context);

  /* If the connection has ended, the library lets go of it only when it next runs. */
  run_soon (http);
  if (exchange == NULL)
    return;
  start_clock (get_connection (connection));
  g_clear_pointer (&exchange->response, MHD_destroy_response);
  g_string_free (exchange->body, TRUE);
  g_free (exchange);
}

/* Starting and stopping */

/* Returns the descriptor, or -1. */
static int
listen_on (GInetAddress *address, guint16 *port, GError **error)
{
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new (address, *port);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GSocket) socket = g_socket_new (g_inet_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

  if (socket == NULL || !g_socket_bind (socket, wanted, TRUE, error))
    return -1;
  g_socket_set_listen_backlog (socket, ORDERLY_HTTP_MOST_CONNECTIONS);
  bound = g_socket_listen (socket, error) ? g_socket_get_local_address (socket, error) : NULL;
  if (bound == NULL)
    return -1;

  *port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  return fcntl (g_socket_get_fd (socket), F_DUPFD_CLOEXEC, 0);
}

OrderlyHttp *
orderly_http_new (GInetAddress *address, guint16 port, OrderlyHttpHandler handle,
                  OrderlyStreamEnded ended, GObject *owner, GError **error)
{
  int socket = listen_on (address, &port, error);
  g_autofree OrderlyHttp *http = g_new0 (OrderlyHttp, 1);

  if (socket < 0)
    return NULL;

  *http = (OrderlyHttp){ .port = port, .handle = handle, .ended = ended, .owner = owner };
  /* At its own limit the library would leave a connection waiting, where on_accept() refuses it. */
  /* clang-format off */
  http->daemon = MHD_start_daemon (
      MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, on_accept, http, on_request, http,
      MHD_OPTION_LISTEN_SOCKET, socket,
      MHD_OPTION_CONNECTION_LIMIT, ORDERLY_HTTP_MOST_CONNECTIONS + 1,
      MHD_OPTION_PER_IP_CONNECTION_LIMIT, ORDERLY_HTTP_MOST_FROM_ONE_ADDRESS,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)ORDERLY_HTTP_LARGEST_HEAD,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
      MHD_OPTION_NOTIFY_COMPLETED, on_completed, http,
      MHD_OPTION_END);
  /* clang-format on */
  if (http->daemon == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
      return NULL;
    }

  /* Below the window's own work, however much arrives. */
  http->watch =
      g_unix_fd_add_full (G_PRIORITY_DEFAULT_IDLE,
                          MHD_get_daemon_info (http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                          G_IO_IN, on_ready, http, NULL);
  return g_steal_pointer (&http);
}

/* The library cannot stop while a connection is suspended. */
void
orderly_http_free (OrderlyHttp *http)
{
  for (const GList *link = http->waiting.head; link != NULL; link = link->next)
    MHD_resume_connection (((OrderlyExchange *)link->data)->connection);
  for (const GList *link = http->streams.head; link != NULL; link = link->next)
    wake (link->data);
  MHD_stop_daemon (http->daemon);

  g_queue_clear (&http->waiting);
  g_source_remove (http->watch);
  g_clear_handle_id (&http->rerun, g_source_remove);
  g_clear_handle_id (&http->dispatch, g_source_remove);
  g_free (http);
}

guint16
orderly_http_get_port (const OrderlyHttp *http)
{
  return http->port;
}
