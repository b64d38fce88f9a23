/* What each seat is sent, and what it may do. */

#include "host.h"
#include "orderly-http.h"
#include "orderly-seat-requests.h"
#include "test-cli.h"

#define ORDER(text) "'verb': 'order', 'arguments': {'from': 'bn1', 'to': 'a', 'text': '" text "'}"
#define HOT(unit) "'verb': 'hot', 'arguments': {'units': ['" unit "']}"

/* Chief has the headquarters, North has A and B, South has C and the mortars, and Red has no
 * player. */
static Host *
start (void)
{
  OrderlySession *session = start_game ("division");
  Host *host = NULL;

  play (session, "set div player=Chief", NULL);
  host = host_new (session);
  g_assert_true (orderly_seats_add_assistant (host->seats, "Deputy", NULL, NULL));
  g_assert_true (orderly_seats_add_assistant (host->seats, "Blue’s umpire", "blue", NULL));
  return host;
}

static char *
look (const Host *host, const char *seat, const char *path)
{
  g_autoptr (Answer) answer = host_ask (host, seat, "/api/view", NULL);
  g_autoptr (JsonNode) view = json_from_string (answer->body, NULL);

  g_assert_cmpint (answer->status, ==, 200);
  return path != NULL ? look_up (view, path) : g_steal_pointer (&answer->body);
}

static gboolean
knows (const Host *host, const char *seat, const char *words)
{
  g_autofree char *view = look (host, seat, NULL);

  return strstr (view, words) != NULL;
}

static void
expect_status (const Host *host, const char *seat, const char *path, const char *body, int status)
{
  g_autoptr (Answer) answer = host_ask (host, seat, path, body);

  if (answer->status != status)
    g_error ("%s with %s got %d %s", path, body, answer->status, answer->body);
}

static void
test_a_view_has_its_readers_status (void)
{
  g_autoptr (Host) host = start ();
  g_autoptr (CliResult) printed =
      run_cli ("", WORDS ("status", orderly_session_get_path (host->session), "--json", "--player",
                          "North"));
  g_autofree char *wanted = normalize_json (printed->output);
  g_autofree char *status = look (host, "North", "status");
  g_autofree char *role = look (host, "North", "role");

  g_assert_cmpstr (status, ==, wanted);
  g_assert_cmpstr (role, ==, "\"player\"");
  g_assert_true (knows (host, "Deputy", "Kampfgruppe"));
  g_assert_true (knows (host, "Red", "Kampfgruppe"));
  g_assert_false (knows (host, "Blue’s umpire", "Kampfgruppe"));
  g_assert_false (knows (host, "Display", "Company"));
  g_assert_false (knows (host, "South", "Hold the orchard"));
}

static void
test_the_page_needs_no_key_and_the_game_does (void)
{
  g_autoptr (Host) host = start ();
  g_autoptr (Answer) page = host_ask (host, NULL, "/", NULL);
  g_autoptr (Answer) wrong = ask (host->url, "00000000000000000000000000000000", "/api/view", NULL);
  g_autoptr (Answer) empty = ask (host->url, "", "/api/view", NULL);

  g_assert_cmpint (page->status, ==, 200);
  assert_contains (page->head, "Content-Security-Policy: default-src 'none'");
  g_assert_cmpint (wrong->status, ==, 401);
  g_assert_cmpint (empty->status, ==, 401);
  expect_status (host, NULL, "/api/events", NULL, 401);
  expect_status (host, NULL, "/api/commands", "{}", 401);
  expect_status (host, NULL, "/../window.ui", NULL, 404);
  expect_status (host, NULL, "/symbols/zzz.svg", NULL, 404);
  expect_status (host, "North", "/api/commands", NULL, 405);
}

static void
test_a_foreign_host_or_origin_is_refused (void)
{
  static const char *const headers[] = {
    "Host: elsewhere.example\r\n",          "Host: 10.0.0.1\r\n", "Host: \r\n",
    "Origin: http://elsewhere.example\r\n", "Origin: null\r\n",   "Origin: http://127.0.0.1:1\r\n"
  };
  g_autoptr (Host) host = start ();

  for (gsize i = 0; i <= G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (Client) client = client_new (host->url);
      g_autofree char *own = g_strdup_printf ("Origin: http://%s\r\n", client->host);
      g_autoptr (Answer) answer = NULL;

      client_request (client, host_get_key (host, "North"), "/api/view",
                      i < G_N_ELEMENTS (headers) ? headers[i] : own, NULL);
      answer = client_read (client);
      g_assert_cmpint (answer->status, ==, i < G_N_ELEMENTS (headers) ? 403 : 200);
    }
}

static void
test_each_role_does_only_its_part (void)
{
  static const struct
  {
    const char *seat;
    int status;
    const char *command;
  } cases[] = {
    { "North", 200, HOT ("a") },
    { "North", 403, HOT ("c") },
    { "North", 403, ORDER ("Go") },
    { "North", 403, HOT ("a") ", 'force': true" },
    { "North", 403, "'verb': 'next'" },
    { "North", 403, "'verb': 'morale', 'arguments': {'unit': 'a', 'morale': 'obey'}" },
    { "North", 422, "'verb': 'order', 'arguments': {'from': 'a', 'to': 'b', 'text': 'Go'}" },
    { "Red", 200, HOT ("r") },
    { "Red", 422, "'verb': 'activate', 'arguments': {'unit': 'r'}" },
    { "Display", 403, HOT ("a") },
    { "Blue’s umpire", 200, HOT ("c") },
    { "Blue’s umpire", 403, HOT ("r") },
    { "Blue’s umpire", 403, "'verb': 'next'" },
    { "Blue’s umpire", 403, "'verb': 'retract', 'arguments': {'step': 2}" },
    { "Deputy", 422, "'verb': 'activate', 'arguments': {'unit': 'r'}" },
    { "Deputy", 200, "'verb': 'activate', 'arguments': {'unit': 'r'}, 'force': true" },
    { "Deputy", 200, "'verb': 'retract', 'arguments': {'step': 2}" },
    { "Deputy", 200, "'verb': 'next'" },
    { "Deputy", 403, "'verb': 'undo'" },
    { "Deputy", 403, "'verb': 'redo', 'force': true" },
    { "Deputy", 403, "'verb': 'force', 'arguments': {'command': 'remove a'}" },
    { "Deputy", 403, "'verb': 'remove', 'arguments': {'things': ['a']}" },
    { "Deputy", 403, "'verb': 'import', 'arguments': {'file': 'army.csv'}" },
    { "Deputy", 403, "'verb': 'picture', 'arguments': {'file': 'map.png'}" },
  };
  g_autoptr (Host) host = start ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int n_steps = orderly_session_count_steps (host->session);

      host_expect (host, cases[i].seat, cases[i].status, cases[i].command);
      g_assert_cmpint (orderly_session_count_steps (host->session), ==,
                       n_steps + (cases[i].status == 200));
    }
}

static void
test_a_malformed_request_changes_nothing (void)
{
  static const char *const bodies[] = {
    "",
    "{",
    "[]",
    "7",
    "{'verb': 'hot'}",
    "{'id': 7, " HOT ("a") "}",
    "{'id': '', " HOT ("a") "}",
    "{'id': '1'}",
    "{'id': '2', 'verb': 'dance'}",
    "{'id': '3', 'verb': 'hot'}",
    "{'id': '4', 'verb': 'hot', 'arguments': []}",
    "{'id': '5', 'verb': 'hot', 'arguments': {'units': [{}]}}",
    "{'id': '6', 'verb': 'hot', 'arguments': {'units': ['bn1'], 'more': 'x'}}",
    "{'id': '7', 'commands': []}",
    "{'id': '8', 'commands': [7]}",
    "{'id': '9', " ORDER ("half \\ud83d") "}",
    "{'id': '10', " ORDER ("\\ude00\\ud83d") "}",
    "{'id': '11', " ORDER ("cut\\u0000short") "}",
    "{'id': '12', " ORDER ("\xff") "}",
    "{'id': '13', " ORDER ("Go") "} {'id': '14', " ORDER ("Stop") "}",
    "{'id': '15', " ORDER ("Go") " /* { */ } {} /* } */",
  };
  g_autoptr (Host) host = start ();
  g_autofree char *deep = g_strnfill (60000, '[');

  for (gsize i = 0; i < G_N_ELEMENTS (bodies); i++)
    expect_status (host, "Chief", "/api/commands", bodies[i], 400);
  expect_status (host, "Chief", "/api/commands", deep, 400);
  g_assert_cmpint (orderly_session_count_steps (host->session), ==, 1);
}

static void
test_text_stays_text (void)
{
  static const char *const texts[] = {
    "\"Hold for=all\"",
    "\"stance=attack\"",
    "\"We're at the \\\"wood\\\" # and it's empty\"",
    "\"<img src=x> & \\\\u0000 \\ud83d\\ude00\"",
    "\"undo\"",
    "\"\\\"}} and/or \\\\\"",
    "\"Two\\nlines\"",
  };
  g_autoptr (Host) host = start ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *body =
          g_strdup_printf ("{\"id\": \"%zu\", \"verb\": \"order\", "
                           "\"arguments\": {\"from\": \"bn1\", \"to\": \"a\", \"text\": %s}}",
                           i, texts[i]);
      g_autoptr (Answer) answer =
          ask (host->url, host_get_key (host, "Chief"), "/api/commands", body);
      g_autofree char *text = g_strdup_printf ("messages.%zu.text", i + 1);
      g_autofree char *scope = g_strdup_printf ("messages.%zu.for", i + 1);

      g_assert_cmpstr (answer->body, ==, "{}");
      expect (host->session, text, texts[i]);
      expect (host->session, scope, "\"followers\"");
    }
  expect (host->session, "messages.1.entered-by", "\"Chief\"");
}

static void
test_a_secret_name_is_answered_as_no_name (void)
{
  static const char *const commands[] = {
    HOT ("%s"),
    "'verb': 'report', 'arguments': {'from': 'a', 'to': '%s', 'text': 'Hello'}",
    "'verb': 'mark', 'arguments': {'elements': ['%s'], 'marker': 'suppressed'}",
    "'verb': 'act', 'arguments': {'thing': '%s', 'action': 'move'}",
  };
  static const char *const names[] = { "r", "1. Kompanie", "unit:kg", "r1", "c1", "C1" };
  g_autoptr (Host) host = start ();

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (names); j++)
      {
        g_autoptr (GString) secret = g_string_new (commands[i]);
        g_autoptr (GString) absent = g_string_new (commands[i]);
        g_autofree char *first = NULL;
        g_autofree char *second = NULL;

        g_string_replace (secret, "%s", names[j], 1);
        g_string_replace (absent, "%s", "nobody", 1);
        first = host_give (host, "North", 403, secret->str);
        second = host_give (host, "North", 403, absent->str);
        g_assert_cmpstr (first, ==, second);
      }

  /* An enemy of the same name does not make it ambiguous. */
  play (host->session, "set r 'name=A Company'", NULL);
  host_expect (host, "North", 200, HOT ("A Company"));
}

static void
test_a_repeated_request_gets_its_first_answer (void)
{
  static const char *const refused =
      "{'id': 'two', 'verb': 'activate', 'arguments': {'unit': 'r'}}";
  g_autoptr (Host) host = start ();
  g_autofree char *path = g_strdup (orderly_session_get_path (host->session));

  for (int i = 0; i < 2; i++)
    {
      expect_status (host, "Chief", "/api/commands", "{'id': 'one', " ORDER ("Go") "}", 200);
      expect_status (host, "Red", "/api/commands", refused, 422);
      play (host->session, "next", NULL);
      host_free (host);
      host = host_new (open_game (path));
    }
  g_assert_cmpint (orderly_session_count_steps (host->session), ==, 4);

  /* Another seat's ids are its own. */
  expect_status (host, "North", "/api/commands", "{'id': 'one', " HOT ("a") "}", 200);
  expect (host->session, "units.a.situation", "\"hot\"");
}

static char *
find_basis (const Host *host, const char *seat)
{
  g_autoptr (Answer) answer = host_ask (host, seat, "/api/offers?thing=a&menu=more", NULL);
  const char *basis = strstr (answer->body, "\"basis\":\"");

  g_assert_nonnull (basis);
  basis += strlen ("\"basis\":\"");
  return g_strdup_printf ("'verb': 'casualties', 'arguments': {'unit': 'a', 'number': 1}, "
                          "'basis': '%.*s'",
                          (int)strcspn (basis, "\""), basis);
}

static void
test_two_people_do_not_double_one_change (void)
{
  g_autoptr (Host) host = start ();
  g_autofree char *players = find_basis (host, "North");
  g_autofree char *assistants = find_basis (host, "Deputy");
  g_autofree char *late = NULL;

  play (host->session, "hot b", NULL);
  host_expect (host, "North", 200, players);
  host_expect (host, "Deputy", 422, assistants);

  late = find_basis (host, "North");
  play (host->session, "next", NULL);
  host_expect (host, "North", 422, late);
  expect (host->session, "units.a.casualties", "1");
}

static void
test_a_seat_hears_only_of_its_own_changes (void)
{
  g_autoptr (Host) host = start ();
  g_autoptr (Client) north = stream_open (host->url, host_get_key (host, "North"));
  g_autoptr (Client) red = stream_open (host->url, host_get_key (host, "Red"));
  g_autofree char *event = NULL;
  g_autofree char *view = NULL;

  play (host->session, "hot c", "order bn1 a Withdraw", "note Lunch", NULL);
  expect_status (host, "South", "/api/done", "{'done': true}", 200);
  g_assert_true (stream_is_quiet (north));

  play (host->session, "hot a", NULL);
  event = stream_await_event (north);
  view = look (host, "North", NULL);
  g_assert_cmpstr (event, ==, view);
  g_assert_true (stream_is_quiet (north));
  g_assert_true (stream_is_quiet (red));
  g_assert_true (orderly_server_is_connected (host->server, host_get_seat (host, "North")));
  g_assert_false (orderly_server_is_connected (host->server, host_get_seat (host, "South")));
}

static void
test_a_message_comes_with_its_last_hop (void)
{
  g_autoptr (Host) host = start ();
  g_autofree char *view = NULL;
  g_autofree char *body = NULL;

  host_expect (host, "Chief", 200, ORDER ("Withdraw"));
  g_assert_false (knows (host, "North", "Withdraw"));
  host_expect (host, "North", 200,
               "'commands': [{'verb': 'activate', 'arguments': {'unit': 'a'}},"
               "{'verb': 'activate', 'arguments': {'unit': 'b'}}]");
  g_assert_true (knows (host, "North", "Withdraw"));
  g_assert_true (knows (host, "North", "\"unread\":true"));

  /* Only its own player can tick it off. */
  view = look (host, "North", NULL);
  body =
      g_strdup_printf ("{'keys': ['%.16s']}", strstr (view, "\"key\":\"") + strlen ("\"key\":\""));
  expect_status (host, "South", "/api/read", body, 200);
  g_assert_true (knows (host, "Deputy", "\"unread\":true"));
  expect_status (host, "North", "/api/read", body, 200);
  g_assert_false (knows (host, "Deputy", "\"unread\":true"));
}

static void
test_a_message_is_forwarded_by_its_ref (void)
{
  g_autoptr (Host) host = start ();

  play (host->session, "report r kg One", "report r kg Two", "report a bn1 Tanks",
        "report b bn1 Guns", NULL);
  host_expect (host, "Chief", 403, "'verb': 'forward', 'arguments': {'message': 2, 'to': 'c'}");
  play (host->session, "next", NULL);
  host_expect (host, "Chief", 200, "'verb': 'forward', 'arguments': {'message': 2, 'to': 'c'}");
  expect (host->session, "messages.5.text", "\"Tanks\"");
}

static const OrderlyHeldMessage *
get_held (const Host *host)
{
  g_assert_true (orderly_seats_refresh (host->seats, NULL));
  g_assert_cmpuint (orderly_seats_list_held (host->seats)->len, ==, 1);
  return orderly_seats_list_held (host->seats)->pdata[0];
}

static void
test_the_umpire_may_read_messages_first (void)
{
  g_autoptr (Host) host = start ();
  g_autofree char *outlook = NULL;

  orderly_seats_set_policy (host->seats, (OrderlySeatPolicy){ .reads_first = TRUE });
  host_expect (host, "North", 422, "'verb': 'order', 'arguments': {'from': 'a', 'to': 'b'}");
  for (int i = 0; i < 2; i++)
    expect_status (host, "Chief", "/api/commands", "{'id': 'x', " ORDER ("Use the jetpacks") "}",
                   202);
  g_assert_cmpint (orderly_session_count_steps (host->session), ==, 1);
  g_assert_cmpstr (get_held (host)->ends, ==, "1st Battalion → A Company");

  g_assert_true (orderly_seats_refuse (host->seats, get_held (host), "It is 1944", NULL));
  g_assert_true (knows (host, "Chief", "It is 1944"));
  g_assert_false (knows (host, "North", "jetpacks"));

  host_expect (host, "Chief", 202, ORDER ("Wthdraw"));
  outlook = orderly_seats_accept (host->seats, get_held (host), "Withdraw", NULL);
  g_assert_nonnull (outlook);
  expect (host->session, "messages.1.text", "\"Withdraw\"");
  expect (host->session, "messages.1.entered-by", "\"Chief\"");
  g_assert_false (knows (host, "Chief", "Wthdraw"));
  host_expect (host, "North", 200, HOT ("a"));
}

static void
test_refusals_are_in_the_seats_language (void)
{
  g_autoptr (Host) host = start ();
  g_autofree char *too_long = g_strnfill (ORDERLY_HTTP_LARGEST_BODY + 1, ' ');
  const char *const cases[][4] = {
    { "/api/commands", "[]", "ein JSON-Objekt", "a JSON object" },
    { "/api/commands", "{}", "»id« muss", "“id” must" },
    { "/api/commands", "{'id': 'ID', 'commands': [{" ORDER ("Go") "}, {" ORDER ("Stop") "}]}",
      "so viele Nachrichten", "so many messages" },
    { "/api/commands", too_long, "zu lang", "too long" },
    { "/nowhere", NULL, "Diese Seite", "no such page" },
  };

  orderly_seats_set_policy (host->seats, (OrderlySeatPolicy){ .reads_first = TRUE });
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int is_english = 0; is_english < 2; is_english++)
      {
        g_autoptr (Client) client = client_new (host->url);
        g_autoptr (GString) body = g_string_new (cases[i][1]);
        g_autoptr (Answer) answer = NULL;

        g_string_replace (body, "'", "\"", 0);
        g_string_replace (body, "ID", is_english ? "second" : "first", 1);
        client_request (client, host_get_key (host, "Chief"), cases[i][0],
                        is_english ? "" : "Accept-Language: de\r\n",
                        cases[i][1] != NULL ? body->str : NULL);
        answer = client_read (client);
        assert_contains (answer->body, cases[i][2 + is_english]);
      }
}

static char *
run (const Host *host, const char *command)
{
  g_autoptr (OrderlyOutcome) outcome = orderly_session_run (host->session, WORDS (command), NULL);

  g_assert_nonnull (outcome);
  return orderly_outcome_join (outcome);
}

static void
test_undo_leaves_the_steps_of_others (void)
{
  g_autoptr (Host) host = start ();

  play (host->session, "hot c", "hot d", NULL);
  host_expect (host, "North", 200, HOT ("a"));
  play (host->session, "hot guns", "undo", "undo", NULL);
  expect (host->session, "units.guns.situation", "\"cold\"");
  expect (host->session, "units.d.situation", "\"cold\"");
  expect (host->session, "units.c.situation", "\"hot\"");

  play (host->session, "undo", NULL);
  expect (host->session, "units.c.situation", "\"cold\"");
  play (host->session, "redo", NULL);
  expect (host->session, "units.c.situation", "\"hot\"");
  expect (host->session, "units.a.situation", "\"hot\"");

  play (host->session, "casualties b 1", NULL);
  host_expect (host, "North", 200, "'verb': 'casualties', 'arguments': {'unit': 'b', 'number': 2}");
  refuse (host->session, "undo", ORDERLY_ERROR_INPUT, "step");
  expect (host->session, "units.b.casualties", "3");
}

static void
test_undo_names_who_has_read_it (void)
{
  g_autoptr (Host) host = start ();
  g_autofree char *view = NULL;
  g_autofree char *body = NULL;
  g_autofree char *answer = NULL;

  play (host->session, "order bn1 a Withdraw", "next", NULL);
  view = look (host, "North", NULL);
  body =
      g_strdup_printf ("{'keys': ['%.16s']}", strstr (view, "\"key\":\"") + strlen ("\"key\":\""));
  expect_status (host, "North", "/api/read", body, 200);
  answer = run (host, "undo");
  assert_contains (answer, "North");
  g_assert_false (knows (host, "North", "Withdraw"));
}

static void
test_looking_back_does_not_affect_the_seats (void)
{
  g_autoptr (Host) host = start ();
  g_autoptr (Client) north = NULL;

  play (host->session, "hot a", NULL);
  north = stream_open (host->url, host_get_key (host, "North"));
  g_assert_true (orderly_session_look_back (host->session, 1, NULL));
  g_assert_true (stream_is_quiet (north));
  host_expect (host, "North", 200, HOT ("b"));
  g_free (stream_await_event (north));
  expect (host->session, "units.b.situation", "\"cold\"");

  g_assert_true (orderly_session_return_to_present (host->session, NULL));
  expect (host->session, "units.b.situation", "\"hot\"");
  g_assert_true (stream_is_quiet (north));
}

static void
test_keys_stay_in_their_own_game (void)
{
  g_autoptr (Host) host = start ();
  const char *path = orderly_session_get_path (host->session);
  const char *key = host_get_key (host, "Chief");
  g_autofree char *branch = scratch_path ("branch.orderly");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (CliResult) log = NULL;
  g_autoptr (CliResult) export = NULL;

  host_expect (host, "Chief", 200, ORDER ("Go"));
  log = run_cli ("", WORDS ("log", path, "--json"));
  export = run_cli ("", WORDS ("export", path, "-o", "-"));
  assert_contains (log->output, "Chief");
  assert_lacks (log->output, key);
  assert_lacks (export->output, key);

  g_assert_true (orderly_session_branch (host->session, branch, NULL));
  bytes = read_bytes (branch);
  for (gsize i = 0; i + strlen (key) <= g_bytes_get_size (bytes); i++)
    g_assert_false (memcmp ((const char *)g_bytes_get_data (bytes, NULL) + i, key, strlen (key))
                    == 0);
}

static void
test_a_key_follows_its_player (void)
{
  g_autoptr (Host) host = start ();
  const char *key = host_get_key (host, "South");
  g_autoptr (Client) stream = stream_open (host->url, key);
  g_autoptr (Answer) gone = NULL;

  play (host->session, "set c mortars player=North", NULL);
  client_await_close (stream);
  gone = ask (host->url, key, "/api/view", NULL);
  g_assert_cmpint (gone->status, ==, 401);
  host_expect (host, "North", 200, HOT ("c"));

  play (host->session, "set mortars player=SOUTH", NULL);
  g_assert_cmpstr (host_get_key (host, "South"), ==, key);
  host_expect (host, "South", 200, HOT ("mortars"));
}

static void
try_code (const Host *host, const char *code, int status)
{
  g_autofree char *body = g_strdup_printf ("{'code': '%.3s %s'}", code, code + 3);
  g_autoptr (Answer) answer = host_ask (host, NULL, "/api/join", body);

  g_assert_cmpint (answer->status, ==, status);
  g_assert_true ((strstr (answer->body, host_get_key (host, "North")) != NULL) == (status == 200));
}

static void
test_a_short_code_works_once_and_allows_few_tries (void)
{
  g_autoptr (Host) host = start ();
  const char *code = NULL;

  try_code (host, "   ", 401);
  code =
      g_intern_string (orderly_server_invite (host->server, host_get_seat (host, "North"), NULL));
  try_code (host, code, 200);
  try_code (host, code, 401);

  code =
      g_intern_string (orderly_server_invite (host->server, host_get_seat (host, "North"), NULL));
  for (int i = 0; i < 5; i++)
    try_code (host, "1234567", 401);
  try_code (host, code, 401);
}

static void
test_the_umpires_look_at_a_page_changes_nothing (void)
{
  g_autoptr (Host) host = start ();
  g_autofree char *link =
      orderly_server_make_preview (host->server, host_get_seat (host, "North"), NULL);
  const char *key = strchr (link, '#') + 1;
  g_autoptr (Client) stream = stream_open (host->url, key);
  g_autoptr (Answer) seen = ask (host->url, key, "/api/view", NULL);
  g_autoptr (Answer) done = ask (host->url, key, "/api/done", "{\"done\": true}");
  g_autofree char *own = look (host, "North", NULL);

  g_assert_cmpstr (seen->body, ==, own);
  g_assert_cmpint (done->status, ==, 403);
  g_assert_false (orderly_server_is_connected (host->server, host_get_seat (host, "North")));
}

static void
test_being_done_lasts_for_the_bound (void)
{
  g_autoptr (Host) host = start ();

  expect_status (host, "North", "/api/done", "{'done': true}", 200);
  g_assert_true (host_get_seat (host, "North")->is_done);
  g_assert_true (knows (host, "Deputy", "Chief, South"));
  play (host->session, "next", "next", NULL);
  g_assert_false (host_get_seat (host, "North")->is_done);
}

static void
test_a_units_row_has_its_profile_in_words (void)
{
  g_autoptr (Host) host = host_new (start_shipped_game ("barrow-ford"));

  play (host->session, "casualties pikes 2", "combat pikes won", "next", "force obey 2 pikes",
        NULL);
  g_assert_true (knows (host, "Constable",
                        "\"Will 3 · Speed 4 · Might 3 · Toughness 4 · Wounds 1 · 14 of 16 models "
                        "left · close-infantry, Drilled, Pike · Won last turn · Commands 2\""));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/seats/a-view-has-its-readers-status", test_a_view_has_its_readers_status);
  g_test_add_func ("/seats/the-page-needs-no-key-and-the-game-does",
                   test_the_page_needs_no_key_and_the_game_does);
  g_test_add_func ("/seats/a-foreign-host-or-origin-is-refused",
                   test_a_foreign_host_or_origin_is_refused);
  g_test_add_func ("/seats/each-role-does-only-its-part", test_each_role_does_only_its_part);
  g_test_add_func ("/seats/a-malformed-request-changes-nothing",
                   test_a_malformed_request_changes_nothing);
  g_test_add_func ("/seats/text-stays-text", test_text_stays_text);
  g_test_add_func ("/seats/a-secret-name-is-answered-as-no-name",
                   test_a_secret_name_is_answered_as_no_name);
  g_test_add_func ("/seats/a-repeated-request-gets-its-first-answer",
                   test_a_repeated_request_gets_its_first_answer);
  g_test_add_func ("/seats/two-people-do-not-double-one-change",
                   test_two_people_do_not_double_one_change);
  g_test_add_func ("/seats/a-seat-hears-only-of-its-own-changes",
                   test_a_seat_hears_only_of_its_own_changes);
  g_test_add_func ("/seats/a-message-comes-with-its-last-hop",
                   test_a_message_comes_with_its_last_hop);
  g_test_add_func ("/seats/a-message-is-forwarded-by-its-ref",
                   test_a_message_is_forwarded_by_its_ref);
  g_test_add_func ("/seats/the-umpire-may-read-messages-first",
                   test_the_umpire_may_read_messages_first);
  g_test_add_func ("/seats/undo-leaves-the-steps-of-others", test_undo_leaves_the_steps_of_others);
  g_test_add_func ("/seats/undo-names-who-has-read-it", test_undo_names_who_has_read_it);
  g_test_add_func ("/seats/looking-back-does-not-affect-the-seats",
                   test_looking_back_does_not_affect_the_seats);
  g_test_add_func ("/seats/keys-stay-in-their-own-game", test_keys_stay_in_their_own_game);
  g_test_add_func ("/seats/a-key-follows-its-player", test_a_key_follows_its_player);
  g_test_add_func ("/seats/a-short-code-works-once-and-allows-few-tries",
                   test_a_short_code_works_once_and_allows_few_tries);
  g_test_add_func ("/seats/the-umpires-look-at-a-page-changes-nothing",
                   test_the_umpires_look_at_a_page_changes_nothing);
  g_test_add_func ("/seats/being-done-lasts-for-the-bound", test_being_done_lasts_for_the_bound);
  g_test_add_func ("/seats/a-units-row-has-its-profile-in-words",
                   test_a_units_row_has_its_profile_in_words);
  g_test_add_func ("/seats/refusals-are-in-the-seats-language",
                   test_refusals_are_in_the_seats_language);
  return g_test_run ();
}
