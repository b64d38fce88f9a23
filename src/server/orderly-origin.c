/* Another site can have its own name point to this machine, or have a browser send to it. */

#include "orderly-origin.h"

#include <gio/gio.h>
#include <gio/gnetworking.h>

/* Reserved names, which nobody can register. A browser gives a page at the second no more rights
 * than a phone would, so it serves for trying the pages. */
static const char *const loopback_names[] = { "localhost", "orderly.test", NULL };

static GInetAddress *
get_own_address (int socket)
{
  struct sockaddr_storage native;
  socklen_t length = sizeof native;
  g_autoptr (GSocketAddress) own = getsockname (socket, (struct sockaddr *)&native, &length) == 0
                                       ? g_socket_address_new_from_native (&native, length)
                                       : NULL;

  return own != NULL
             ? g_object_ref (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (own)))
             : NULL;
}

static gboolean
is_own_name (const char *name, GInetAddress *own)
{
  g_autoptr (GInetAddress) named = g_inet_address_new_from_string (name);
  g_autofree char *local = g_strconcat (g_get_host_name (), ".local", NULL);

  if (named != NULL)
    return g_inet_address_equal (named, own);
  return g_ascii_strcasecmp (name, local) == 0
         || (g_inet_address_get_is_loopback (own) && g_strv_contains (loopback_names, name));
}

gboolean
orderly_origin_is_own (int socket, const char *host, const char *origin)
{
  g_autoptr (GInetAddress) own = get_own_address (socket);
  g_autoptr (GSocketConnectable) named =
      host != NULL && g_str_is_ascii (host) ? g_network_address_parse (host, 80, NULL) : NULL;
  g_autofree char *own_origin = g_strconcat ("http://", host, NULL);

  return own != NULL && named != NULL
         && is_own_name (g_network_address_get_hostname (G_NETWORK_ADDRESS (named)), own)
         && (origin == NULL || g_ascii_strcasecmp (origin, own_origin) == 0);
}
