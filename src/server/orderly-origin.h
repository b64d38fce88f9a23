#pragma once

#include <glib.h>

/* Whether a request on @socket was meant for this machine, and made by no other site's page. Each
 * header may be NULL. */
gboolean orderly_origin_is_own (int socket, const char *host, const char *origin);
