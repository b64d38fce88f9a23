#include "orderly-progress.h"

#include "orderly-plain.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define TICK (G_TIME_SPAN_SECOND / 2)

/* There is one terminal, and so one line. */
static struct
{
  GThread *thread; /* while there is a stage */
  GMutex mutex;
  GCond hidden;
  const char *stage;
  int width; /* of what is showing */
} line;

/* With spaces, which any terminal understands. */
static void
erase (void)
{
  if (line.width > 0)
    fprintf (stderr, "\r%*s\r", line.width, "");
  line.width = 0;
}

static void
draw (GTimeSpan elapsed)
{
  /* Translators: what is being done, and the seconds so far. */
  g_autofree char *text =
      g_strdup_printf (_ ("%s (%.1f s)"), line.stage, (double)elapsed / G_TIME_SPAN_SECOND);

  erase ();
  fputs (text, stderr);
  line.width = orderly_plain_measure (text);
}

static gpointer
watch (gpointer unused)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&line.mutex);
  gint64 start = g_get_monotonic_time ();

  while (line.stage != NULL)
    if (!g_cond_wait_until (&line.hidden, &line.mutex, g_get_monotonic_time () + TICK)
        && line.stage != NULL)
      draw (g_get_monotonic_time () - start);
  erase ();
  return NULL;
}

static void
set_stage (const char *stage)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&line.mutex);

  line.stage = stage;
  if (stage == NULL)
    g_cond_signal (&line.hidden);
}

/* @stage must last until another is shown, or it is hidden. */
void
orderly_progress_show (const char *stage)
{
  if (!isatty (STDERR_FILENO))
    return;

  set_stage (stage);
  if (line.thread == NULL)
    line.thread = g_thread_new ("progress", watch, NULL);
}

/* Before any output, and before the user is to type. */
void
orderly_progress_hide (void)
{
  if (line.thread == NULL)
    return;

  set_stage (NULL);
  g_thread_join (g_steal_pointer (&line.thread));
}
