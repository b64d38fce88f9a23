#include "orderly-window.h"

#include "orderly-close-guard.h"
#include "orderly-curtain.h"
#include "orderly-files.h"
#include "orderly-game-view.h"
#include "orderly-import-dialog.h"
#include "orderly-manual-window.h"
#include "orderly-manual.h"
#include "orderly-opening.h"
#include "orderly-preferences-dialog.h"
#include "orderly-preferences.h"
#include "orderly-recent.h"
#include "orderly-safety-offer.h"
#include "orderly-scenario.h"
#include "orderly-shortcuts.h"
#include "orderly-start-page.h"
#include "orderly-task.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyWindow
{
  AdwApplicationWindow parent_instance;

  OrderlyGameView *game; /* NULL on the start page */
};

G_DEFINE_FINAL_TYPE (OrderlyWindow, orderly_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_page (OrderlyWindow *self, GtkWidget *page, const char *title)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), page);
}

static GtkWidget *
get_page (OrderlyWindow *self)
{
  return adw_application_window_get_content (ADW_APPLICATION_WINDOW (self));
}

/* While the secrets are hidden, whoever is at the keyboard may be a player. */
static gboolean
is_hiding (GtkWidget *window)
{
  GtkWidget *page = get_page (ORDERLY_WINDOW (window));

  return ORDERLY_IS_CURTAIN (page) && orderly_curtain_is_drawn (ORDERLY_CURTAIN (page));
}

/* Before the game view goes. */
static void
leave_game (OrderlyWindow *self)
{
  if (self->game != NULL)
    orderly_preferences_remember_view (orderly_session_get_path (orderly_controller_get_session (
                                           orderly_window_get_controller (self))),
                                       orderly_game_view_get_view (self->game));
  self->game = NULL;
}

static void
show_start_page (OrderlyWindow *self)
{
  leave_game (self);
  show_page (self, orderly_start_page_new (), _ ("Orderly"));
}

/* For a new window whose file is slow to open, or is no game. */
static gboolean
fill_if_empty (gpointer window)
{
  if (get_page (window) == NULL)
    show_start_page (window);
  return G_SOURCE_REMOVE;
}

/* In place, so that a game that is open stays open. */
static void
show_problem (OrderlyWindow *self, const char *message)
{
  fill_if_empty (self);
  if (self->game != NULL)
    orderly_controller_say (orderly_window_get_controller (self), message, TRUE);
  else
    orderly_start_page_show_problem (ORDERLY_START_PAGE (get_page (self)), message);
}

static void
show_game (OrderlyWindow *self, OrderlySession *session)
{
  gboolean was_hiding = is_hiding (GTK_WIDGET (self));
  g_autofree char *view = NULL;

  orderly_recent_add (orderly_session_get_path (session));
  view = orderly_preferences_recall_view (orderly_session_get_path (session));
  leave_game (self);
  self->game = ORDERLY_GAME_VIEW (orderly_game_view_new (session, GTK_WINDOW (self)));
  if (view != NULL)
    orderly_game_view_set_view (self->game, view);
  show_page (self,
             orderly_curtain_new (GTK_WIDGET (self->game), orderly_window_get_controller (self)),
             orderly_game_get_scenario (orderly_session_get_game (session))->title);
  if (was_hiding)
    gtk_widget_activate_action (get_page (self), "table.hide", NULL);
}

static void
finish_opening (GtkWidget *window, gpointer data)
{
  OrderlyOpening *opening = data;
  g_autoptr (OrderlySession) session = g_steal_pointer (&opening->session);

  if (session != NULL)
    show_game (ORDERLY_WINDOW (window), session);
  else if (opening->error == NULL)
    orderly_import_dialog_read (GTK_WINDOW (window), NULL, (const char *[]){ opening->path, NULL },
                                NULL);
  else
    {
      show_problem (ORDERLY_WINDOW (window), opening->error->message);
      orderly_safety_offer_backup (GTK_WINDOW (window), opening->path, opening->error);
    }
}

static void
open_now (GtkWidget *window, const char *path)
{
  static const OrderlyTaskFuncs task = { orderly_opening_run, finish_opening, NULL,
                                         (GDestroyNotify)orderly_opening_free };

  orderly_task_start (window, _ ("Opening…"), &task, orderly_opening_new (path));
}

/* Calls @leave, at once unless that would lose the game that is open. */
static void
ask_to_leave (GtkWidget *window, OrderlyLeave leave, const char *path)
{
  if (!orderly_close_guard_must_wait (GTK_WINDOW (window),
                                      orderly_window_get_controller (ORDERLY_WINDOW (window)),
                                      leave, path))
    leave (window, path);
}

static void
open_file (GtkWidget *window, const char *path)
{
  ask_to_leave (window, open_now, path);
}

static void
start_from_text (OrderlyWindow *self, GBytes *bytes, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) scenario = orderly_files_parse_scenario (bytes, name, &error);
  g_autofree char *path = scenario != NULL ? orderly_opening_create_game (scenario, &error) : NULL;

  if (path != NULL)
    open_file (GTK_WIDGET (self), path);
  else
    show_problem (self, error->message);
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

  open_file (widget, path);
}

/* For a game that has just been imported, and so is worth checking. */
static void
edit_path (GtkWidget *widget, const char *action, GVariant *bytes)
{
  orderly_preferences_remember_view (g_variant_get_bytestring (bytes), ORDERLY_EDITOR_VIEW);
  open_path (widget, action, bytes);
}

static void
complain (GtkWidget *widget, const char *action, GVariant *message)
{
  show_problem (ORDERLY_WINDOW (widget), g_variant_get_string (message, NULL));
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *unused)
{
  static const char *const patterns[] = { ORDERLY_GAME_SUFFIX, ORDERLY_IMPORT_SUFFIXES, NULL };
  g_autofree char *games = orderly_files_get_games_folder ();

  if (!is_hiding (widget))
    orderly_choose_file (widget,
                         &(OrderlyFileQuestion){ _ ("Open"), games,
                                                 .kind = _ ("Games, scenarios and forces"),
                                                 .patterns = patterns },
                         open_file);
}

/* Into the open game, or else a new one. */
static void
import (GtkWidget *window, const char *const *paths, GBytes *pasted)
{
  orderly_import_dialog_read (
      GTK_WINDOW (window), orderly_window_get_controller (ORDERLY_WINDOW (window)), paths, pasted);
}

static void
import_file (GtkWidget *window, const char *path)
{
  import (window, (const char *[]){ path, NULL }, NULL);
}

static void
choose_import (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (!is_hiding (widget))
    orderly_import_choose_file (widget, import_file);
}

static GStrv
list_paths (const GSList *files)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (; files != NULL; files = files->next)
    if (g_file_peek_path (files->data) != NULL)
      g_strv_builder_add (paths, g_file_peek_path (files->data));
  return g_strv_builder_end (paths);
}

/* What has been dropped or pasted. @value is NULL if it could not be read. */
static gboolean
receive (GtkWidget *window, const GValue *value)
{
  const char *string =
      value != NULL && G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  g_autoptr (GBytes) text = string != NULL ? g_bytes_new (string, strlen (string)) : NULL;
  g_auto (GStrv) paths = value != NULL && G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)
                             ? list_paths (g_value_get_boxed (value))
                             : NULL;

  if (text == NULL && (paths == NULL || paths[0] == NULL))
    {
      show_problem (ORDERLY_WINDOW (window),
                    _ ("That is neither text nor a file on this computer"));
      return FALSE;
    }
  if (is_hiding (window))
    return TRUE;
  if (paths != NULL && paths[1] == NULL
      && (ORDERLY_WINDOW (window)->game == NULL || orderly_files_is_game (paths[0])))
    open_file (window, paths[0]);
  else
    import (window, (const char *const *)paths, text);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (window))
    receive (window, value);
}

static void
paste (GtkWidget *widget, const char *action, GVariant *unused)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  GType type =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST)
          ? GDK_TYPE_FILE_LIST
          : G_TYPE_STRING;

  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                  g_object_ref (widget));
}

static void
accept_drops (GtkWidget *window)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (receive), window);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
}

static void
close_game_now (GtkWidget *window, const char *unused)
{
  show_start_page (ORDERLY_WINDOW (window));
}

static void
close_game (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (!is_hiding (widget))
    ask_to_leave (widget, close_game_now, NULL);
}

static void
close_window_now (GtkWidget *window, const char *unused)
{
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
orderly_window_close_request (GtkWindow *window)
{
  return orderly_close_guard_must_wait (window,
                                        orderly_window_get_controller (ORDERLY_WINDOW (window)),
                                        close_window_now, NULL)
         || GTK_WINDOW_CLASS (orderly_window_parent_class)->close_request (window);
}

static void
show_manual (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_manual_window_show (GTK_WINDOW (widget), ORDERLY_WINDOW (widget)->game != NULL
                                                       ? "window.md"
                                                       : ORDERLY_MANUAL_CONTENTS);
}

static void
show_shortcuts (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_window_get_controller (ORDERLY_WINDOW (widget));

  orderly_shortcuts_show (GTK_WINDOW (widget),
                          controller != NULL
                              ? orderly_views_find (orderly_controller_get_rules (controller))->keys
                              : NULL);
}

static void
reword (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_window_get_controller (ORDERLY_WINDOW (widget));

  if (controller != NULL)
    orderly_session_reword (orderly_controller_get_session (controller));
}

static void
show_preferences (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_preferences_dialog_show (GTK_WINDOW (widget));
}

static void
orderly_window_unrealize (GtkWidget *widget)
{
  leave_game (ORDERLY_WINDOW (widget));
  orderly_preferences_remember_size (GTK_WINDOW (widget));
  GTK_WIDGET_CLASS (orderly_window_parent_class)->unrealize (widget);
}

static gboolean
rescue_focus (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && !gtk_widget_get_mapped (focus) && gtk_widget_get_mapped (window))
    {
      gtk_window_set_focus (window, NULL);
      if (ORDERLY_WINDOW (window)->game != NULL)
        gtk_widget_activate_action (GTK_WIDGET (ORDERLY_WINDOW (window)->game), "game.focus-forces",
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

static const struct
{
  guint key;
  GdkModifierType modifiers;
  const char *action;
} shortcuts[] = {
  { GDK_KEY_o, GDK_CONTROL_MASK, "win.open" },
  { GDK_KEY_w, GDK_CONTROL_MASK, "win.close-game" },
  { GDK_KEY_i, GDK_CONTROL_MASK, "win.import" },
  { GDK_KEY_v, GDK_CONTROL_MASK, "win.paste" },
  { GDK_KEY_F1, 0, "win.manual" },
  { GDK_KEY_question, GDK_CONTROL_MASK, "win.shortcuts" },
  { GDK_KEY_comma, GDK_CONTROL_MASK, "win.preferences" },
};

static void
orderly_window_class_init (OrderlyWindowClass *klass)
{
  static const OrderlyAction actions[] = {
    { "win.start", start, "s" },
    { "win.start-blank", start_blank, "s" },
    { "win.open", choose_file },
    { "win.open-path", open_path, "ay" },
    { "win.edit-path", edit_path, "ay" },
    { "win.complain", complain, "s" },
    { "win.import", choose_import },
    { "win.paste", paste },
    { "win.manual", show_manual },
    { "win.shortcuts", show_shortcuts },
    { "win.preferences", show_preferences },
    { "win.reword", reword },
    { "win.close-game", close_game },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = orderly_window_close_request;
  widget_class->unrealize = orderly_window_unrealize;
  orderly_widget_class_install_actions (widget_class, actions);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_widget_class_add_binding_action (widget_class, shortcuts[i].key, shortcuts[i].modifiers,
                                         shortcuts[i].action, NULL);
}

static void
follow_contrast (GtkWidget *window)
{
  orderly_widget_set_class (window, "high-contrast",
                            adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static void
orderly_window_init (OrderlyWindow *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (follow_contrast), self, G_CONNECT_SWAPPED);
  follow_contrast (GTK_WIDGET (self));
  orderly_preferences_restore_size (GTK_WINDOW (self));
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  accept_drops (GTK_WIDGET (self));
}

OrderlyWindow *
orderly_window_new (GtkApplication *application, const char *path)
{
  OrderlyWindow *self = g_object_new (ORDERLY_TYPE_WINDOW, "application", application, NULL);

  if (path != NULL)
    {
      open_file (GTK_WIDGET (self), path);
      g_idle_add_full (G_PRIORITY_DEFAULT, fill_if_empty, g_object_ref (self), g_object_unref);
    }
  else
    show_start_page (self);
  return self;
}

OrderlyController *
orderly_window_get_controller (OrderlyWindow *self)
{
  return self->game != NULL ? orderly_controller_of (GTK_WIDGET (self->game)) : NULL;
}
