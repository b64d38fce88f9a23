#include "orderly-api.h"

#include "orderly-assets.h"
#include "orderly-locale.h"
#include "orderly-random.h"
#include "orderly-request-body.h"
#include "orderly-seat-page.h"

#include <glib/gi18n.h>

#define BEARER "Bearer "

typedef struct
{
  OrderlyApi *api;
  OrderlyExchange *exchange;
  const char *language;
  const OrderlySeat *seat;
  gboolean is_preview;
  JsonObject *body;
} Request;

/* The cause names a file of the host's, and the umpire is told of it there. */
static void
apologize (const Request *request)
{
  orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_UNAVAILABLE,
                           N_ ("Orderly cannot use the game’s file just now. Tell the umpire"));
}

static void
acknowledge (const Request *request, gboolean is_done)
{
  if (is_done)
    orderly_exchange_answer_json (request->exchange, ORDERLY_HTTP_OK, g_strdup ("{}"));
  else
    apologize (request);
}

static void
get_view (const Request *request)
{
  g_autoptr (GBytes) view = orderly_feeds_get_view (request->api->feeds, request->seat);

  orderly_exchange_answer (request->exchange, ORDERLY_HTTP_OK, "application/json", view);
}

static void
get_events (const Request *request)
{
  orderly_feeds_add (
      request->api->feeds, request->seat, orderly_exchange_start_stream (request->exchange),
      orderly_exchange_get_header (request->exchange, "Last-Event-ID"), request->is_preview);
}

static void
get_offers (const Request *request)
{
  const char *thing = orderly_exchange_get_parameter (request->exchange, "thing");
  const char *name = orderly_exchange_get_parameter (request->exchange, "menu");
  int menu = name != NULL && g_str_is_ascii (name) ? orderly_choice_find (orderly_menus, name) : -1;

  if (thing == NULL || menu < 0)
    {
      orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_MALFORMED,
                               N_ ("Name a thing and one of its menus"));
      return;
    }
  orderly_locale_speak (request->language);
  orderly_exchange_answer_json (
      request->exchange, ORDERLY_HTTP_OK,
      orderly_seat_page_write_menu (request->api->seats, request->seat, thing, menu));
  orderly_locale_speak (NULL);
}

static void
get_reference (const Request *request)
{
  orderly_locale_speak (request->language);
  orderly_exchange_answer_json (
      request->exchange, ORDERLY_HTTP_OK,
      orderly_seat_page_write_reference (request->api->seats, request->seat));
  orderly_locale_speak (NULL);
}

static void
give_receipt (const Request *request, const OrderlyReceipt *receipt)
{
  static const OrderlyHttpStatus statuses[] = {
    [ORDERLY_VERDICT_DONE] = ORDERLY_HTTP_OK,
    [ORDERLY_VERDICT_WAITING] = ORDERLY_HTTP_ACCEPTED,
    [ORDERLY_VERDICT_MALFORMED] = ORDERLY_HTTP_MALFORMED,
    [ORDERLY_VERDICT_FORBIDDEN] = ORDERLY_HTTP_FORBIDDEN,
    [ORDERLY_VERDICT_REFUSED] = ORDERLY_HTTP_REFUSED,
    [ORDERLY_VERDICT_FORCEABLE] = ORDERLY_HTTP_REFUSED,
  };
  OrderlyWriter *writer = orderly_writer_new ();

  if (receipt->text != NULL)
    orderly_writer_text (writer, receipt->verdict == ORDERLY_VERDICT_DONE ? "answer" : "error",
                         receipt->text);
  if (receipt->verdict == ORDERLY_VERDICT_FORCEABLE)
    orderly_writer_flag (writer, "forceable", TRUE);
  orderly_exchange_answer_json (request->exchange, statuses[receipt->verdict],
                                orderly_writer_finish_line (writer));
}

static void
post_commands (const Request *request)
{
  const char *basis = orderly_request_body_get_text (request->body, "basis");
  OrderlySeatRequest submitted = { .language = request->language };
  g_autoptr (OrderlyReceipt) receipt = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) commands = NULL;

  orderly_locale_speak (request->language);
  commands = orderly_request_body_read_commands (request->body, &submitted.id, &error);
  orderly_locale_speak (NULL);
  if (commands == NULL)
    {
      orderly_exchange_refuse_body (request->exchange, error);
      return;
    }
  submitted.commands = commands;
  submitted.is_outdated =
      basis != NULL && !orderly_feeds_has_basis (request->api->feeds, request->seat, basis);
  receipt = orderly_seats_submit (request->api->seats, request->seat, &submitted, &error);
  if (receipt != NULL)
    give_receipt (request, receipt);
  else
    apologize (request);
}

static void
post_read (const Request *request)
{
  g_autofree const char **keys = orderly_request_body_list_texts (request->body, "keys");
  g_autoptr (GError) error = NULL;

  if (keys == NULL)
    orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_MALFORMED,
                             N_ ("“keys” must be a list of texts"));
  else
    acknowledge (request, orderly_seats_tick (request->api->seats, request->seat, keys, &error));
}

static void
post_done (const Request *request)
{
  g_autoptr (GError) error = NULL;

  if (request->seat->role != ORDERLY_SEAT_PLAYER)
    orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_FORBIDDEN,
                             N_ ("Only a player can be done"));
  else
    acknowledge (request, orderly_seats_set_done (
                              request->api->seats, request->seat,
                              orderly_request_body_get_flag (request->body, "done"), &error));
}

static void
post_join (const Request *request)
{
  const char *code = orderly_request_body_get_text (request->body, "code");
  const char *key =
      code != NULL ? orderly_invitation_redeem (&request->api->invitation, code) : NULL;

  if (key != NULL)
    orderly_exchange_answer_json (request->exchange, ORDERLY_HTTP_OK,
                                  g_strdup_printf ("{\"key\":\"%s\"}", key));
  else
    orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_NO_KEY,
                             N_ ("That code is wrong, or has run out. Check it with the umpire"));
}

typedef struct
{
  const char *path;
  void (*answer) (const Request *request);
  gboolean is_post;
  gboolean needs_no_key;
} Route;

static const Route routes[] = {
  { "/api/view", get_view },
  { "/api/events", get_events },
  { "/api/offers", get_offers },
  { "/api/reference", get_reference },
  { "/api/commands", post_commands, .is_post = TRUE },
  { "/api/read", post_read, .is_post = TRUE },
  { "/api/done", post_done, .is_post = TRUE },
  { "/api/join", post_join, .is_post = TRUE, .needs_no_key = TRUE },
};

static const Route *
find_route (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    if (g_str_equal (routes[i].path, path))
      return &routes[i];
  return NULL;
}

static void
identify (Request *request)
{
  const OrderlyApi *api = request->api;
  const char *header = orderly_exchange_get_header (request->exchange, "Authorization");
  const char *key = header != NULL && g_ascii_strncasecmp (header, BEARER, strlen (BEARER)) == 0
                        ? header + strlen (BEARER)
                        : "";

  request->is_preview = api->previewed_seat != 0 && orderly_random_is_same (api->preview_key, key);
  request->seat = request->is_preview ? orderly_seats_find_number (api->seats, api->previewed_seat)
                                      : orderly_seats_find_key (api->seats, key);
}

/* It answers if it gives FALSE. */
static gboolean
admit (Request *request, const Route *route)
{
  g_autoptr (GError) error = NULL;
  gboolean is_readable = orderly_seats_refresh (request->api->seats, &error);

  identify (request);
  if (!is_readable)
    apologize (request);
  else if (request->seat == NULL)
    orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_NO_KEY, N_ ("No seat has that key"));
  else if (!orderly_feeds_allow (request->api->feeds, request->seat))
    orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_TOO_FAST,
                             N_ ("That is too fast. Wait a second"));
  else if (request->is_preview && route->is_post)
    orderly_exchange_refuse (request->exchange, ORDERLY_HTTP_FORBIDDEN,
                             N_ ("This is the umpire’s look at the page, and changes nothing"));
  else
    return TRUE;
  return FALSE;
}

static void
follow_route (Request *request, const Route *route)
{
  g_autoptr (JsonObject) body = NULL;
  g_autoptr (GError) error = NULL;

  if (request->seat != NULL && !request->is_preview)
    orderly_feeds_set_language (request->api->feeds, request->seat, request->language);
  if (route->is_post)
    {
      orderly_locale_speak (request->language);
      request->body = body =
          orderly_request_body_parse (orderly_exchange_get_body (request->exchange), &error);
      orderly_locale_speak (NULL);
    }
  if (error != NULL)
    orderly_exchange_refuse_body (request->exchange, error);
  else
    route->answer (request);
  request->body = NULL;
}

gboolean
orderly_api_answer (OrderlyApi *api, OrderlyExchange *exchange)
{
  const Route *route = find_route (orderly_exchange_get_path (exchange));
  const char *method = orderly_exchange_get_method (exchange);
  Request request = { api, exchange, orderly_exchange_get_language (exchange) };

  if (!g_str_equal (method, route != NULL && route->is_post ? "POST" : "GET")
      && !(route == NULL && g_str_equal (method, "HEAD")))
    orderly_exchange_refuse (exchange, ORDERLY_HTTP_WRONG_METHOD,
                             N_ ("That is not how it is asked for"));
  else if (route == NULL)
    orderly_assets_answer (exchange);
  else if (route->needs_no_key || admit (&request, route))
    {
      follow_route (&request, route);
      return route->answer == get_events || route->answer == post_join;
    }
  return FALSE;
}
