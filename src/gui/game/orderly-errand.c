#include "orderly-errand.h"

#include "orderly-counts.h"
#include "orderly-error.h"
#include "orderly-patience.h"
#include "orderly-wait-dialog.h"

#include <glib/gi18n.h>

/* A window that is out of sight may never be given a frame. */
#define LONGEST_FRAME (200 * G_TIME_SPAN_MILLISECOND)
/* Making the twin of a game of this size takes about a tenth of a second. */
#define MANY_THINGS 30000

typedef struct
{
  OrderlySession *session; /* the window's, and then its twin */
  OrderlyErrandWork work;
  gpointer data;
  OrderlyPatience patience;
  GError *error;

  GAsyncQueue *done; /* the thread pushes to it as it ends */
  GtkWindow *dialog;
  gboolean is_shown;
  GCancellable *cancellable; /* for the importers, which have no patience */
} Errand;

static gboolean is_running;

/* While one is, the main loop runs inside its caller, whose widgets must not be taken away. */
gboolean
orderly_errand_is_running (void)
{
  return is_running;
}

/* Returns FALSE if it was stopped. */
static gboolean
attempt (Errand *errand)
{
  OrderlyPatience *outer = orderly_patience_swap (&errand->patience);
  gboolean is_done = errand->work (errand->session, errand->data, &errand->error);
  gboolean is_stopped =
      !is_done && (errand->patience.has_run_out || !orderly_patience_check_last (NULL));

  /* Whatever the work has made of being stopped, the check's own words are the true ones. */
  if (is_stopped)
    {
      g_clear_error (&errand->error);
      orderly_patience_check (&errand->error);
    }
  orderly_patience_swap (outer);
  return !is_stopped;
}

static gpointer
work_aside (gpointer data)
{
  Errand *errand = data;

  g_cancellable_push_current (errand->cancellable);
  attempt (errand);
  g_cancellable_pop_current (errand->cancellable);
  orderly_session_get_survey (errand->session);
  g_async_queue_push (errand->done, errand);
  g_main_context_wakeup (NULL);
  return NULL;
}

/* The dialog stays, and keeps the keys from the window, until the thread has stopped. */
static gboolean
on_cancel (GtkWindow *dialog, Errand *errand)
{
  /* That is an Esc which was typed ahead, for the window. */
  if (!errand->is_shown)
    return GDK_EVENT_STOP;

  orderly_patience_cancel (&errand->patience);
  g_cancellable_cancel (errand->cancellable);
  orderly_wait_dialog_show_stopping (dialog);
  return GDK_EVENT_STOP;
}

static gboolean
has_been_drawn (GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  return clock == NULL || gdk_frame_clock_get_frame_counter (clock) > 0;
}

/* Returns once it has been drawn, and has swallowed the keys that were typed before that. */
static void
show_dialog (Errand *errand, GtkWindow *parent, const char *doing)
{
  gint64 limit = 0;

  errand->dialog = g_object_ref (orderly_wait_dialog_new (parent, doing));
  g_signal_connect (errand->dialog, "close-request", G_CALLBACK (on_cancel), errand);
  gtk_window_present (errand->dialog);
  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (errand->dialog)));

  limit = g_get_monotonic_time () + LONGEST_FRAME;
  while (g_get_monotonic_time () < limit
         && (!has_been_drawn (errand->dialog) || g_main_context_pending (NULL)))
    g_main_context_iteration (NULL, TRUE);
  errand->is_shown = TRUE;
}

static void
close_dialog (Errand *errand)
{
  g_signal_handlers_disconnect_by_data (errand->dialog, errand);
  gtk_window_destroy (errand->dialog);
  g_clear_object (&errand->dialog);
}

static void
run_aside (Errand *errand, GtkWindow *parent, const char *doing)
{
  g_autoptr (OrderlySession) lender = g_object_ref (errand->session);
  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gint64 deadline = errand->patience.deadline;
  GThread *thread = NULL;

  g_clear_error (&errand->error);
  errand->patience = (OrderlyPatience){ 0 };
  errand->done = done;
  errand->cancellable = cancellable;
  is_running = TRUE;

  if (g_get_monotonic_time () > deadline
      || orderly_counts_get_size (orderly_session_get_game (lender)) > MANY_THINGS)
    show_dialog (errand, parent, doing);
  errand->session = orderly_session_lend (lender);
  thread = g_thread_new ("errand", work_aside, errand);

  if (errand->dialog != NULL
      || g_async_queue_timeout_pop (done, MAX (0, deadline - g_get_monotonic_time ())) == NULL)
    {
      if (errand->dialog == NULL)
        show_dialog (errand, parent, doing);
      while (g_async_queue_try_pop (done) == NULL)
        g_main_context_iteration (NULL, TRUE);
    }

  g_thread_join (thread);
  is_running = FALSE;
  /* First, or a view that starts a wait of its own would lose that with this dialog. */
  if (errand->dialog != NULL)
    close_dialog (errand);
  orderly_session_take_back (lender, errand->session);
}

/* @doing heads the dialog. Pointers into the game do not outlast the call. */
gboolean
orderly_errand_run (GtkWindow *parent, const char *doing, OrderlySession *session,
                    OrderlyErrandWork work, gpointer data, GError **error)
{
  Errand errand = { session, work, data, { g_get_monotonic_time () + ORDERLY_QUIET_TIME } };

  if (is_running)
    return orderly_reject (error, _ ("Orderly is busy. Try again when it has finished"));

  if (!attempt (&errand))
    run_aside (&errand, parent, doing);
  if (errand.error == NULL)
    return TRUE;
  g_propagate_error (error, errand.error);
  return FALSE;
}
