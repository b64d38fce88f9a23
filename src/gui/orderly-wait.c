#include "orderly-wait.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* Work that is done within this time is finished before the call returns, and shows nothing. */
#define PATIENCE (400 * G_TIME_SPAN_MILLISECOND)
#define PULSE_MS 100

typedef struct
{
  const OrderlyLongTask *task;
  gpointer data;
  GAsyncQueue *done; /* the thread pushes to it as it ends */
  GThread *thread;

  /* Weak, all three. */
  GtkWidget *owner;
  GtkWindow *dialog;
  GtkProgressBar *bar;
} Wait;

static gpointer
work (gpointer data)
{
  Wait *wait = data;

  wait->task->work (wait->data);
  g_async_queue_push (wait->done, wait);
  return NULL;
}

static void
end (Wait *wait, gboolean is_wanted)
{
  g_thread_join (wait->thread);
  if (wait->dialog != NULL)
    {
      g_signal_handlers_disconnect_by_data (wait->dialog, wait);
      gtk_window_destroy (wait->dialog);
    }
  if (is_wanted && wait->owner != NULL)
    wait->task->finish (wait->owner, wait->data);

  wait->task->free (wait->data);
  g_clear_weak_pointer (&wait->owner);
  g_clear_weak_pointer (&wait->dialog);
  g_clear_weak_pointer (&wait->bar);
  g_async_queue_unref (wait->done);
  g_free (wait);
}

/* Cancelling gives the window back at once. The thread runs on, and what it makes is thrown away.
 */
static gboolean
look_again (gpointer data)
{
  Wait *wait = data;

  if (g_async_queue_try_pop (wait->done) != NULL)
    {
      end (wait, wait->dialog != NULL);
      return G_SOURCE_REMOVE;
    }

  if (wait->dialog != NULL && wait->bar != NULL)
    {
      gtk_progress_bar_pulse (wait->bar);
      if (!gtk_widget_get_realized (GTK_WIDGET (wait->dialog)))
        gtk_window_present (wait->dialog);
    }
  return G_SOURCE_CONTINUE;
}

static void
on_response (Wait *wait)
{
  g_signal_handlers_disconnect_by_data (wait->dialog, wait);
  g_clear_weak_pointer (&wait->dialog);
}

static void
make_dialog (Wait *wait, const char *doing)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (orderly_widget_get_window (wait->owner), doing, NULL));
  GtkWidget *bar = gtk_progress_bar_new ();

  orderly_widget_set_label (bar, doing);
  adw_message_dialog_set_extra_child (dialog, bar);
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), wait);
  g_set_weak_pointer (&wait->dialog, GTK_WINDOW (dialog));
  g_set_weak_pointer (&wait->bar, GTK_PROGRESS_BAR (bar));
}

/* Takes ownership of @data. */
void
orderly_wait_for (GtkWidget *owner, const char *doing, const OrderlyLongTask *task, gpointer data)
{
  Wait *wait = g_new (Wait, 1);

  *wait = (Wait){ task, data, g_async_queue_new () };
  g_set_weak_pointer (&wait->owner, owner);
  wait->thread = g_thread_new ("long task", work, wait);
  if (g_async_queue_timeout_pop (wait->done, PATIENCE) != NULL)
    {
      end (wait, TRUE);
      return;
    }

  make_dialog (wait, doing);
  g_timeout_add (PULSE_MS, look_again, wait);
}
