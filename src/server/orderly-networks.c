#include "orderly-networks.h"

#include <gio/gnetworking.h>
#include <ifaddrs.h>

static void
free_network (OrderlyNetwork *network)
{
  g_free (network->interface);
  g_free (network->address);
  g_free (network);
}

static gboolean
has_part (const char *interface, const char *part)
{
  g_autofree char *path = g_build_filename ("/sys/class/net", interface, part, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* A tunnel or a container's bridge has a private address too, but no hardware and no phones. */
static int
rank (const OrderlyNetwork *network)
{
  if (network->is_loopback)
    return 3;
  if (!network->is_private)
    return 4;
  return network->is_wireless ? 0 : has_part (network->interface, "device") ? 1 : 2;
}

static int
compare_networks (gconstpointer a, gconstpointer b)
{
  return rank (*(const OrderlyNetwork *const *)a) - rank (*(const OrderlyNetwork *const *)b);
}

static void
add_network (GPtrArray *networks, const char *interface, GInetAddress *address)
{
  OrderlyNetwork *network = g_new (OrderlyNetwork, 1);

  network->interface = g_strdup (interface);
  network->address = g_inet_address_to_string (address);
  network->is_loopback = g_inet_address_get_is_loopback (address);
  network->is_private = network->is_loopback || g_inet_address_get_is_site_local (address)
                        || g_inet_address_get_is_link_local (address);
  network->is_wireless = has_part (interface, "wireless");
  g_ptr_array_add (networks, network);
}

GPtrArray *
orderly_networks_list (void)
{
  GPtrArray *networks = g_ptr_array_new_with_free_func ((GDestroyNotify)free_network);
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  struct ifaddrs *interfaces = NULL;

  add_network (networks, "lo", loopback);
  if (getifaddrs (&interfaces) != 0)
    return networks;

  for (const struct ifaddrs *each = interfaces; each != NULL; each = each->ifa_next)
    if (each->ifa_addr != NULL && each->ifa_addr->sa_family == AF_INET
        && (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
      {
        g_autoptr (GSocketAddress) address =
            g_socket_address_new_from_native (each->ifa_addr, sizeof (struct sockaddr_in));

        add_network (networks, each->ifa_name,
                     g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address)));
      }
  freeifaddrs (interfaces);
  g_ptr_array_sort (networks, compare_networks);
  return networks;
}

const OrderlyNetwork *
orderly_networks_find (const GPtrArray *networks, const char *address)
{
  for (guint i = 0; i < networks->len; i++)
    if (g_str_equal (((const OrderlyNetwork *)networks->pdata[i])->address, address))
      return networks->pdata[i];
  return NULL;
}
