/* A request to a running server. The input is a digit that picks a seat, and then the request, to
 * which its Host, its key and its length are added. After a “!” it goes just as it is. “ID” stands
 * for a new id, and “KEY” for the first seat's. */

#include "../server/client.h"
#include "orderly-files.h"
#include "orderly-server.h"
#include "orderly-session.h"
#include "targets.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <sys/socket.h>

/* Fewer than a seat's burst. */
#define REQUESTS_TO_A_GAME 200
#define SECRET "Zanzibar"

static const char scenario[] =
    "<scenario version='1' rules='mission-command' title='Fuzz'>"
    "<side id='blue' name='Blue'><unit id='bn' name='Battalion' player='Chief'>"
    "<element id='hq' name='HQ' type='command' radio='long'/>"
    "<unit id='a' name='A' player='North'><element id='a1' name='A1' type='command' radio='long'/>"
    "<element id='a2' name='A2' type='afv'/></unit></unit></side>"
    "<side id='red' name='Red'><unit id='r' name='" SECRET "'>"
    "<element id='r1' name='" SECRET " 1' type='command'/></unit></side></scenario>";

static struct
{
  char *folder;
  OrderlySession *session;
  OrderlySeats *seats;
  OrderlyServer *server;
  int n_requests;
} host;

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name = NULL;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (g_remove (child) != 0)
        remove_folder (child);
    }
  g_rmdir (path);
}

static void
stop (void)
{
  g_assert_true (orderly_session_finish (host.session, NULL));
  g_assert_true (orderly_session_check (host.session, NULL));
  g_clear_object (&host.server);
  g_clear_object (&host.seats);
  g_clear_object (&host.session);
  remove_folder (host.folder);
  g_free (host.folder);
}

static void
start (void)
{
  g_autoptr (GBytes) xml = g_bytes_new_static (scenario, strlen (scenario));
  g_autoptr (OrderlyGame) game = orderly_files_parse_scenario (xml, "fuzz.xml", NULL);
  g_autofree char *path = NULL;

  host.folder = g_dir_make_tmp ("orderly-fuzz-XXXXXX", NULL);
  path = g_build_filename (host.folder, "game.orderly", NULL);
  g_assert_true (orderly_files_create_game (game, path, NULL));
  host.session = orderly_session_open (path, NULL);
  host.seats = orderly_seats_new (host.session, NULL);
  g_assert_true (orderly_seats_add_assistant (host.seats, "Deputy", NULL, NULL));
  g_assert_true (orderly_seats_add_assistant (host.seats, "Blue's", "blue", NULL));
  orderly_seats_set_policy (host.seats,
                            (OrderlySeatPolicy){ host.n_requests / REQUESTS_TO_A_GAME % 3 == 2 });
  host.server = orderly_server_new (host.seats, "127.0.0.1", 0, NULL);
}

static GString *
complete (const char *text, const Client *client, const OrderlySeat *seat)
{
  g_autofree char *id = g_strdup_printf ("%d", host.n_requests);
  g_autoptr (GString) given = g_string_new (text);
  g_auto (GStrv) parts = NULL;
  GString *request = g_string_new (NULL);
  const char *body = NULL;

  g_string_replace (given, "ID", id, 1);
  parts = g_strsplit (given->str, "\n\n", 2);
  body = parts[0] != NULL && parts[1] != NULL ? parts[1] : "";
  g_string_printf (request,
                   "%s\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Length: %zu\r\n\r\n%s",
                   parts[0] != NULL ? parts[0] : "", client->host, seat->key, strlen (body), body);
  return request;
}

static GString *
make_request (GBytes *input, const Client *client, const OrderlySeat *seat)
{
  g_autofree char *text = fuzz_get_text (input);
  GString *raw = NULL;

  if (*text != '!')
    return complete (text + (*text != '\0'), client, seat);

  raw = g_string_new_len ((const char *)g_bytes_get_data (input, NULL) + 1,
                          (gssize)g_bytes_get_size (input) - 1);
  g_string_replace (raw, "KEY", seat->key, 1);
  return raw;
}

/* Blue may rightly hear of Red once the neutral assistant has had a hand in the game. */
static void
check_answer (const GString *answer, const GString *request, const OrderlySeat *seat)
{
  static gboolean is_told;
  const char *body = strstr (answer->str, "\r\n\r\n");
  gboolean is_neutral = seat->role == ORDERLY_SEAT_ASSISTANT && seat->side == NULL;

  is_told = (is_told && host.n_requests % REQUESTS_TO_A_GAME != 0) || is_neutral
            || g_strstr_len (request->str, (gssize)request->len, "anzibar") != NULL;
  g_assert_false (g_str_has_prefix (answer->str, "HTTP/1.1 503"));
  if (!is_told && g_strcmp0 (seat->side, "red") != 0)
    g_assert_null (strstr (answer->str, SECRET));
  if (body != NULL && g_strstr_len (answer->str, body - answer->str, "application/json") != NULL
      && body[4] != '\0' && strstr (body, "HTTP/1") == NULL)
    json_node_unref (json_from_string (body, NULL));
}

gboolean
fuzz_requests (GBytes *input)
{
  const guchar *bytes = g_bytes_get_data (input, NULL);
  g_autoptr (Client) client = NULL;
  g_autoptr (GString) request = NULL;
  g_autoptr (OrderlySeat) seat = NULL;
  const GPtrArray *seats = NULL;
  const OrderlySeat *chosen = NULL;

  if (host.server == NULL)
    {
      start ();
      atexit (stop);
    }
  else if (++host.n_requests % REQUESTS_TO_A_GAME == 0)
    {
      stop ();
      start ();
    }

  g_assert_true (orderly_seats_refresh (host.seats, NULL));
  seats = orderly_seats_list (host.seats);
  chosen = seats->pdata[g_bytes_get_size (input) > 0 && g_ascii_isdigit (*bytes)
                            ? (*bytes - '0') % seats->len
                            : 0];
  seat = orderly_seat_new (chosen->role, chosen->side, chosen->name);
  g_strlcpy (seat->key, chosen->key, sizeof seat->key);

  client = client_new (orderly_server_get_url (host.server));
  request = make_request (input, client, seat);
  /* Or the closed connections would use up the ports. */
  setsockopt (g_socket_get_fd (client->socket), SOL_SOCKET, SO_LINGER, &(struct linger){ TRUE, 0 },
              sizeof (struct linger));
  client_send (client, request->str, request->len);
  client_catch_up (client);
  check_answer (client->received, request, seat);
  return g_str_has_prefix (client->received->str, "HTTP/1.1 200");
}
