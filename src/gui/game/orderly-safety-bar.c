#include "orderly-safety-bar.h"

#include <glib/gi18n.h>

struct _OrderlySafetyBar
{
  OrderlyGameWidget parent_instance;

  GtkLabel *heading;
  GtkLabel *advice;
  GtkWidget *reopen;
  GtkWidget *save_copy;
  GtkWidget *dismiss;

  OrderlyController *controller;
  char *watched; /* the path that the monitor was made for */
  GFileMonitor *monitor;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlySafetyBar, orderly_safety_bar, ORDERLY_TYPE_GAME_WIDGET)

typedef struct
{
  const char *heading; /* NULL where the cause will do */
  const char *advice;
} Warning;

static const Warning warnings[] = {
  [ORDERLY_FILE_STATUS_READ_ONLY] = { N_ ("This game is read-only"),
                                      N_ ("You can look at it and print from it. To play on, save "
                                          "a "
                                          "copy.") },
  [ORDERLY_FILE_STATUS_REMOVED] = { N_ ("This game's file has been moved or deleted"),
                                    N_ ("Nothing is lost while the game stays open. Put the file "
                                        "back, "
                                        "or save a copy and carry on in that.") },
  [ORDERLY_FILE_STATUS_REPLACED] = { N_ ("Another file has taken the place of this game's"),
                                     N_ ("To keep the game that is shown, save a copy and carry on "
                                         "in "
                                         "that.") },
  [ORDERLY_FILE_STATUS_FAILED] = { NULL, N_ ("Put that right and give the command again, or save a "
                                             "copy somewhere else and carry on in that.") },
  [ORDERLY_FILE_STATUS_DAMAGED] = { NULL,
                                    N_ ("The game that is shown is sound. Save a copy before you "
                                        "close it, and carry on in that.") },
  [ORDERLY_FILE_STATUS_HISTORY_DAMAGED] = { NULL, N_ ("The game as it stands is sound, and you can "
                                                      "play on. Its sound backups are kept.") },
  [ORDERLY_FILE_STATUS_NO_BACKUP] = { NULL,
                                      N_ ("Orderly will try again at the end of the next turn.") },
};

static OrderlySession *
session_of (OrderlySafetyBar *self)
{
  return orderly_controller_get_session (self->controller);
}

static void
update (OrderlySafetyBar *self)
{
  const char *cause = NULL;
  OrderlyFileStatus status = orderly_session_get_file_status (session_of (self), &cause);
  const Warning *warning = &warnings[status];

  gtk_widget_set_visible (GTK_WIDGET (self), status != ORDERLY_FILE_STATUS_OK);
  if (status == ORDERLY_FILE_STATUS_OK)
    return;

  gtk_label_set_label (self->heading, warning->heading != NULL ? _ (warning->heading) : cause);
  gtk_label_set_label (self->advice, _ (warning->advice));
  gtk_widget_set_visible (self->reopen, status == ORDERLY_FILE_STATUS_REPLACED);
  gtk_widget_set_visible (self->save_copy, status != ORDERLY_FILE_STATUS_HISTORY_DAMAGED);
  gtk_widget_set_visible (self->dismiss, status == ORDERLY_FILE_STATUS_HISTORY_DAMAGED);
}

/* A failure is shown as the file's status. */
static void
on_file_changed (OrderlySafetyBar *self)
{
  g_autoptr (GError) error = NULL;
  int n_steps = orderly_session_count_steps (session_of (self));

  if (orderly_session_refresh (session_of (self), &error)
      && orderly_session_count_steps (session_of (self)) != n_steps)
    orderly_controller_say (self->controller, _ ("Another program has changed the game"), FALSE);
}

static void
stop_watching (OrderlySafetyBar *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->watched, g_free);
}

/* The game moves to another file when a copy is saved. */
static void
watch (OrderlySafetyBar *self)
{
  const char *path = orderly_session_get_path (session_of (self));
  g_autofree char *target = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_strcmp0 (path, self->watched) == 0 && self->monitor != NULL)
    return;

  stop_watching (self);
  self->watched = g_strdup (path);
  target = realpath (path, NULL);
  file = target != NULL ? g_file_new_for_path (target) : NULL;
  if (file != NULL)
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self,
                             G_CONNECT_SWAPPED);
}

static void
on_reopen (OrderlySafetyBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-path", "^ay",
                              orderly_session_get_path (session_of (self)));
}

static void
orderly_safety_bar_dispose (GObject *object)
{
  OrderlySafetyBar *self = ORDERLY_SAFETY_BAR (object);

  stop_watching (self);
  G_OBJECT_CLASS (orderly_safety_bar_parent_class)->dispose (object);
}

static void
orderly_safety_bar_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlySafetyBar *self = ORDERLY_SAFETY_BAR (widget);

  g_signal_connect_object (session_of (self), "file-status-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (watch), self, G_CONNECT_SWAPPED);
  orderly_session_inspect (session_of (self));
  watch (self);
  update (self);
}

static void
orderly_safety_bar_class_init (OrderlySafetyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_safety_bar_construct;
  G_OBJECT_CLASS (klass)->dispose = orderly_safety_bar_dispose;
  orderly_game_widget_class_set_template (widget_class, "safety-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlySafetyBar, heading);
  gtk_widget_class_bind_template_child (widget_class, OrderlySafetyBar, advice);
  gtk_widget_class_bind_template_child (widget_class, OrderlySafetyBar, reopen);
  gtk_widget_class_bind_template_child (widget_class, OrderlySafetyBar, save_copy);
  gtk_widget_class_bind_template_child (widget_class, OrderlySafetyBar, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, on_reopen);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}
