/* A phone, as far as the wire. While it waits the main loop runs, so the server may be in the same
 * program. Each call ends the test if the server does not do its part in time. */

#pragma once

#include "orderly-server.h"
#include "test-game.h"

typedef struct
{
  int status; /* 0 if the connection was closed without an answer */
  char *head;
  char *body;
} Answer;

void answer_free (Answer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Answer, answer_free)

typedef struct
{
  GSocket *socket;
  char *host;
  GString *received;
  gboolean is_closed;
} Client;

Client *client_new (const char *url);
void client_free (Client *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Client, client_free)

/* It gives up quietly if the server closes the connection. */
void client_send (Client *client, const char *bytes, gsize size);
/* With no @body it is a GET. @key may be NULL, and @headers ends each with CR LF. */
void client_request (Client *client, const char *key, const char *path, const char *headers,
                     const char *body);
Answer *client_read (Client *client);
void client_await_close (Client *client);
/* Takes what has come, once the server in this program has nothing left to do. */
void client_catch_up (Client *client);

/* On a connection of its own. */
Answer *ask (const char *url, const char *key, const char *path, const char *body);

Client *stream_open (const char *url, const char *key);
/* The data of the next event, to free. */
char *stream_await_event (Client *stream);
gboolean stream_is_quiet (Client *stream);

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
