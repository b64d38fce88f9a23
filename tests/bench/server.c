/* The rows for `orderly-cli serve`, with every player's phone connected. */

#include "../server/client.h"
#include "bench.h"
#include "phones.h"

#include <microhttpd.h>
#include <netinet/in.h>

/* In microseconds. Players are slower than that, so the views of the last command have gone out. */
#define BETWEEN_COMMANDS 100000
#define IDLE_TIME (5 * G_USEC_PER_SEC)

#define REQUESTS_TO_A_RECONNECTION 10
#define REQUESTS_TO_A_COMMAND 50

typedef struct
{
  GSubprocess *process;
  char *url;
  Phones *phones;
  Client *client;
  int n_requests;
} Serving;

static Serving
start_serving (OrderlySession *session)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDataInputStream) lines = NULL;
  Serving serving = { .phones = phones_new (session) };

  serving.process = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error,
      BENCH_FOLDER "/../../src/orderly-cli", "serve", orderly_session_get_path (session),
      "--listen", "127.0.0.1", "--port", "0", NULL);
  check (error);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (serving.process));
  serving.url = g_data_input_stream_read_line (lines, NULL, NULL, &error);
  check (error);
  for (guint i = 0; i < N_PHONES; i++)
    phones_connect (serving.phones, i, serving.url);
  serving.client = client_new (serving.url);
  return serving;
}

/* A request that comes too fast is made again. */
static Timing
time_request (Client *client, const char *key, const char *path, const char *body)
{
  for (;; g_usleep (BETWEEN_COMMANDS))
    {
      Timing start = timing_now ();
      g_autoptr (Answer) answer = NULL;

      client_request (client, key, path, "", body);
      answer = client_read (client);
      if (answer->status == MHD_HTTP_OK)
        return timing_since (start);
      if (answer->status != MHD_HTTP_TOO_MANY_REQUESTS)
        g_error ("%s: %d %s", path, answer->status, answer->body);
    }
}

static Timing
time_command (Serving *serving)
{
  static int n_commands;
  g_autofree char *body = g_strdup_printf (
      "{\"id\": \"%d\", \"verb\": \"%s\", \"arguments\": {\"units\": [\"company1\"]}}", n_commands,
      n_commands % 2 == 0 ? "hot" : "cold");

  n_commands++;
  return time_request (serving->client, serving->phones->majors_key, "/api/commands", body);
}

static enum MHD_Result
answer_barely (void *unused, struct MHD_Connection *connection, const char *path,
               const char *method, const char *version, const char *bytes, size_t *size,
               void **context)
{
  struct MHD_Response *response = NULL;
  enum MHD_Result result = MHD_YES;

  if (*context == NULL || *size > 0)
    {
      *context = connection;
      *size = 0;
      return MHD_YES;
    }
  response = MHD_create_response_from_buffer (2, (char[]){ "{}" }, MHD_RESPMEM_MUST_COPY);
  result = MHD_queue_response (connection, MHD_HTTP_OK, response);
  MHD_destroy_response (response);
  return result;
}

static void
measure_commands (Serving *serving)
{
  struct sockaddr_in loopback = { AF_INET, 0, { g_htonl (INADDR_LOOPBACK) } };
  struct MHD_Daemon *bare =
      MHD_start_daemon (MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL, answer_barely, NULL,
                        MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_END);
  g_autofree char *url = g_strdup_printf (
      "http://127.0.0.1:%d/", MHD_get_daemon_info (bare, MHD_DAEMON_INFO_BIND_PORT)->port);
  g_autoptr (Client) client = client_new (url);
  sqlite3 *db = open_bare_database ();
  Timings times = { 0 };
  Timings baseline = { 0 };

  for (int round = 0; round < MOST_TIMINGS / 2; round++)
    {
      Timing start;

      g_usleep (BETWEEN_COMMANDS);
      start = timing_now ();
      time_request (client, NULL, "/", "{}");
      time_bare_commit (db);
      timings_add (&baseline, timing_since (start));

      g_usleep (BETWEEN_COMMANDS);
      phones_drop_events (serving->phones);
      timings_add (&times, time_command (serving));
    }
  sqlite3_close (db);
  MHD_stop_daemon (bare);
  report_ratio ("A seat’s command, to its answer", timings_get_median (&times).wall,
                timings_get_median (&baseline).wall, "ms", 3);
}

static double
read_figure (const Serving *serving, const char *file, const char *label)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (serving->process), file, NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL) || strstr (text, label) == NULL)
    g_error ("The system does not tell %s", path);
  return g_ascii_strtod (strstr (text, label) + strlen (label), NULL);
}

static double
use_and_weigh (Serving *serving, int n_requests)
{
  for (int i = 0; i < n_requests; i++, serving->n_requests++)
    {
      guint phone = serving->n_requests % N_PHONES;

      if (i % REQUESTS_TO_A_COMMAND == 0)
        time_command (serving);
      else
        time_request (serving->client, serving->phones->keys[phone], "/api/view", NULL);
      if (i % REQUESTS_TO_A_RECONNECTION == 0)
        {
          phones_drop_events (serving->phones);
          phones_connect (serving->phones,
                          serving->n_requests / REQUESTS_TO_A_RECONNECTION % N_PHONES,
                          serving->url);
        }
      /* A stream is not opened again after a refusal, so it must stay within a seat's rate. */
      g_usleep (3000);
    }
  return read_figure (serving, "status", "VmRSS:") / 1024;
}

void
measure_server (void)
{
  g_autoptr (OrderlySession) session = army_open (ARMY_SEATED, SIZE_USUAL);
  Serving serving = start_serving (session);
  double early = use_and_weigh (&serving, 100);
  double busy = 0;

  report_ratio ("The server’s memory, after 10,000 requests and 1,000 reconnections",
                use_and_weigh (&serving, 10000), early, "MB", 1.05);
  measure_commands (&serving);

  phones_free (serving.phones);
  client_free (serving.client);
  g_usleep (G_USEC_PER_SEC);
  busy = read_figure (&serving, "schedstat", "");
  g_usleep (IDLE_TIME);
  report_amount ("The server’s processor time in 5 idle seconds",
                 (read_figure (&serving, "schedstat", "") - busy) / 1e6, "ms", 1);

  g_subprocess_send_signal (serving.process, SIGTERM);
  g_subprocess_wait (serving.process, NULL, NULL);
  g_object_unref (serving.process);
  g_free (serving.url);
}
