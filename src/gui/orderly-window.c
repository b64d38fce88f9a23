#include "orderly-window.h"

#include "orderly-files.h"
#include "orderly-game-view.h"
#include "orderly-recent.h"
#include "orderly-scenario.h"
#include "orderly-start-page.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyWindow
{
  AdwApplicationWindow parent_instance;

  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE (OrderlyWindow, orderly_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_page (OrderlyWindow *self, GtkWidget *page, const char *title)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), page);
}

static void
show_start_page (OrderlyWindow *self)
{
  show_page (self, orderly_start_page_new (), _ ("Orderly"));
}

/* In place, so that a game that is open stays open. */
static void
show_problem (OrderlyWindow *self, const GError *error)
{
  GtkWidget *page = NULL;

  if (adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)) == NULL)
    show_start_page (self);

  page = adw_application_window_get_content (ADW_APPLICATION_WINDOW (self));
  if (ORDERLY_IS_GAME_VIEW (page))
    orderly_desk_say (orderly_game_view_get_desk (ORDERLY_GAME_VIEW (page)), error->message, TRUE);
  else
    orderly_start_page_show_problem (ORDERLY_START_PAGE (page), error->message);
}

static gboolean
open_game (OrderlyWindow *self, const char *path, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (path, error);

  if (session == NULL)
    return FALSE;

  orderly_recent_add (path);
  show_page (self, orderly_game_view_new (session),
             orderly_game_get_scenario (orderly_session_get_game (session))->title);
  return TRUE;
}

/* Nobody is asked for a file name. */
static gboolean
start_game (OrderlyWindow *self, const OrderlyGame *scenario, GError **error)
{
  g_autofree char *path =
      orderly_files_choose_game_path (orderly_game_get_scenario (scenario)->title, error);

  return path != NULL && orderly_files_create_game (scenario, path, error)
         && open_game (self, path, error);
}

/* A game is taken up, and a scenario starts a new one. */
static void
open_file (OrderlyWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) scenario = NULL;

  if (orderly_files_is_game (path))
    open_game (self, path, &error);
  else
    scenario = orderly_files_read_scenario (path, &error);

  if (scenario != NULL)
    start_game (self, scenario, &error);
  if (error != NULL)
    show_problem (self, error);
}

static void
start_from_text (OrderlyWindow *self, GBytes *bytes, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) scenario = orderly_files_parse_scenario (bytes, name, &error);

  if (scenario == NULL || !start_game (self, scenario, &error))
    show_problem (self, error);
}

static void
start (GtkWidget *widget, const char *action, GVariant *resource)
{
  g_autofree char *path = g_variant_dup_string (resource, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (bytes != NULL)
    start_from_text (ORDERLY_WINDOW (widget), bytes, path);
}

static void
start_blank (GtkWidget *widget, const char *action, GVariant *rules)
{
  char *text = g_markup_printf_escaped (
      "<scenario version='1' rules='%s' title='%s'><side id='blue' name='%s'/><side id='red' "
      "name='%s'/></scenario>",
      g_variant_get_string (rules, NULL), _ ("New game"), _ ("Blue"), _ ("Red"));
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  start_from_text (ORDERLY_WINDOW (widget), bytes, _ ("Blank game"));
}

static void
open_path (GtkWidget *widget, const char *action, GVariant *bytes)
{
  g_autofree char *path = g_variant_dup_bytestring (bytes, NULL);

  open_file (ORDERLY_WINDOW (widget), path);
}

static void
on_file_chosen (OrderlyWindow *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL && g_file_peek_path (file) != NULL)
    open_file (self, g_file_peek_path (file));
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *patterns != NULL; patterns++)
    gtk_file_filter_add_pattern (filter, *patterns);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyWindow *self = ORDERLY_WINDOW (widget);
  g_autofree char *games = orderly_files_get_games_folder ();
  g_autoptr (GFile) folder = g_file_new_for_path (games);

  if (self->chooser != NULL)
    return;

  self->chooser = gtk_file_chooser_native_new (_ ("Open a Game or a Scenario"), GTK_WINDOW (self),
                                               GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  add_filter (GTK_FILE_CHOOSER (self->chooser), _ ("Games and scenarios"),
              (const char *[]){ "*" ORDERLY_GAME_SUFFIX, "*.xml", NULL });
  add_filter (GTK_FILE_CHOOSER (self->chooser), _ ("All files"), (const char *[]){ "*", NULL });
  if (g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (self->chooser), folder, NULL);
  g_signal_connect_object (self->chooser, "response", G_CALLBACK (on_file_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
close_game (GtkWidget *widget, const char *action, GVariant *unused)
{
  show_start_page (ORDERLY_WINDOW (widget));
}

static gboolean
rescue_focus (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && !gtk_widget_get_mapped (focus) && gtk_widget_get_mapped (window))
    {
      gtk_window_set_focus (window, NULL);
      gtk_widget_activate_action (adw_application_window_get_content (window), "game.focus-forces",
                                  NULL);
    }
  return G_SOURCE_REMOVE;
}

/* After a submenu, GTK 4.8 moves the focus into the menu that has closed, and then no key reaches
 * the window. A menu that is opening is shown by the time that the rescue looks. */
static void
on_focus_moved (GtkWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (self);

  if (focus != NULL && !gtk_widget_get_mapped (focus)
      && GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, rescue_focus, g_object_ref (self), g_object_unref);
}

static void
orderly_window_dispose (GObject *object)
{
  g_clear_object (&ORDERLY_WINDOW (object)->chooser);
  G_OBJECT_CLASS (orderly_window_parent_class)->dispose (object);
}

static void
orderly_window_class_init (OrderlyWindowClass *klass)
{
  static const OrderlyAction actions[] = {
    { "win.start", start, "s" },      { "win.start-blank", start_blank, "s" },
    { "win.open", choose_file },      { "win.open-path", open_path, "ay" },
    { "win.close-game", close_game }, { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orderly_window_dispose;
  orderly_widget_class_install_actions (widget_class, actions);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "win.open", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "win.close-game",
                                       NULL);
}

static void
orderly_window_init (OrderlyWindow *self)
{
  gtk_window_set_default_size (GTK_WINDOW (self), 1280, 720);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}

/* @path is a game or a scenario, or NULL for the start page. */
OrderlyWindow *
orderly_window_new (GtkApplication *application, const char *path)
{
  OrderlyWindow *self = g_object_new (ORDERLY_TYPE_WINDOW, "application", application, NULL);

  if (path != NULL)
    open_file (self, path);
  else
    show_start_page (self);
  return self;
}
