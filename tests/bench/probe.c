#include "probe.h"

#include "timing.h"

#include <gdk/x11/gdkx.h>
#include <stdio.h>

#define PATIENCE_MS 60000
#define SETTLING_MS 150
#define AFTERMATH_MS 500
#define IDLE_MS 5000

typedef struct
{
  GtkWindow *window;
  gboolean awaits_frame;
  gboolean has_painted;
  Timing start;
  Timing taken;
} Probe;

static void
raise_flag (gpointer flag)
{
  *(gboolean *)flag = TRUE;
}

static void
run_for (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
on_key (Probe *probe)
{
  probe->start = timing_now ();
  probe->awaits_frame = TRUE;
  return GDK_EVENT_PROPAGATE;
}

static void
on_painted (Probe *probe)
{
  if (!probe->awaits_frame)
    return;

  gdk_display_sync (gdk_display_get_default ());
  probe->taken = timing_since (probe->start);
  probe->awaits_frame = FALSE;
  probe->has_painted = TRUE;
}

static Timing
await_frame (Probe *probe)
{
  gboolean is_late = FALSE;
  guint source = g_timeout_add_once (PATIENCE_MS, raise_flag, &is_late);

  probe->has_painted = FALSE;
  while (!probe->has_painted && !is_late)
    g_main_context_iteration (NULL, TRUE);
  if (is_late)
    g_error ("The window was not repainted");
  g_source_remove (source);
  return probe->taken;
}

/* With this flag GLib does not fork, which would slow the window with page faults afterwards. */
static void
run_xdotool (const char *verb, const char *word)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_INHERIT_FDS, &error, "xdotool", verb, word, NULL);

  if (process == NULL || !g_subprocess_wait_check (process, NULL, &error))
    g_error ("xdotool: %s", error->message);
}

/* There is no window manager to do this. */
static void
take_focus (GtkWindow *window)
{
  g_autofree char *xid = g_strdup_printf (
      "%lu", gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))));

  run_xdotool ("windowfocus", xid);
  run_for (1000);
}

static Timing
press (Probe *probe, const char *key)
{
  run_for (SETTLING_MS);
  run_xdotool ("key", key);
  return await_frame (probe);
}

static Timing
stay_idle (void)
{
  Timing start = { 0 };

  /* Scroll bars and the focus ring take a few seconds to fade. */
  run_for (IDLE_MS);
  start = timing_now ();
  run_for (IDLE_MS);
  return timing_since (start);
}

static double
read_megabytes (const char *label)
{
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents ("/proc/self/status", &status, NULL, NULL)
                         ? strstr (status, label)
                         : NULL;

  if (line == NULL)
    g_error ("The system does not tell %s", label);
  return g_ascii_strtod (line + strlen (label), NULL) / 1024;
}

static void
answer (double first, double second)
{
  printf ("%f %f\n", first, second);
  fflush (stdout);
}

static void
serve (Probe *probe, const char *request, ProbeWork work)
{
  Timing timing = { 0 };

  if (g_str_equal (request, "memory"))
    {
      answer (read_megabytes ("VmRSS:"), read_megabytes ("VmHWM:"));
      return;
    }

  if (g_str_equal (request, "focus"))
    take_focus (probe->window);
  else if (g_str_has_prefix (request, "key "))
    timing = press (probe, request + strlen ("key "));
  else if (g_str_has_prefix (request, "start "))
    {
      timing.processor = press (probe, request + strlen ("start ")).wall;
      timing.wall = probe->start.wall;
      run_for (AFTERMATH_MS);
    }
  else if (g_str_equal (request, "idle"))
    timing = stay_idle ();
  else if (g_str_equal (request, "work") && work != NULL)
    {
      work (probe->window);
      probe->awaits_frame = TRUE;
      await_frame (probe);
    }
  else
    g_error ("Unknown request: %s", request);
  answer (timing.wall, timing.processor);
}

/* Presents @window, and destroys it when the input ends. */
void
probe_serve (GtkWindow *window, ProbeWork work)
{
  Probe probe = { window, .awaits_frame = TRUE };
  GtkEventController *keys = gtk_event_controller_key_new ();
  Timing launch = { 0 };
  char request[64];

  /* An animation's frames would be taken for the answer to a key. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), &probe);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_window_set_default_size (window, 1280, 800);
  gtk_window_present (window);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                            G_CALLBACK (on_painted), &probe);

  launch = await_frame (&probe);
  answer (launch.wall, launch.processor);
  while (fgets (request, sizeof request, stdin) != NULL)
    serve (&probe, g_strchomp (request), work);
  gtk_window_destroy (window);
}
