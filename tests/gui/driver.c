#include "driver.h"

#include "orderly-application.h"

#include "orderly-locale.h"
#include "orderly-window.h"
#include "test-pdf.h"

#include <gdk/x11/gdkx.h>
#include <xdo.h>

#define MOST_TABS 100

static AdwApplication *application;
static xdo_t *hands;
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

  /* On GTK's own connection, one round trip brings back all the events of what the hands did. */
  hands = xdo_new_with_opened_display (gdk_x11_display_get_xdisplay (gdk_display_get_default ()),
                                       NULL, FALSE);
  g_assert_nonnull (hands);
  /* Or a stall between a key's press and its release would repeat it. */
  XAutoRepeatOff (hands->xdpy);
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

/* @status is what libxdo made of a key or a button. */
static void
settle_after (int status)
{
  g_assert_cmpint (status, ==, XDO_SUCCESS);
  settle ();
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
    settle_after (xdo_focus_window (hands, get_xid (GTK_WIDGET (get_front_window ()))));
}

/* @keys has spaces between, as in "h ctrl+z Return". */
void
press (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (int i = 0; each[i] != NULL; i++)
    {
      focus_front_window ();
      press_ahead (each[i]);
      settle ();
      n_inputs++;
    }
}

/* As press(), but returns before the window has seen them. */
void
press_ahead (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (int i = 0; each[i] != NULL; i++)
    g_assert_cmpint (xdo_send_keysequence_window (hands, CURRENTWINDOW, each[i], 0), ==,
                     XDO_SUCCESS);
}

void
type_text (const char *text)
{
  focus_front_window ();
  settle_after (xdo_enter_text_window (hands, CURRENTWINDOW, text, 0));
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
  settle_after (
      xdo_move_mouse_relative_to_window (hands, get_xid (widget), (int)(left + x), (int)(top + y)));
}

void
right_click (const char *text)
{
  point_at (find_label (text, TRUE), 5, 5);
  settle_after (xdo_click_window (hands, CURRENTWINDOW, GDK_BUTTON_SECONDARY));
}

void
click_at (GtkWidget *widget, double x, double y)
{
  /* A hand never lands on the very pixel that it left, and a closed menu lets go only on a motion.
   */
  point_at (widget, x + 1, y);
  point_at (widget, x, y);
  settle_after (xdo_click_window (hands, CURRENTWINDOW, GDK_BUTTON_PRIMARY));
  n_inputs++;
}

void
drag (GtkWidget *widget, double from_x, double from_y, double to_x, double to_y)
{
  point_at (widget, from_x, from_y);
  settle_after (xdo_mouse_down (hands, CURRENTWINDOW, GDK_BUTTON_PRIMARY));
  point_at (widget, (from_x + to_x) / 2, (from_y + to_y) / 2);
  point_at (widget, to_x, to_y);
  settle_after (xdo_mouse_up (hands, CURRENTWINDOW, GDK_BUTTON_PRIMARY));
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
  settle_after (xdo_mouse_down (hands, CURRENTWINDOW, GDK_BUTTON_PRIMARY));
  point_at (source, 30, 8);
  point_at (source, 50, 8);
  point_at (target, 12, height * gtk_widget_get_height (target));
  point_at (target, 10, height * gtk_widget_get_height (target));
  settle_after (xdo_mouse_up (hands, CURRENTWINDOW, GDK_BUTTON_PRIMARY));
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
  settle_after (xdo_send_keysequence_window_down (hands, CURRENTWINDOW, key, 0));
  click (text);
  settle_after (xdo_send_keysequence_window_up (hands, CURRENTWINDOW, key, 0));
}

/* On a busy machine, even a small game may take long enough to bring up its progress. */
void
wait_for_work (void)
{
  while (ADW_IS_MESSAGE_DIALOG (get_front_window ())
         && GTK_IS_PROGRESS_BAR (
             adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (get_front_window ()))))
    await_change ();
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
  settle_after (xdo_move_mouse (hands, 0, 799, 0));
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
    await_change ();
  settle ();
  bytes = read_bytes (path);
  pdf = poppler_document_new_from_bytes (bytes, NULL, NULL);
  return pdf_read (pdf);
}

void
click_by_tooltip (const char *tooltip)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (GTK_WIDGET (get_front_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (g_strcmp0 (gtk_widget_get_tooltip_text (widgets->pdata[i]), tooltip) == 0)
      {
        click_at (widgets->pdata[i], 8, 8);
        return;
      }
  g_error ("Nothing has the tooltip “%s”", tooltip);
}
