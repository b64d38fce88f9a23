/* Players › Phones, with a phone's requests beside it. */

#include "../server/client.h"
#include "driver.h"
#include "orderly-seats.h"

/* The first thing shown that fits @pattern, to free. */
static char *
read_shown (const char *pattern)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (GTK_WIDGET (get_front_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i])
        && g_regex_match_simple (pattern, gtk_label_get_text (widgets->pdata[i]), 0, 0))
      return g_strdup (gtk_label_get_text (widgets->pdata[i]));
  g_error ("Nothing shown fits %s", pattern);
}

/* As a player does who has no camera. It gives the key, to free. */
static char *
join (const char *url, const char *name)
{
  g_autofree char *code = NULL;
  g_autofree char *body = NULL;
  g_autoptr (Answer) answer = NULL;

  click (name);
  code = read_shown ("^\\d{3} \\d{3}$");
  body = g_strdup_printf ("{\"code\": \"%s\"}", code);
  answer = ask (url, NULL, "/api/join", body);
  g_assert_cmpint (answer->status, ==, 200);
  return g_strndup (answer->body + strlen ("{\"key\":\""), ORDERLY_KEY_LENGTH);
}

static void
post (const char *url, const char *key, const char *path, const char *body, int status)
{
  g_autofree char *json = g_strdelimit (g_strdup (body), "'", '"');
  g_autoptr (Answer) answer = ask (url, key, path, json);

  g_assert_cmpint (answer->status, ==, status);
  settle ();
}

static void
test_the_host_shows_who_is_there (void)
{
  GtkWindow *window = open_scenario ("division");
  g_autofree char *url = NULL;
  g_autofree char *key = NULL;
  g_autofree char *south = NULL;
  g_autoptr (Client) stream = NULL;

  press ("F4");
  assert_shows ("Choose a Seat");
  url = read_shown ("^http://127\\.0\\.0\\.1:");
  key = join (url, "North");
  stream = stream_open (url, key);
  assert_shows ("Blue · Player · Connected");

  post (url, key, "/api/commands",
        "{'id': '1', 'commands': [{'verb': 'report', 'arguments': {'from': 'a', 'to': 'b', 'text': "
        "'Hello'}}, {'verb': 'activate', 'arguments': {'unit': 'a'}}]}",
        200);
  assert_shows ("1 unread");
  post (url, key, "/api/done", "{'done': true}", 200);
  press ("Escape");
  assert_shows ("Phones: 1 of 3 · Not done: South");

  press ("F4");
  south = join (url, "South");
  post (url, south, "/api/done", "{'done': true}", 200);
  press ("Escape");
  assert_shows ("All done");

  press ("F4");
  click ("Stop Serving");
  client_await_close (stream);
  g_assert_false (shows ("Phones: "));
  close_window (window);
}

static void
test_an_assistant_is_added_and_a_key_renewed (void)
{
  GtkWindow *window = open_scenario ("division");
  g_autofree char *url = NULL;
  g_autofree char *key = NULL;

  press ("F4");
  url = read_shown ("^http://");
  click ("Add Assistant");
  enter ("Tom <& Jerry>");
  assert_shows ("Remove");
  click ("Display");
  key = join (url, "Tom <& Jerry>");
  post (url, key, "/api/commands", "{'id': '1', 'verb': 'next'}", 200);
  click ("New Key");
  post (url, key, "/api/commands", "{'id': '2', 'verb': 'next'}", 401);
  click ("Remove");
  assert_shows ("Choose a Seat");
  press ("Escape");
  assert_shows ("Red bound");
  close_window (window);
}

static void
test_messages_are_read_first (void)
{
  GtkWindow *window = open_scenario ("division");
  g_autofree char *url = NULL;
  g_autofree char *key = NULL;

  press ("F4");
  url = read_shown ("^http://");
  key = join (url, "North");
  tab_to ("Read messages first");
  press ("space");
  press ("Escape");
  post (url, key, "/api/commands",
        "{'id': '1', 'verb': 'report', 'arguments': {'from': 'a', 'to': 'bn1', 'text': 'We saw "
        "their map'}}",
        202);
  post (url, key, "/api/commands",
        "{'id': '2', 'verb': 'report', 'arguments': {'from': 'b', 'to': 'bn1', 'text': 'Tnaks'}}",
        202);

  click ("Read 2 Messages");
  assert_shows ("A Company → 1st Battalion");
  press ("alt+r");
  assert_shows ("B Company → 1st Battalion");
  press ("ctrl+a");
  enter ("Tanks");
  expect_stored (window, "messages.1.text", "\"Tanks\"");
  expect_stored (window, "messages.1.entered-by", "\"North\"");
  g_assert_false (shows ("Read 1 Message"));
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/phones/the-host-shows-who-is-there", test_the_host_shows_who_is_there);
  g_test_add_func ("/phones/an-assistant-is-added-and-a-key-renewed",
                   test_an_assistant_is_added_and_a_key_renewed);
  g_test_add_func ("/phones/messages-are-read-first", test_messages_are_read_first);
  return g_test_run ();
}
