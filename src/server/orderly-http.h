/* HTTP on the main loop, within fixed limits. It knows nothing of the game. */

#pragma once

#include <gio/gio.h>

#define ORDERLY_HTTP_LARGEST_BODY ((gsize)64 * 1024)
#define ORDERLY_HTTP_LARGEST_HEAD (16 * 1024)
#define ORDERLY_HTTP_MOST_CONNECTIONS 256
#define ORDERLY_HTTP_MOST_FROM_ONE_ADDRESS 128
/* In seconds: for a whole request and its answer, and for a connection that is doing nothing. */
#define ORDERLY_HTTP_TIME_ALLOWED 15

typedef enum
{
  ORDERLY_HTTP_OK = 200,
  ORDERLY_HTTP_ACCEPTED = 202,
  ORDERLY_HTTP_MALFORMED = 400,
  ORDERLY_HTTP_NO_KEY = 401,
  ORDERLY_HTTP_FORBIDDEN = 403,
  ORDERLY_HTTP_NOT_FOUND = 404,
  ORDERLY_HTTP_WRONG_METHOD = 405,
  ORDERLY_HTTP_TOO_LARGE = 413,
  ORDERLY_HTTP_REFUSED = 422,
  ORDERLY_HTTP_TOO_FAST = 429,
  ORDERLY_HTTP_UNAVAILABLE = 503,
} OrderlyHttpStatus;

typedef struct OrderlyHttp OrderlyHttp;
/* A request that has come whole, from no foreign host or origin, and its answer. */
typedef struct OrderlyExchange OrderlyExchange;
/* An answer that goes on. */
typedef struct OrderlyStream OrderlyStream;

/* It must answer before it returns. It is called when the main loop has nothing better to do, for
 * one request at a time. */
typedef void (*OrderlyHttpHandler) (OrderlyExchange *exchange, GObject *owner);
typedef void (*OrderlyStreamEnded) (OrderlyStream *stream, GObject *owner);

/* Port 0 picks a free one. @owner is not referenced. */
OrderlyHttp *orderly_http_new (GInetAddress *address, guint16 port, OrderlyHttpHandler handle,
                               OrderlyStreamEnded ended, GObject *owner, GError **error);
/* It ends every stream. */
void orderly_http_free (OrderlyHttp *http);
guint16 orderly_http_get_port (const OrderlyHttp *http);

/* The exchange owns what these give, which is NULL for a header or parameter that it lacks. */
const char *orderly_exchange_get_method (const OrderlyExchange *exchange);
const char *orderly_exchange_get_path (const OrderlyExchange *exchange);
const char *orderly_exchange_get_header (const OrderlyExchange *exchange, const char *name);
const char *orderly_exchange_get_parameter (const OrderlyExchange *exchange, const char *name);
const GString *orderly_exchange_get_body (const OrderlyExchange *exchange);
/* The one that its browser asks for, to give to orderly_locale_speak(). */
const char *orderly_exchange_get_language (const OrderlyExchange *exchange);

void orderly_exchange_answer (OrderlyExchange *exchange, OrderlyHttpStatus status, const char *type,
                              GBytes *body);
/* Takes @json. */
void orderly_exchange_answer_json (OrderlyExchange *exchange, OrderlyHttpStatus status, char *json);
/* With {"error": @reason}, which is marked for translation, and is given in the exchange's
 * language. */
void orderly_exchange_refuse (OrderlyExchange *exchange, OrderlyHttpStatus status,
                              const char *reason);
/* Likewise, with the message of @error as it is. */
void orderly_exchange_refuse_body (OrderlyExchange *exchange, const GError *error);

/* Answers with server-sent events. The stream is good until its end has been announced. */
OrderlyStream *orderly_exchange_start_stream (OrderlyExchange *exchange);
/* Takes the place of any event that has not begun to leave, so a slow reader costs no memory. */
void orderly_stream_send (OrderlyStream *stream, GBytes *event);
void orderly_stream_end (OrderlyStream *stream);
