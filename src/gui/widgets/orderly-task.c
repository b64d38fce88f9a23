#include "orderly-task.h"

#include "orderly-locale.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define PULSE_MS 100

typedef struct
{
  const OrderlyTaskFuncs *funcs;
  gpointer data;
  GCancellable *cancellable;
  GAsyncQueue *ended; /* the thread pushes to it */

  /* Weak, both. */
  GtkWidget *owner;
  GtkWindow *dialog;
} Work;

static gboolean
pulse (gpointer bar)
{
  gtk_progress_bar_pulse (bar);
  return G_SOURCE_CONTINUE;
}

static void
stop_pulsing (gpointer source)
{
  g_source_remove (GPOINTER_TO_UINT (source));
}

/* An Enter or a space that was typed ahead, for the window, must not press Cancel. */
static void
present (GtkWindow *dialog)
{
  gtk_window_present (dialog);
  gtk_window_set_focus (dialog, NULL);
}

static gboolean
on_close_request (GCancellable *cancellable)
{
  g_cancellable_cancel (cancellable);
  return GDK_EVENT_PROPAGATE;
}

/* The dialog that is in front of the window, or else the window. */
static GtkWindow *
find_front (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (other) == window && gtk_window_get_modal (other)
          && gtk_widget_get_visible (GTK_WIDGET (other)))
        return find_front (other);
    }
  return window;
}

GtkWindow *
orderly_task_show_progress (GtkWindow *parent, const char *doing, GCancellable *cancellable)
{
  GtkWidget *bar = gtk_progress_bar_new ();
  GtkWindow *dialog = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (parent))
      && gtk_window_get_transient_for (parent) != NULL)
    parent = gtk_window_get_transient_for (parent);
  dialog = GTK_WINDOW (adw_message_dialog_new (find_front (parent), doing, NULL));
  orderly_dialog_let_outlive_parent (dialog);
  orderly_widget_set_label (bar, doing);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), bar);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"));
  g_signal_connect_swapped (bar, "destroy", G_CALLBACK (stop_pulsing),
                            GUINT_TO_POINTER (g_timeout_add (PULSE_MS, pulse, bar)));
  g_signal_connect_object (dialog, "close-request", G_CALLBACK (on_close_request), cancellable,
                           G_CONNECT_SWAPPED);

  /* A new window would come up in front of it. */
  if (gtk_widget_get_visible (GTK_WIDGET (parent)))
    present (dialog);
  else
    g_signal_connect_object (parent, "show", G_CALLBACK (present), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return dialog;
}

/* The thread is not g_task_run_in_thread()'s, which would hold back the result until this has
 * returned. A key could then be handled between the push and on_ended(). */
static gpointer
run (gpointer data)
{
  g_autoptr (GTask) task = data;
  const Work *work = g_task_get_task_data (task);
  g_autoptr (GAsyncQueue) ended = g_async_queue_ref (work->ended);

  work->funcs->run (work->data, work->cancellable);
  g_task_return_boolean (task, TRUE);
  g_async_queue_push (ended, ended);
  return NULL;
}

/* The dialog is closing itself. */
static void
on_cancelled (Work *work)
{
  g_clear_weak_pointer (&work->dialog);
  if (work->owner != NULL && work->funcs->cancel != NULL)
    work->funcs->cancel (work->owner);
}

static void
let_go (Work *work)
{
  GtkWindow *dialog = work->dialog;

  if (work->owner != NULL)
    g_signal_handlers_disconnect_by_data (work->owner, work);
  g_clear_weak_pointer (&work->owner);
  g_clear_weak_pointer (&work->dialog);
  if (dialog != NULL)
    gtk_window_destroy (dialog);
}

static void
on_owner_gone (Work *work)
{
  let_go (work);
  g_cancellable_cancel (work->cancellable);
}

static void
on_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Work *work = data;
  GtkWidget *owner = work->owner;

  let_go (work);
  if (g_task_propagate_boolean (G_TASK (result), NULL) && owner != NULL)
    work->funcs->finish (owner, work->data);

  work->funcs->free (work->data);
  g_async_queue_unref (work->ended);
  orderly_locale_release ();
  g_application_release (g_application_get_default ());
}

void
orderly_task_start (GtkWidget *owner, const char *doing, const OrderlyTaskFuncs *funcs,
                    gpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work *work = g_new (Work, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_ended, work);

  *work = (Work){ funcs, data, cancellable, g_async_queue_new () };
  g_set_weak_pointer (&work->owner, owner);
  orderly_locale_hold ();
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, work, NULL);
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_thread_unref (g_thread_new ("task", run, g_object_ref (task)));
  if (g_async_queue_timeout_pop (work->ended, ORDERLY_QUIET_TIME) == NULL)
    g_set_weak_pointer (&work->dialog, orderly_task_show_progress (
                                           orderly_widget_get_window (owner), doing, cancellable));
  g_signal_connect_swapped (cancellable, "cancelled", G_CALLBACK (on_cancelled), work);
  g_signal_connect_swapped (owner, "unrealize", G_CALLBACK (on_owner_gone), work);
}
