#include "orderly-safety-offer.h"

#include "orderly-files.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

static AdwMessageDialog *
new_dialog (GtkWindow *window, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  return dialog;
}

static void
on_accepted (GtkWindow *dialog, const char *response, const char *path)
{
  GtkWindow *window = g_object_get_data (G_OBJECT (dialog), "orderly-window");
  g_autoptr (GError) error = NULL;
  g_autofree char *recovered = orderly_files_recover (path, &error);

  if (recovered != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.open-path", "^ay", recovered);
  else
    gtk_window_present (
        GTK_WINDOW (new_dialog (window, _ ("The Backup Could Not Be Opened"), error->message)));
}

/* The window may be a new one, and would come up in front of a dialog that was shown first. */
static gboolean
present (GtkWidget *window, GdkFrameClock *clock, gpointer dialog)
{
  gtk_window_present (dialog);
  return G_SOURCE_REMOVE;
}

static void
free_path (gpointer path, GClosure *closure)
{
  g_free (path);
}

void
orderly_safety_offer_backup (GtkWindow *window, const char *path, const GError *error)
{
  int turn = 0;
  g_autofree char *backup =
      orderly_files_is_damage (error) ? orderly_files_find_backup (path, &turn) : NULL;
  g_autofree char *name = g_filename_display_basename (path);
  AdwMessageDialog *dialog = NULL;

  if (backup == NULL)
    return;

  dialog = new_dialog (window, _ ("Carry On From the Backup?"), NULL);
  adw_message_dialog_format_body (
      dialog,
      _ ("“%s” is damaged. Its latest backup is from turn %d, and will open as a new game beside "
         "it. The damaged file is kept as it is."),
      name, turn);
  adw_message_dialog_add_response (dialog, "recover", _ ("_Open Backup"));
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");

  /* The dialog has let go of its parent by the time that it responds. */
  g_object_set_data (G_OBJECT (dialog), "orderly-window", window);
  g_signal_connect_data (dialog, "response::recover", G_CALLBACK (on_accepted), g_strdup (path),
                         free_path, G_CONNECT_DEFAULT);

  orderly_dialog_let_outlive_parent (GTK_WINDOW (dialog));
  gtk_widget_add_tick_callback (GTK_WIDGET (window), present, g_object_ref (dialog),
                                g_object_unref);
}
