/* Past a limit the refusal is quick, and the other seats are still served. */

#include "host.h"
#include "orderly-feeds.h"

static void
assert_serving (const Host *host)
{
  g_autoptr (Answer) answer = host_ask (host, "South", "/api/view", NULL);

  g_assert_cmpint (answer->status, ==, 200);
}

static int
send_head (const Host *host, const char *headers)
{
  g_autoptr (Client) client = client_new (host->url);
  g_autofree char *head = g_strdup_printf ("POST /api/commands HTTP/1.1\r\nHost: %s\r\n%s\r\n\r\n",
                                           client->host, headers);
  g_autoptr (Answer) answer = NULL;

  client_send (client, head, strlen (head));
  answer = client_read (client);
  return answer->status;
}

static void
test_a_large_body_or_head_is_refused (void)
{
  g_autoptr (Host) host = host_new (start_game ("division"));
  g_autofree char *body = g_strnfill (ORDERLY_HTTP_LARGEST_BODY + 1, ' ');
  g_autofree char *header = g_strconcat ("X-Long: ", body, "x", NULL);
  g_autoptr (Answer) large = host_ask (host, "North", "/api/commands", body);
  g_autoptr (Answer) largest = host_ask (host, "North", "/api/commands", body + 1);
  int status = send_head (host, header);

  g_assert_cmpint (large->status, ==, 413);
  g_assert_cmpint (largest->status, ==, 400);
  /* None of the body has been sent. */
  g_assert_cmpint (send_head (host, "Content-Length: 200000000"), ==, 413);
  /* The rest of the head may get there first, and reset the connection. */
  g_assert_true (status == 431 || status == 0);
  assert_serving (host);
}

static void
test_an_endless_body_is_cut_off (void)
{
  g_autoptr (Host) host = host_new (start_game ("division"));
  g_autoptr (Client) client = client_new (host->url);
  g_autofree char *filling = g_strnfill (0x10000, ' ');
  g_autofree char *chunk = g_strconcat ("10000\r\n", filling, "\r\n", NULL);
  g_autofree char *head = g_strdup_printf (
      "POST /api/commands HTTP/1.1\r\nHost: %s\r\nTransfer-Encoding: chunked\r\n\r\n",
      client->host);
  int n_chunks = 0;

  client_send (client, head, strlen (head));
  for (; n_chunks < 1000 && !client->is_closed; n_chunks++)
    client_send (client, chunk, strlen (chunk));
  g_assert_cmpint (n_chunks, <, 1000);
  assert_serving (host);
}

static void
test_one_address_has_only_so_many_connections (void)
{
  g_autoptr (Host) host = host_new (start_game ("division"));
  g_autoptr (GPtrArray) clients = g_ptr_array_new_with_free_func ((GDestroyNotify)client_free);
  g_autoptr (Client) extra = NULL;
  g_autoptr (Answer) answer = NULL;

  for (int i = 0; i < ORDERLY_HTTP_MOST_FROM_ONE_ADDRESS; i++)
    {
      g_ptr_array_add (clients, client_new (host->url));
      client_catch_up (clients->pdata[i]);
    }
  extra = client_new (host->url);
  client_catch_up (extra);
  g_assert_true (extra->is_closed);

  client_request (clients->pdata[clients->len - 1], host_get_key (host, "North"), "/api/view", "",
                  NULL);
  answer = client_read (clients->pdata[clients->len - 1]);
  g_assert_cmpint (answer->status, ==, 200);
  g_ptr_array_set_size (clients, 0);
  client_catch_up (extra);
  assert_serving (host);
}

static gboolean
trickle (gpointer client)
{
  client_send (client, "x", 1);
  return G_SOURCE_CONTINUE;
}

static void
test_idle_and_trickling_clients_go_and_a_stream_stays (void)
{
  g_autoptr (Host) host = host_new (start_game ("division"));
  g_autoptr (Client) stream = stream_open (host->url, host_get_key (host, "North"));
  g_autoptr (Client) idle = client_new (host->url);
  g_autoptr (Client) slow = client_new (host->url);
  guint timer = g_timeout_add (500, trickle, slow);

  client_send (slow, "GET /", strlen ("GET /"));
  client_await_close (idle);
  client_await_close (slow);
  g_source_remove (timer);

  g_assert_true (stream_is_quiet (stream));
  g_assert_true (g_str_has_prefix (stream->received->str, ":\n\n:\n\n"));
  play (host->session, "hot a", NULL);
  g_free (stream_await_event (stream));
}

static void
test_a_flood_is_refused_after_its_burst (void)
{
  g_autoptr (Host) host = host_new (start_game ("division"));
  g_autoptr (Client) client = client_new (host->url);
  const char *key = host_get_key (host, "North");
  int n_answered = 0;

  for (int status = 400; status != 429; n_answered++)
    {
      g_autoptr (Answer) answer = NULL;

      g_assert_cmpint (status, ==, 400);
      g_assert_cmpint (n_answered, <, 100 * ORDERLY_REQUEST_BURST);
      client_request (client, key, "/api/commands", "", "{}");
      answer = client_read (client);
      status = answer->status;
    }
  g_assert_cmpint (n_answered, >, ORDERLY_REQUEST_BURST);
  assert_serving (host);
}

static int
count_descriptors (void)
{
  g_autoptr (GDir) folder = g_dir_open ("/proc/self/fd", 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static void
test_streams_that_are_dropped_leave_nothing (void)
{
  g_autoptr (Host) host = host_new (start_game ("division"));
  g_autoptr (Client) oldest = stream_open (host->url, host_get_key (host, "North"));
  g_autoptr (GPtrArray) streams = g_ptr_array_new_with_free_func ((GDestroyNotify)client_free);
  int before = count_descriptors ();

  for (int i = 0; i < 3 * ORDERLY_MOST_STREAMS; i++)
    g_ptr_array_add (streams, stream_open (host->url, host_get_key (host, "North")));
  client_await_close (oldest);
  g_ptr_array_set_size (streams, 0);
  client_catch_up (oldest);
  g_assert_false (orderly_server_is_connected (host->server, host_get_seat (host, "North")));
  g_assert_cmpint (count_descriptors (), <, before);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/limits/a-large-body-or-head-is-refused", test_a_large_body_or_head_is_refused);
  g_test_add_func ("/limits/an-endless-body-is-cut-off", test_an_endless_body_is_cut_off);
  g_test_add_func ("/limits/one-address-has-only-so-many-connections",
                   test_one_address_has_only_so_many_connections);
  g_test_add_func ("/limits/idle-and-trickling-clients-go-and-a-stream-stays",
                   test_idle_and_trickling_clients_go_and_a_stream_stays);
  g_test_add_func ("/limits/a-flood-is-refused-after-its-burst",
                   test_a_flood_is_refused_after_its_burst);
  g_test_add_func ("/limits/streams-that-are-dropped-leave-nothing",
                   test_streams_that_are_dropped_leave_nothing);
  return g_test_run ();
}
