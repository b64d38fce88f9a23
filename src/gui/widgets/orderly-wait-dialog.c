#include "orderly-wait-dialog.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define PULSE_MS 100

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
drop_focus (GtkWindow *dialog)
{
  gtk_window_set_focus (dialog, NULL);
}

/* The dialog that is in front of the window, or else the window. */
static GtkWindow *
find_front (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; window != NULL && i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (other) == window && gtk_window_get_modal (other)
          && gtk_widget_get_visible (GTK_WIDGET (other)))
        return find_front (other);
    }
  return window;
}

/* Cancel and Esc both come to its “close-request”. */
GtkWindow *
orderly_wait_dialog_new (GtkWindow *parent, const char *doing)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (find_front (parent), doing, NULL));
  GtkWidget *bar = gtk_progress_bar_new ();

  orderly_dialog_let_outlive_parent (GTK_WINDOW (dialog));
  orderly_widget_set_label (bar, doing);
  adw_message_dialog_set_extra_child (dialog, bar);
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  g_signal_connect_swapped (bar, "destroy", G_CALLBACK (stop_pulsing),
                            GUINT_TO_POINTER (g_timeout_add (PULSE_MS, pulse, bar)));
  g_signal_connect_after (dialog, "show", G_CALLBACK (drop_focus), NULL);
  return GTK_WINDOW (dialog);
}

/* For work that cannot stop at once. */
void
orderly_wait_dialog_show_stopping (GtkWindow *dialog)
{
  adw_message_dialog_set_heading (ADW_MESSAGE_DIALOG (dialog), _ ("Cancelling…"));
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (dialog), "close", FALSE);
}
