#include "orderly-preferences-dialog.h"

#include "orderly-enlarger.h"
#include "orderly-preferences.h"
#include "orderly-widgets.h"

#define WIDTH 600

static void
on_chosen (AdwComboRow *row, GParamSpec *spec, gpointer preference)
{
  GtkWindow *dialog = orderly_widget_get_window (GTK_WIDGET (row));

  if (adw_combo_row_get_selected (row) == GTK_INVALID_LIST_POSITION)
    return;
  orderly_preference_set (GPOINTER_TO_INT (preference), (int)adw_combo_row_get_selected (row));
  orderly_dialog_set_size (dialog, WIDTH, -1);
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (dialog)), "win.reword",
                              NULL);
}

void
orderly_preferences_dialog_show (GtkWindow *opener)
{
  static const char *const ids[] = {
    [ORDERLY_PREFERENCE_PAPER] = "paper",
    [ORDERLY_PREFERENCE_TAPE] = "tape",
    [ORDERLY_PREFERENCE_TEXT_SIZE] = "text_size",
  };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ORDERLY_RESOURCES "/preferences-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  for (OrderlyPreference each = 0; each < G_N_ELEMENTS (ids); each++)
    {
      AdwComboRow *row = ADW_COMBO_ROW (gtk_builder_get_object (builder, ids[each]));

      orderly_widget_offer_choices (GTK_WIDGET (row), orderly_preference_get_choices (each));
      adw_combo_row_set_selected (row, (guint)orderly_preference_get (each));
      g_signal_connect (row, "notify::selected", G_CALLBACK (on_chosen), GINT_TO_POINTER (each));
    }
  orderly_dialog_set_size (dialog, WIDTH, -1);
  gtk_window_set_transient_for (dialog, opener);
  gtk_window_present (dialog);
}
