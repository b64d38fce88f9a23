/* A phone, as far as the wire. While it waits the main loop runs, so the server may be in the same
 * program. Each call ends the test if the server does not do its part in time. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  int status; /* 0 if the connection was closed without an answer */
  char *head;
  char *body;
} Answer;

void answer_free (Answer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Answer, answer_free)

typedef struct Client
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
