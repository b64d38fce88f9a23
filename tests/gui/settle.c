#include "settle.h"

#include <gtk/gtk.h>
#include <unistd.h>

/* It takes in the next frame, a search entry's delay, and the quarter of a second for which a
 * button shows itself pressed. It leaves out tooltips, fading scroll bars and clocks. */
#define SHORT_TIME (250 * G_TIME_SPAN_MILLISECOND)
/* A thread does not say that it has gone to sleep. */
#define THREAD_LOOK_MS 2
#define MOMENT_MS 50
/* The completions of GTK's file chooser ask for one frame after another, without end. */
#define MOST_TIMERS 30

static gboolean
do_nothing (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

static void
sleep_until_event (guint most_ms)
{
  guint alarm_clock = g_timeout_add (most_ms, do_nothing, NULL);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm_clock);
}

static gboolean
is_short_timer (guint id)
{
  GSource *source = g_main_context_find_source_by_id (NULL, id);

  return source != NULL && source->source_funcs == &g_timeout_funcs
         && g_source_get_ready_time (source) - g_get_monotonic_time () <= SHORT_TIME;
}

/* GLib does not list its sources, but it numbers them in order. One that is found not to be a short
 * timer is not looked at again, so a long timer does not count as it draws near.
 * Returns the oldest, or 0. */
static guint
find_short_timer (void)
{
  static guint first_in_doubt = 1;
  guint newest = g_idle_add (do_nothing, NULL);

  g_source_remove (newest);
  while (first_in_doubt < newest && !is_short_timer (first_in_doubt))
    first_in_doubt++;
  return first_in_doubt < newest ? first_in_doubt : 0;
}

/* Running, waiting for a processor, or waiting for the disk. */
static gboolean
is_busy (const char *thread)
{
  g_autofree char *path = g_build_filename ("/proc/self/task", thread, "status", NULL);
  g_autofree char *status = NULL;

  return g_file_get_contents (path, &status, NULL, NULL)
         && (strstr (status, "State:\tR") != NULL || strstr (status, "State:\tD") != NULL);
}

static gboolean
has_busy_thread (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  const char *thread = NULL;

  while ((thread = g_dir_read_name (threads)) != NULL)
    if (g_ascii_strtoll (thread, NULL, 10) != getpid () && is_busy (thread))
      return TRUE;
  return FALSE;
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *)flag = TRUE;
}

void
handle_input (void)
{
  gboolean is_handled = FALSE;

  /* An idle's turn comes after that of any event, and this one's before that of a frame. */
  gdk_display_sync (gdk_display_get_default ());
  g_source_set_priority (
      g_main_context_find_source_by_id (NULL, g_idle_add_once (raise_flag, &is_handled)),
      G_PRIORITY_HIGH_IDLE);
  while (!is_handled)
    g_main_context_iteration (NULL, TRUE);
}

/* Events come last, since a thread leaves one as it ends. */
static gboolean
is_at_rest (void)
{
  if (has_busy_thread ())
    return FALSE;
  gdk_display_sync (gdk_display_get_default ());
  return !g_main_context_pending (NULL);
}

void
settle (void)
{
  gint64 limit = g_get_monotonic_time () + PATIENCE;
  guint last_timer = 0;

  handle_input ();
  for (int n_timers = 0; n_timers < MOST_TIMERS;)
    {
      guint timer = find_short_timer ();

      if (g_get_monotonic_time () > limit)
        g_error ("The window never comes to rest");
      if (timer == 0 && !g_main_context_pending (NULL) && is_at_rest ())
        return;
      sleep_until_event (timer != 0 ? MOMENT_MS : THREAD_LOOK_MS);
      n_timers += timer != 0 && timer != last_timer;
      last_timer = timer;
    }
}

void
await_change (void)
{
  sleep_until_event (MOMENT_MS);
  settle ();
}
