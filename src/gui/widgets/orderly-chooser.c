#include "orderly-chooser.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define ASKING "orderly-asking"

typedef struct
{
  GtkFileChooserNative *dialog;
  GtkWidget *asker;
  OrderlyFileChosen on_chosen;
} Asking;

static void
free_asking (Asking *asking)
{
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (asking->dialog));
  g_object_unref (asking->dialog);
  g_free (asking);
}

static void
on_response (const Asking *asking, int response)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (asking->dialog))
                               : NULL;
  g_autoptr (GtkWidget) asker = g_object_ref (asking->asker);
  OrderlyFileChosen on_chosen = asking->on_chosen;

  g_object_set_data (G_OBJECT (asker), ASKING, NULL);
  if (file != NULL && g_file_peek_path (file) != NULL)
    on_chosen (asker, g_file_peek_path (file));
}

/* A pattern that begins with a dot is a suffix, in any letter case. */
static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *patterns != NULL; patterns++)
    if (**patterns == '.')
      gtk_file_filter_add_suffix (filter, *patterns + 1);
    else
      gtk_file_filter_add_pattern (filter, *patterns);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
orderly_choose_file (GtkWidget *asker, const OrderlyFileQuestion *question,
                     OrderlyFileChosen on_chosen)
{
  g_autoptr (GFile) folder =
      question->folder != NULL ? g_file_new_for_path (question->folder) : NULL;
  Asking *asking = g_new (Asking, 1);
  GtkFileChooser *chooser = NULL;

  *asking = (Asking){ gtk_file_chooser_native_new (
                          question->title, orderly_widget_get_window (asker),
                          question->save_as != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                    : GTK_FILE_CHOOSER_ACTION_OPEN,
                          NULL, NULL),
                      asker, on_chosen };
  g_object_set_data_full (G_OBJECT (asker), ASKING, asking, (GDestroyNotify)free_asking);

  chooser = GTK_FILE_CHOOSER (asking->dialog);
  if (question->kind != NULL)
    {
      add_filter (chooser, question->kind, question->patterns);
      add_filter (chooser, _ ("All files"), (const char *[]){ "*", NULL });
    }
  if (folder != NULL && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (question->save_as != NULL)
    gtk_file_chooser_set_current_name (chooser, question->save_as);

  g_signal_connect_swapped (chooser, "response", G_CALLBACK (on_response), asking);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
