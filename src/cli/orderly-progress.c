#include "orderly-progress.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define TICK (G_TIME_SPAN_SECOND / 2)

struct OrderlyProgress
{
  GThread *thread; /* NULL if there is no terminal */
  GMutex mutex;
  GCond ended;
  gboolean has_ended;
  const char *stage;
  int width; /* of the line that is showing */
};

/* With spaces, which any terminal understands. */
static void
erase (OrderlyProgress *progress)
{
  if (progress->width > 0)
    g_printerr ("\r%*s\r", progress->width, "");
  progress->width = 0;
}

static void
draw (OrderlyProgress *progress, gint64 elapsed)
{
  /* Translators: what is being done, and the seconds so far. */
  g_autofree char *line =
      g_strdup_printf (_ ("%s (%.1f s)"), progress->stage, (double)elapsed / G_TIME_SPAN_SECOND);

  erase (progress);
  g_printerr ("%s", line);
  progress->width = (int)strlen (line);
}

static gpointer
watch (gpointer data)
{
  OrderlyProgress *progress = data;
  gint64 start = g_get_monotonic_time ();
  gint64 next = start + TICK;

  g_mutex_lock (&progress->mutex);
  while (!progress->has_ended)
    if (!g_cond_wait_until (&progress->ended, &progress->mutex, next))
      {
        gint64 now = g_get_monotonic_time ();

        if (progress->stage != NULL)
          draw (progress, now - start);
        next = now + TICK;
      }
  g_mutex_unlock (&progress->mutex);
  return NULL;
}

OrderlyProgress *
orderly_progress_new (void)
{
  OrderlyProgress *progress = g_new0 (OrderlyProgress, 1);

  g_mutex_init (&progress->mutex);
  g_cond_init (&progress->ended);
  if (isatty (STDERR_FILENO))
    progress->thread = g_thread_new ("progress", watch, progress);
  return progress;
}

void
orderly_progress_free (OrderlyProgress *progress)
{
  g_mutex_lock (&progress->mutex);
  progress->has_ended = TRUE;
  g_cond_signal (&progress->ended);
  g_mutex_unlock (&progress->mutex);
  if (progress->thread != NULL)
    g_thread_join (progress->thread);

  erase (progress);
  g_cond_clear (&progress->ended);
  g_mutex_clear (&progress->mutex);
  g_free (progress);
}

void
orderly_progress_set_stage (OrderlyProgress *progress, const char *stage)
{
  g_mutex_lock (&progress->mutex);
  progress->stage = stage;
  if (stage == NULL)
    erase (progress);
  g_mutex_unlock (&progress->mutex);
}
