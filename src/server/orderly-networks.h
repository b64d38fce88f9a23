/* The networks that this machine is on. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  char *interface; /* such as wlan0 */
  char *address;   /* IPv4, as text */
  gboolean is_private;
  gboolean is_wireless;
  gboolean is_loopback;
} OrderlyNetwork;

/* The OrderlyNetworks that are up, the likeliest to have the phones first. The first is private,
 * if only because it is this machine alone. Unref the array. */
GPtrArray *orderly_networks_list (void);
/* NULL if none has @address. */
const OrderlyNetwork *orderly_networks_find (const GPtrArray *networks, const char *address);
