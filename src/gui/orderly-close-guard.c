#include "orderly-close-guard.h"

#include "orderly-saving.h"

#include <glib/gi18n.h>

#define GUARD "orderly-close-guard"

/* The window keeps the latest. */
typedef struct
{
  GtkWindow *window;
  OrderlyController *controller; /* weak */
  GtkWindow *dialog;             /* weak */
  OrderlyLeave leave;
  char *path;
} Guard;

static void
free_guard (Guard *guard)
{
  GtkWindow *dialog = guard->dialog;

  g_clear_weak_pointer (&guard->controller);
  g_clear_weak_pointer (&guard->dialog);
  if (dialog != NULL)
    {
      g_signal_handlers_disconnect_by_data (dialog, guard);
      gtk_window_destroy (dialog);
    }
  g_free (guard->path);
  g_free (guard);
}

/* NULL if the file has the whole game. No monitor tells when its folder is moved. */
static const char *
describe_loss (OrderlyController *controller)
{
  orderly_session_review_file (orderly_controller_get_session (controller));
  switch (orderly_session_get_file_status (orderly_controller_get_session (controller), NULL))
    {
    case ORDERLY_FILE_STATUS_REMOVED:
      return _ ("Its file has been moved or deleted, so this may be the only copy of the game.");
    case ORDERLY_FILE_STATUS_REPLACED:
      return _ (
          "Another file has taken the place of its own, so this may be the only copy of the game.");
    case ORDERLY_FILE_STATUS_DAMAGED:
      return _ ("Its file is damaged, and may not open again. The game that is shown is sound.");
    default:
      return NULL;
    }
}

static void
carry_on (GtkWindow *window)
{
  const Guard *guard = g_object_get_data (G_OBJECT (window), GUARD);
  /* Leaving may free the original. */
  g_autofree char *path = g_strdup (guard->path);

  guard->leave (GTK_WIDGET (window), path);
}

static void
on_file_chosen (GtkWidget *window, const char *path)
{
  const Guard *guard = g_object_get_data (G_OBJECT (window), GUARD);

  if (guard->controller != NULL)
    orderly_saving_save_copy (guard->controller, path, carry_on);
}

static void
on_response (Guard *guard, const char *response)
{
  g_signal_handlers_disconnect_by_data (guard->dialog, guard);
  g_clear_weak_pointer (&guard->dialog);
  if (g_str_equal (response, "discard"))
    carry_on (guard->window);
  else if (g_str_equal (response, "save") && guard->controller != NULL)
    orderly_saving_choose_file (GTK_WIDGET (guard->window), guard->controller, on_file_chosen);
}

static GtkWindow *
new_dialog (GtkWindow *window, const char *loss)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (window, _ ("Save a Copy Before Closing the Game?"), loss));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard",
                                    _ ("Close _Without Saving"), "save", _ ("_Save a Copy…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  return GTK_WINDOW (dialog);
}

gboolean
orderly_close_guard_must_wait (GtkWindow *window, OrderlyController *controller, OrderlyLeave leave,
                               const char *path)
{
  const char *loss = NULL;
  Guard *guard = NULL;

  if (controller != NULL)
    loss = describe_loss (controller);
  if (loss == NULL)
    return FALSE;

  guard = g_new (Guard, 1);
  *guard = (Guard){ window, .leave = leave, .path = g_strdup (path) };
  g_object_set_data_full (G_OBJECT (window), GUARD, guard, (GDestroyNotify)free_guard);
  g_set_weak_pointer (&guard->controller, controller);
  g_set_weak_pointer (&guard->dialog, new_dialog (window, loss));
  g_signal_connect_swapped (guard->dialog, "response", G_CALLBACK (on_response), guard);
  gtk_window_present (guard->dialog);
  return TRUE;
}
