/* The calls `serve` and `seats`, as programs of their own. */

#include "client.h"
#include "test-cli.h"
#include "test-game.h"

#define N_KILLS 12

typedef struct
{
  GSubprocess *process;
  char *url;
} Serving;

static Serving
serve (const char *game)
{
  GSubprocess *process = spawn_cli (WORDS ("serve", game, "--listen", "127.0.0.1", "--port", "0"));
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  char *url = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (lines), FALSE);
  g_assert_true (url != NULL && g_regex_match_simple ("^http://127.0.0.1:\\d+/$", url, 0, 0));
  return (Serving){ process, url };
}

static void
stop (Serving *serving, int signal)
{
  g_subprocess_send_signal (serving->process, signal);
  g_subprocess_wait (serving->process, NULL, NULL);
  g_assert_true (signal == SIGKILL || g_subprocess_get_successful (serving->process));
  g_object_unref (serving->process);
  g_free (serving->url);
}

static char *
make_game (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");

  return g_strdup (orderly_session_get_path (session));
}

static char *
read_key (const char *game, const char *name)
{
  g_autoptr (CliResult) result = run_cli ("", WORDS ("seats", game, "--json"));
  g_autoptr (JsonNode) root = json_from_string (result->output, NULL);
  JsonArray *seats = json_object_get_array_member (json_node_get_object (root), "seats");

  for (guint i = 0; i < json_array_get_length (seats); i++)
    if (g_str_equal (
            json_object_get_string_member (json_array_get_object_element (seats, i), "name"), name))
      return g_strdup (
          json_object_get_string_member (json_array_get_object_element (seats, i), "key"));
  return NULL;
}

static void
expect_view (const char *url, const char *key, int status, const char *part)
{
  g_autoptr (Answer) answer = ask (url, key, "/api/view", NULL);

  g_assert_cmpint (answer->status, ==, status);
  assert_contains (answer->body, part);
}

static void
test_a_running_server_follows_other_programs (void)
{
  g_autofree char *game = make_game ();
  Serving serving = serve (game);
  g_autofree char *old = read_key (game, "North");
  g_autoptr (Client) stream = stream_open (serving.url, old);
  g_autofree char *event = NULL;
  g_autofree char *renewed = NULL;
  g_autofree char *deputy = NULL;

  assert_cli (0, "", WORDS ("do", game, "set a 'name=Able Company'"));
  event = stream_await_event (stream);
  assert_contains (event, "Able Company");

  assert_cli (0, "North", WORDS ("seats", game, "--renew", "north"));
  renewed = read_key (game, "North");
  expect_view (serving.url, old, 401, "No seat");
  expect_view (serving.url, renewed, 200, "Able Company");
  client_await_close (stream);

  assert_cli (0, "Deputy", WORDS ("seats", game, "--add-assistant", "Deputy", "--side", "red"));
  deputy = read_key (game, "Deputy");
  expect_view (serving.url, deputy, 200, "Kampfgruppe");
  assert_cli (0, "North", WORDS ("seats", game, "--remove-assistant", "Deputy"));
  expect_view (serving.url, deputy, 401, "No seat");
  stop (&serving, SIGTERM);
}

static void
test_bad_calls_name_their_cause (void)
{
  g_autofree char *game = make_game ();
  Serving serving = serve (game);
  g_autofree char *port =
      g_strndup (strrchr (serving.url, ':') + 1, strlen (strrchr (serving.url, ':')) - 2);

  assert_cli (1, "The seats are: North, South", WORDS ("seats", game, "--renew", "Nobody"));
  assert_cli (1, "already", WORDS ("seats", game, "--add-assistant", "north"));
  assert_cli (1, "needs a name", WORDS ("seats", game, "--add-assistant", " "));
  assert_cli (1, "No side", WORDS ("seats", game, "--add-assistant", "X", "--side", "green"));
  assert_cli (1, "no assistant", WORDS ("seats", game, "--remove-assistant", "North"));
  assert_cli (2, "--url", WORDS ("seats", game, "-o", "cards.pdf"));
  assert_cli (2, "--port", WORDS ("serve", game, "--listen", "127.0.0.1", "--port", "70000"));
  assert_cli (1, "not an address", WORDS ("serve", game, "--listen", "here"));
  assert_cli (1, "in use", WORDS ("serve", game, "--listen", "127.0.0.1", "--port", port));

  assert_cli (0, "", WORDS ("do", game, "set r player=North"));
  assert_cli (1, "--side", WORDS ("seats", game, "--renew", "North"));
  assert_cli (0, "North", WORDS ("seats", game, "--renew", "North", "--side", "red"));
  stop (&serving, SIGINT);
}

static char *
write_casualty (int id)
{
  return g_strdup_printf ("{\"id\": \"%d\", \"verb\": \"casualties\", "
                          "\"arguments\": {\"unit\": \"a\", \"number\": 1}}",
                          id);
}

/* The host dies at some point in each request, which is then sent again. */
static void
test_killing_the_host_loses_and_doubles_nothing (void)
{
  g_autofree char *game = make_game ();
  g_autofree char *key = read_key (game, "North");
  g_autofree char *total = g_strdup_printf ("%d", N_KILLS);
  g_autoptr (OrderlySession) session = NULL;

  for (int i = 0; i <= N_KILLS; i++)
    {
      Serving serving = serve (game);
      g_autofree char *last = write_casualty (i - 1);
      g_autofree char *next = write_casualty (i);
      g_autoptr (Client) client = client_new (serving.url);
      g_autoptr (Answer) answer = i > 0 ? ask (serving.url, key, "/api/commands", last) : NULL;

      g_assert_true (answer == NULL || answer->status == 200);
      if (i < N_KILLS)
        client_request (client, key, "/api/commands", "", next);
      if (i % 3 == 0 && i < N_KILLS)
        answer_free (client_read (client));
      else
        g_usleep (400UL * i);
      stop (&serving, SIGKILL);
    }
  session = open_game (game);
  expect (session, "units.a.casualties", total);
}

static char *
run_tool (const char *const *words)
{
  char *output = NULL;
  int status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **)words, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return g_strchomp (output);
}

static int
count_black_pixels (const char *picture)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;
  int count = 0;

  g_assert_true (g_file_get_contents (picture, &bytes, &length, NULL));
  for (gsize i = 0; i < length; i++)
    count += bytes[i] == 0;
  return count;
}

static void
test_a_join_card_is_scanned_and_joined_with (void)
{
  g_autofree char *game = make_game ();
  g_autofree char *pdf = scratch_path ("cards.pdf");
  g_autofree char *stem = scratch_path ("card");
  g_autofree char *picture = g_strconcat (stem, ".pgm", NULL);
  Serving serving = serve (game);
  g_autofree char *link = NULL;

  assert_cli (0, "", WORDS ("seats", game, "--url", serving.url, "-o", pdf));
  /* The first card, at the top left. */
  g_free (run_tool (WORDS ("pdftoppm", "-gray", "-singlefile", "-r", "100", "-W", "413", "-H",
                           "420", pdf, stem)));
  link = run_tool (WORDS ("zbarimg", "--quiet", "--raw", "--nodbus", picture));
  g_assert_true (g_str_has_prefix (link, serving.url));
  /* A printer makes dots of a grey code, which a phone reads badly. */
  g_assert_cmpint (count_black_pixels (picture), >, 5000);
  expect_view (link, strchr (link, '#') + 1, 200, "\"seat\":\"North\"");
  stop (&serving, SIGTERM);
}

static void
test_a_seat_is_answered_in_its_own_language (void)
{
  static const char *const cases[][3] = {
    { "Accept-Language: pt-BR, de-AT;q=0.9, en;q=0.5\r\n", "\"language\":\"de\"", "Runde 1" },
    { "Accept-Language: ../de, en-GB\r\n", "\"language\":\"en\"", "Turn 1" },
  };
  g_autofree char *game = make_game ();
  g_autofree char *key = read_key (game, "North");
  Serving serving = serve (game);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int is_view = 0; is_view < 2; is_view++)
      {
        g_autoptr (Client) client = client_new (serving.url);
        g_autoptr (Answer) answer = NULL;

        client_request (client, key, is_view ? "/api/view" : "/words.json", cases[i][0], NULL);
        answer = client_read (client);
        assert_contains (answer->body, cases[i][1 + is_view]);
      }
  stop (&serving, SIGTERM);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/serve/a-running-server-follows-other-programs",
                   test_a_running_server_follows_other_programs);
  g_test_add_func ("/serve/bad-calls-name-their-cause", test_bad_calls_name_their_cause);
  g_test_add_func ("/serve/killing-the-host-loses-and-doubles-nothing",
                   test_killing_the_host_loses_and_doubles_nothing);
  g_test_add_func ("/serve/a-join-card-is-scanned-and-joined-with",
                   test_a_join_card_is_scanned_and_joined_with);
  g_test_add_func ("/serve/a-seat-is-answered-in-its-own-language",
                   test_a_seat_is_answered_in_its_own_language);
  return g_test_run ();
}
