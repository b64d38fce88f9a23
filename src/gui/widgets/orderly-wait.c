#include "orderly-wait.h"

#include "orderly-errand.h"
#include "orderly-wait-dialog.h"
#include "orderly-widgets.h"

#define LOOK_MS 50

typedef struct
{
  const OrderlyLongTask *task;
  gpointer data;
  GAsyncQueue *done; /* the thread pushes to it as it ends */
  GThread *thread;

  /* Weak, both. */
  GtkWidget *owner;
  GtkWindow *dialog;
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
  g_async_queue_unref (wait->done);
  g_free (wait);
}

static gboolean
look_again (gpointer data)
{
  Wait *wait = data;

  /* Finishing may close the game, which an errand must be done with first. */
  if (!orderly_errand_is_running () && g_async_queue_try_pop (wait->done) != NULL)
    {
      end (wait, wait->dialog != NULL);
      return G_SOURCE_REMOVE;
    }

  /* Not before now, since a new window would come up in front of it. */
  if (wait->dialog != NULL && !gtk_widget_get_realized (GTK_WIDGET (wait->dialog)))
    gtk_window_present (wait->dialog);
  return G_SOURCE_CONTINUE;
}

/* The window is given back at once. The thread runs on, and what it makes is thrown away. */
static gboolean
on_cancel (GtkWindow *dialog, Wait *wait)
{
  g_clear_weak_pointer (&wait->dialog);
  return GDK_EVENT_PROPAGATE;
}

/* Takes ownership of @data. */
void
orderly_wait_for (GtkWidget *owner, const char *doing, const OrderlyLongTask *task, gpointer data)
{
  Wait *wait = g_new (Wait, 1);

  *wait = (Wait){ task, data, g_async_queue_new () };
  g_set_weak_pointer (&wait->owner, owner);
  wait->thread = g_thread_new ("long task", work, wait);
  if (g_async_queue_timeout_pop (wait->done, ORDERLY_QUIET_TIME) != NULL)
    {
      end (wait, TRUE);
      return;
    }

  g_set_weak_pointer (&wait->dialog,
                      orderly_wait_dialog_new (orderly_widget_get_window (owner), doing));
  g_signal_connect (wait->dialog, "close-request", G_CALLBACK (on_cancel), wait);
  g_timeout_add (LOOK_MS, look_again, wait);
}
