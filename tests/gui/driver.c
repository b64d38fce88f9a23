#include "driver.h"

#include "orderly-application.h"

#include "orderly-locale.h"
#include "orderly-window.h"
#include "test-pdf.h"

#include <gdk/x11/gdkx.h>

#define MOST_TABS 100
#define QUIET_TIME (120 * G_TIME_SPAN_MILLISECOND)

static AdwApplication *application;
static int n_inputs;
static gboolean has_met_file_chooser;

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GTK's file chooser and the libraries beneath it leak, with no frame of their own to suppress them
 * by. So a test program that has opened one is not checked for leaks. */
int
__lsan_is_turned_off (void)
{
  return has_met_file_chooser;
}

/* GLib makes its table of quarks as it is loaded, and leaks it on purpose when it outgrows it. That
 * has no frame either, so what is allocated before the program starts is not counted. */
__attribute__ ((section (".preinit_array"),
                used)) static void (*const before_libraries) (void) = __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

void
init_window_tests (int *argc, char ***argv)
{
  g_autofree char *cache = g_build_filename (g_getenv ("XDG_RUNTIME_DIR"), "cache", NULL);

  /* tests/with-display gives the rest of the private folders. GLib's own isolation would also hide
   * the system's icons and file types. */
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  orderly_locale_init ();
  g_test_init (argc, argv, NULL);
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-double-click-time", 1, NULL);
  application = orderly_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

/* Waits until nothing has happened for a while. */
void
settle (void)
{
  gint64 start = g_get_monotonic_time ();
  gint64 last_event = start;

  gdk_display_sync (gdk_display_get_default ());
  while (g_get_monotonic_time () - last_event < QUIET_TIME
         && g_get_monotonic_time () - start < PATIENCE)
    {
      if (g_main_context_iteration (NULL, FALSE))
        last_event = g_get_monotonic_time ();
      else
        g_usleep (2000);
    }
}

/* A dialog, if one is open. */
GtkWindow *
get_front_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *front = NULL;

  for (const GList *each = windows; each != NULL; each = each->next)
    if (gtk_widget_get_visible (each->data)
        && (front == NULL || gtk_window_get_transient_for (each->data) == front))
      front = each->data;
  g_assert_nonnull (front);
  has_met_file_chooser |= GTK_IS_FILE_CHOOSER (front);
  return front;
}

static void
run_xdotool (const char *const *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_newv (words, G_SUBPROCESS_FLAGS_NONE, &error);

  g_assert_no_error (error);
  g_subprocess_wait_check (process, NULL, &error);
  g_assert_no_error (error);
  settle ();
}

G_GNUC_PRINTF (1, 2) static void xdotool (const char *format, ...)
{
  g_autofree char *line = NULL;
  g_autofree char *whole = NULL;
  g_auto (GStrv) words = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  whole = g_strconcat ("xdotool ", line, NULL);
  words = g_strsplit (whole, " ", -1);
  run_xdotool ((const char *const *)words);
}

static gulong
get_xid (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

/* There is no window manager to do this. */
static void
focus_front_window (void)
{
  if (!gtk_window_is_active (get_front_window ()))
    xdotool ("windowfocus --sync %lu", get_xid (GTK_WIDGET (get_front_window ())));
}

/* @keys has spaces between, as in "h ctrl+z Return". */
void
press (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (int i = 0; each[i] != NULL; i++)
    {
      focus_front_window ();
      xdotool ("key %s", each[i]);
      n_inputs++;

      /* A button that a key sets off shows itself pressed for a quarter of a second first. */
      for (int pause = 0;
           pause < 2 && (g_str_equal (each[i], "Return") || g_str_equal (each[i], "space"));
           pause++)
        settle ();
    }
}

void
type_text (const char *text)
{
  focus_front_window ();
  run_xdotool ((const char *[]){ "xdotool", "type", "--delay", "2", "--", text, NULL });
}

void
enter (const char *text)
{
  type_text (text);
  press ("Return");
}

void
find_group (const char *letters)
{
  press ("f");
  enter (letters);
}

void
tab_to (const char *start)
{
  GtkWindow *window = get_front_window ();

  for (int n_tabs = 0; !has_focus (start); n_tabs++)
    {
      if (n_tabs == MOST_TABS)
        g_error ("Tab never comes to “%s”", start);
      press ("Tab");
    }
  g_assert_true (is_in_view (gtk_window_get_focus (window)));
}

static void
point_at (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double left = 0;
  double top = 0;

  g_assert_true (gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y));
  gtk_native_get_surface_transform (native, &left, &top);
  xdotool ("mousemove --window %lu %d %d", get_xid (widget), (int)(left + x), (int)(top + y));
}

void
right_click (const char *text)
{
  point_at (find_label (text, TRUE), 5, 5);
  xdotool ("click 3");
}

void
click_at (GtkWidget *widget, double x, double y)
{
  /* A hand never lands on the very pixel that it left, and a closed menu lets go only on a motion.
   */
  point_at (widget, x + 1, y);
  point_at (widget, x, y);
  xdotool ("click 1");
  n_inputs++;
}

void
drag (GtkWidget *widget, double from_x, double from_y, double to_x, double to_y)
{
  point_at (widget, from_x, from_y);
  xdotool ("mousedown 1");
  point_at (widget, (from_x + to_x) / 2, (from_y + to_y) / 2);
  point_at (widget, to_x, to_y);
  xdotool ("mouseup 1");
}

/* From the label whose whole text is @from to the one that is @to, at that fraction of its height.
 */
void
drag_label (const char *from, const char *to, double height)
{
  GtkWidget *source = find_label (from, TRUE);
  GtkWidget *target = find_label (to, TRUE);

  g_assert_nonnull (source);
  g_assert_nonnull (target);
  point_at (source, 10, 8);
  xdotool ("mousedown 1");
  point_at (source, 30, 8);
  point_at (source, 50, 8);
  point_at (target, 12, height * gtk_widget_get_height (target));
  point_at (target, 10, height * gtk_widget_get_height (target));
  xdotool ("mouseup 1");
  settle ();
}

/* The clicks and key presses so far, apart from typed text. */
int
count_inputs (void)
{
  return n_inputs;
}

static void
click_label (const char *text, gboolean is_whole)
{
  GtkWidget *label = find_label (text, is_whole);

  if (label == NULL)
    g_error ("There is no “%s” to click", text);
  focus_front_window ();
  click_at (label, MIN (12, gtk_widget_get_width (label) / 2.0),
            gtk_widget_get_height (label) / 2.0);
}

/* On the label whose whole text is @text. */
void
click (const char *text)
{
  click_label (text, TRUE);
}

void
click_part (const char *part)
{
  click_label (part, FALSE);
}

void
click_with (const char *key, const char *text)
{
  xdotool ("keydown %s", key);
  click (text);
  xdotool ("keyup %s", key);
}

/* On a busy machine, even a small game may take long enough to bring up its progress. */
void
wait_for_work (void)
{
  while (ADW_IS_MESSAGE_DIALOG (get_front_window ())
         && GTK_IS_PROGRESS_BAR (
             adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (get_front_window ()))))
    settle ();
}

/* @path is a game or a scenario, or NULL for the start page. */
GtkWindow *
open_window (const char *path)
{
  GtkWindow *window = GTK_WINDOW (orderly_window_new (GTK_APPLICATION (application), path));

  gtk_window_present (window);
  settle ();
  wait_for_work ();
  focus_front_window ();
  return window;
}

void
close_window (GtkWindow *window)
{
  xdotool ("mousemove 0 799");
  gtk_window_destroy (window);
  settle ();
}

OrderlyController *
get_controller (GtkWindow *window)
{
  return orderly_window_get_controller (ORDERLY_WINDOW (window));
}

/* The window's game as another program would find it on the disk. */
OrderlySession *
open_stored_game (GtkWindow *window)
{
  return open_game (
      orderly_session_get_path (orderly_controller_get_session (get_controller (window))));
}

GtkWindow *
open_scenario (const char *name)
{
  g_autofree char *path = scenario_path (name);

  return open_window (path);
}

GtkWindow *
open_shipped (const char *name)
{
  g_autofree char *relative = g_strdup_printf ("scenarios/%s.xml", name);
  g_autofree char *path = source_path (relative);

  return open_window (path);
}

void
expect_stored (GtkWindow *window, const char *path, const char *json)
{
  g_autoptr (OrderlySession) stored = open_stored_game (window);

  expect (stored, path, json);
}

/* The text of a PDF that the window is about to write. */
char *
await_pdf (const char *path)
{
  g_autoptr (PopplerDocument) pdf = NULL;
  g_autoptr (GBytes) bytes = NULL;

  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);
  settle ();
  bytes = read_bytes (path);
  pdf = poppler_document_new_from_bytes (bytes, NULL, NULL);
  return pdf_read (pdf);
}
