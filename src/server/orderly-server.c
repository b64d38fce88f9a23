#include "orderly-server.h"

#include "orderly-api.h"
#include "orderly-error.h"
#include "orderly-networks.h"
#include "orderly-random.h"

#include <glib/gi18n.h>

#define N_USUAL_PORTS 10

struct _OrderlyServer
{
  GObject parent_instance;

  OrderlyApi api;
  OrderlyHttp *http;
  int port; /* as it was asked for */
  char *address;
  char *url;
  gboolean is_on_network; /* its address is one that the machine may lose */
  gboolean is_stranded;   /* it is on this machine alone only for want of a network */
};

G_DEFINE_FINAL_TYPE (OrderlyServer, orderly_server, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;

static void
on_request (OrderlyExchange *exchange, GObject *owner)
{
  if (orderly_api_answer (&ORDERLY_SERVER (owner)->api, exchange))
    g_signal_emit (owner, changed_signal, 0);
}

static void
on_stream_ended (OrderlyStream *stream, GObject *owner)
{
  orderly_feeds_remove (ORDERLY_SERVER (owner)->api.feeds, stream);
  g_signal_emit (owner, changed_signal, 0);
}

static OrderlyHttp *
listen_on (OrderlyServer *self, GInetAddress *address, GError **error)
{
  gboolean is_usual = self->port == ORDERLY_ANY_USUAL_PORT;
  int last = is_usual ? ORDERLY_USUAL_PORT + N_USUAL_PORTS - 1 : self->port;
  OrderlyHttp *http = NULL;

  for (int port = is_usual ? ORDERLY_USUAL_PORT : last; http == NULL && port <= last; port++)
    http = orderly_http_new (address, port, on_request, on_stream_ended, G_OBJECT (self),
                             port == last ? error : NULL);
  return http;
}

/* One that listens everywhere is found at the likeliest address. */
static char *
make_url (GInetAddress *address, const GPtrArray *networks, guint16 port)
{
  const OrderlyNetwork *likeliest = networks->pdata[0];
  g_autofree char *host = g_inet_address_to_string (address);

  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL,
                     g_inet_address_get_is_any (address) ? likeliest->address : host, port, "/",
                     NULL, NULL);
}

gboolean
orderly_server_move (OrderlyServer *self, const char *address, GError **error)
{
  g_autoptr (GPtrArray) networks = orderly_networks_list ();
  const OrderlyNetwork *likeliest = networks->pdata[0];
  const char *wanted = address != NULL ? address : likeliest->address;
  g_autoptr (GInetAddress) parsed =
      g_inet_address_new_from_string (g_str_equal (wanted, "localhost") ? "127.0.0.1" : wanted);
  OrderlyHttp *http = parsed != NULL ? listen_on (self, parsed, error) : NULL;

  if (parsed == NULL)
    return orderly_reject (error, _ ("“%s” is not an address, such as 192.168.1.20"), wanted);
  if (http == NULL)
    return FALSE;

  g_clear_pointer (&self->http, orderly_http_free);
  self->http = http;
  g_free (self->address);
  self->address = g_inet_address_to_string (parsed);
  g_free (self->url);
  self->url = make_url (parsed, networks, orderly_http_get_port (http));
  self->is_on_network = orderly_networks_find (networks, self->address) != NULL;
  self->is_stranded = address == NULL && likeliest->is_loopback;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static void
on_network_changed (OrderlyServer *self)
{
  g_autoptr (GPtrArray) networks = orderly_networks_list ();
  const OrderlyNetwork *likeliest = networks->pdata[0];
  gboolean must_move =
      self->is_stranded
          ? !likeliest->is_loopback
          : self->is_on_network && orderly_networks_find (networks, self->address) == NULL;

  g_signal_emit (
      self, must_move && orderly_server_move (self, NULL, NULL) ? moved_signal : changed_signal, 0);
}

OrderlyServer *
orderly_server_new (OrderlySeats *seats, const char *address, int port, GError **error)
{
  g_autoptr (OrderlyServer) self = g_object_new (ORDERLY_TYPE_SERVER, NULL);

  self->api.seats = g_object_ref (seats);
  self->api.feeds = orderly_feeds_new (seats);
  self->port = port;
  if (!orderly_server_move (self, address, error))
    return NULL;

  g_signal_connect_object (g_network_monitor_get_default (), "network-changed",
                           G_CALLBACK (on_network_changed), self, G_CONNECT_SWAPPED);
  return g_steal_pointer (&self);
}

static void
orderly_server_dispose (GObject *object)
{
  OrderlyServer *self = ORDERLY_SERVER (object);

  /* Nobody is to hear of the streams that end now. */
  G_OBJECT_CLASS (orderly_server_parent_class)->dispose (object);
  g_clear_pointer (&self->http, orderly_http_free);
}

static void
orderly_server_finalize (GObject *object)
{
  OrderlyServer *self = ORDERLY_SERVER (object);

  orderly_feeds_free (self->api.feeds);
  g_object_unref (self->api.seats);
  g_free (self->address);
  g_free (self->url);
  G_OBJECT_CLASS (orderly_server_parent_class)->finalize (object);
}

static void
orderly_server_class_init (OrderlyServerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orderly_server_dispose;
  G_OBJECT_CLASS (klass)->finalize = orderly_server_finalize;
  changed_signal = g_signal_new ("changed", ORDERLY_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", ORDERLY_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
orderly_server_init (OrderlyServer *self)
{
}

OrderlySeats *
orderly_server_get_seats (OrderlyServer *self)
{
  return self->api.seats;
}

const char *
orderly_server_get_address (OrderlyServer *self)
{
  return self->address;
}

const char *
orderly_server_get_url (OrderlyServer *self)
{
  return self->url;
}

gboolean
orderly_server_is_connected (OrderlyServer *self, const OrderlySeat *seat)
{
  return orderly_feeds_is_connected (self->api.feeds, seat);
}

const char *
orderly_server_invite (OrderlyServer *self, const OrderlySeat *seat, GError **error)
{
  OrderlyInvitation *invitation = &self->api.invitation;

  return (orderly_invitation_is_open (invitation) && g_str_equal (invitation->key, seat->key))
                 || orderly_invitation_issue (invitation, seat, error)
             ? invitation->code
             : NULL;
}

gboolean
orderly_server_is_inviting (OrderlyServer *self)
{
  return orderly_invitation_is_open (&self->api.invitation);
}

void
orderly_server_stop_inviting (OrderlyServer *self)
{
  self->api.invitation = (OrderlyInvitation){ 0 };
}

char *
orderly_server_make_preview (OrderlyServer *self, const OrderlySeat *seat, GError **error)
{
  if (!orderly_random_write_key (self->api.preview_key, error))
    return NULL;
  self->api.previewed_seat = seat->number;
  return g_strconcat (self->url, "#", self->api.preview_key, NULL);
}
