#pragma once

#include "client.h"
#include "orderly-server.h"
#include "test-game.h"

/* A game that is being served on this machine alone. */
typedef struct
{
  OrderlySession *session;
  OrderlySeats *seats;
  OrderlyServer *server;
  const char *url;
} Host;

/* It takes @session. */
Host *host_new (OrderlySession *session);
void host_free (Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Host, host_free)

const OrderlySeat *host_get_seat (const Host *host, const char *name);
/* It lasts for the whole test. */
const char *host_get_key (const Host *host, const char *name);
/* In @body a ' stands for a ". */
Answer *host_ask (const Host *host, const char *seat, const char *path, const char *body);
/* @command is the members of a request, but for its id. It gives the body of the answer, to free.
 */
char *host_give (const Host *host, const char *seat, int status, const char *command);
void host_expect (const Host *host, const char *seat, int status, const char *command);
