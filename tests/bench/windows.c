/* The rows that need a window. Each window is a program of its own: see probe.h. */

#include "bench.h"
#include "phones.h"

#include <gio/gio.h>

#define N_LAUNCHES 21
#define N_VISITS 5
#define N_PRESSES 15
#define N_BOUNDS 6
#define COMMANDS_IN_A_WORK 10

typedef struct
{
  GSubprocess *process;
  GDataInputStream *answers;
  Timing launch;
} Window;

typedef struct
{
  double first;
  double second;
} Answer;

static Answer
read_answer (const Window *window)
{
  g_autofree char *line = g_data_input_stream_read_line (window->answers, NULL, NULL, NULL);
  char *rest = NULL;
  Answer answer = { 0 };

  if (line == NULL)
    g_error ("A window has stopped. Is there a display?");
  answer.first = g_ascii_strtod (line, &rest);
  answer.second = g_ascii_strtod (rest, NULL);
  return answer;
}

static void
tell (const Window *window, const char *request)
{
  g_autoptr (GError) error = NULL;

  g_output_stream_printf (g_subprocess_get_stdin_pipe (window->process), NULL, NULL, &error, "%s\n",
                          request);
  check (error);
}

static Answer
ask (const Window *window, const char *request)
{
  tell (window, request);
  return read_answer (window);
}

static Window
launch (const char *program, const char *argument)
{
  g_autoptr (GError) error = NULL;
  Timing start = timing_now ();
  Window window = { g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE
                                          | G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                                      &error, program, argument, NULL) };
  Answer painted = { 0 };

  check (error);
  window.answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (window.process));
  painted = read_answer (&window);
  window.launch = (Timing){ painted.first - start.wall, painted.second };
  return window;
}

static Window
launch_bare (Size size)
{
  g_autofree char *n_rows = g_strdup_printf ("%d", USUAL_ELEMENTS * (int)size);

  return launch (BENCH_FOLDER "/bare-window", n_rows);
}

static Window
launch_real (OrderlySession *session)
{
  return launch (BENCH_FOLDER "/real-window", orderly_session_get_path (session));
}

static void
close_window (Window *window)
{
  g_autoptr (GError) error = NULL;

  g_output_stream_close (g_subprocess_get_stdin_pipe (window->process), NULL, NULL);
  g_subprocess_wait_check (window->process, NULL, &error);
  check (error);
  g_clear_object (&window->answers);
  g_clear_object (&window->process);
}

void
measure_launch (void)
{
  g_autoptr (OrderlySession) session = army_open (ARMY_UNPLACED, SIZE_USUAL);
  Timings times = { 0 };
  Timings baseline = { 0 };

  for (int round = 0; round < N_LAUNCHES; round++)
    {
      Window window = launch_bare (SIZE_USUAL);

      timings_add (&baseline, window.launch);
      close_window (&window);
      window = launch_real (session);
      timings_add (&times, window.launch);
      close_window (&window);
    }
  report_times ("Launch", &times, &baseline, 1.5);
}

/* The two requests take turns. */
static void
time_keys (const Window *window, const char *even, const char *odd, Timings *times)
{
  for (int i = 0; i < N_PRESSES; i++)
    {
      Answer answer = ask (window, i % 2 == 0 ? even : odd);

      timings_add (times, (Timing){ answer.first, answer.second });
    }
}

static void
report_keys (const char *key, Army army, Size size, Timings *times, Timings *baseline)
{
  g_autofree char *work = g_strdup_printf (
      "A key that %s, %d %selements%s", key, USUAL_ELEMENTS * (int)size,
      army == ARMY_CROWDED ? "placed " : "", army == ARMY_INFORMED ? ", well informed" : "");

  report_times (work, times, baseline, 2);
}

static int
count_steps (OrderlySession *session)
{
  g_autoptr (GError) error = NULL;

  orderly_session_refresh (session, &error);
  check (error);
  return orderly_session_count_steps (session);
}

typedef struct
{
  Timings baseline;
  Timings selecting;
  Timings commanding;
  double bare_peak;
  double peak;
} Keys;

static void
visit_both_windows (Army army, Size size, Keys *keys)
{
  g_autoptr (OrderlySession) session = army_open (army, size);
  int n_steps = count_steps (session);
  Window window = launch_bare (size);

  ask (&window, "focus");
  time_keys (&window, "key Down", "key Down", &keys->baseline);
  keys->bare_peak = ask (&window, "memory").second;
  close_window (&window);

  window = launch_real (session);
  ask (&window, "focus");
  time_keys (&window, "key Down", "key Down", &keys->selecting);
  time_keys (&window, "key h", "key c", &keys->commanding);
  if (count_steps (session) != n_steps + N_PRESSES)
    g_error ("The keys did not give their commands");
  keys->peak = ask (&window, "memory").second;
  close_window (&window);
}

/* The windows take turns, so that both meet the same noise. */
static void
measure_keys_of (Army army, Size size)
{
  Keys keys = { 0 };

  for (int i = 0; i < N_VISITS; i++)
    visit_both_windows (army, size, &keys);
  report_keys ("selects", army, size, &keys.selecting, &keys.baseline);
  report_keys ("commands", army, size, &keys.commanding, &keys.baseline);
  if (army == ARMY_UNPLACED && size == SIZE_LARGE)
    report_ratio ("Peak memory, 5000 elements", keys.peak, keys.bare_peak, "MB", 2);
}

void
measure_keys (void)
{
  measure_keys_of (ARMY_UNPLACED, SIZE_USUAL);
  measure_keys_of (ARMY_UNPLACED, SIZE_LARGE);
  measure_keys_of (ARMY_CROWDED, SIZE_LARGE);
  measure_keys_of (ARMY_INFORMED, SIZE_USUAL);
}

void
measure_idleness (void)
{
  g_autoptr (OrderlySession) session = army_open (ARMY_UNPLACED, SIZE_USUAL);
  Window window = launch_real (session);

  ask (&window, "focus");
  ask (&window, "work");
  /* The probe's own timer takes a little. */
  report_amount ("Processor time in 5 idle seconds", ask (&window, "idle").second, "ms", 1);
  close_window (&window);
}

static double
play_and_weigh (const Window *window, int n_commands)
{
  for (int i = 0; i < n_commands; i += COMMANDS_IN_A_WORK)
    ask (window, "work");
  return ask (window, "memory").first;
}

void
measure_memory (void)
{
  g_autoptr (OrderlySession) session = army_open (ARMY_UNPLACED, SIZE_USUAL);
  Window window = launch_real (session);
  double early = play_and_weigh (&window, 500);

  report_ratio ("Memory, after 10,000 more commands", play_and_weigh (&window, 10000), early, "MB",
                1.05);
  close_window (&window);
}

/* With its phones connected. */
static Window
launch_serving (OrderlySession *session, Phones *phones)
{
  g_autoptr (GSocketListener) listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) free_port = NULL;
  g_autofree char *address = NULL;
  g_autofree char *url = NULL;
  Window window;

  g_socket_listener_add_address (listener, any, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                 &free_port, NULL);
  g_socket_listener_close (listener);
  address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (free_port));
  url = g_strconcat ("http://", address, "/", NULL);
  g_setenv ("ORDERLY_LISTEN", address, TRUE);
  g_setenv ("BENCH_SERVES", "yes", TRUE);
  window = launch_real (session);
  g_unsetenv ("BENCH_SERVES");

  ask (&window, "focus");
  ask (&window, "work");
  tell (&window, "focus");
  for (guint i = 0; i < N_PHONES; i++)
    phones_connect (phones, i, url);
  read_answer (&window);
  return window;
}

typedef struct
{
  Timings key;
  Timings end_bound;
} Bound;

/* With @phones, a bound has ended when the last of them has its view. */
static void
time_bound (const Window *window, const Phones *phones, Bound *bound)
{
  time_keys (window, "key Down", "key Down", &(Timings){ 0 });
  time_keys (window, "key h", "key c", &bound->key);
  ask (window, "start Down");
  for (int i = 0; i < N_BOUNDS; i++)
    {
      Answer key = { 0 };
      double end = 0;

      if (phones != NULL)
        phones_drop_events (phones);
      tell (window, "start F12");
      if (phones != NULL)
        phones_await_views (phones);
      end = timing_now ().wall;
      key = read_answer (window);
      timings_add (&bound->end_bound, (Timing){ phones != NULL ? end - key.first : key.second });
    }
}

void
measure_serving_window (void)
{
  Bound alone = { 0 };
  Bound serving = { 0 };

  for (int i = 0; i < N_VISITS - 2; i++)
    {
      g_autoptr (OrderlySession) quiet = army_open (ARMY_SEATED, SIZE_USUAL);
      g_autoptr (OrderlySession) served = army_open (ARMY_SEATED, SIZE_USUAL);
      g_autoptr (Phones) phones = phones_new (served);
      Window window = launch_real (quiet);

      ask (&window, "focus");
      time_bound (&window, NULL, &alone);
      close_window (&window);
      window = launch_serving (served, phones);
      time_bound (&window, phones, &serving);
      close_window (&window);
    }
  report_times ("A key that commands, with 16 phones", &serving.key, &alone.key, 1.2);
  report_ratio ("End Bound, until the last phone has its view",
                timings_get_median (&serving.end_bound).wall,
                timings_get_median (&alone.end_bound).wall, "ms", 4);
}
