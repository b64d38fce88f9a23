#include "orderly-preferences-dialog.h"

#include "orderly-enlarger.h"
#include "orderly-preferences.h"
#include "orderly-widgets.h"

#define N_ROWS (ORDERLY_PREFERENCE_TEXT_SIZE + 1)
#define WIDTH 600

struct _OrderlyPreferencesDialog
{
  AdwWindow parent_instance;

  AdwComboRow *rows[N_ROWS];
};

G_DEFINE_FINAL_TYPE (OrderlyPreferencesDialog, orderly_preferences_dialog, ADW_TYPE_WINDOW)

static guint changed_signal;

static void
on_chosen (OrderlyPreferencesDialog *self, GParamSpec *spec, AdwComboRow *row)
{
  for (OrderlyPreference each = 0; each < N_ROWS; each++)
    if (self->rows[each] == row && adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
      {
        orderly_preference_set (each, (int)adw_combo_row_get_selected (row));
        orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, -1);
        g_signal_emit (self, changed_signal, 0);
      }
}

static void
orderly_preferences_dialog_class_init (OrderlyPreferencesDialogClass *klass)
{
  static const char *const ids[N_ROWS] = { "paper", "tape", "text_size" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", ORDERLY_TYPE_PREFERENCES_DIALOG, G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ORDERLY_RESOURCES "/preferences-dialog.ui");
  for (OrderlyPreference each = 0; each < N_ROWS; each++)
    gtk_widget_class_bind_template_child_full (
        widget_class, ids[each], FALSE,
        (gssize)(offsetof (OrderlyPreferencesDialog, rows) + each * sizeof (AdwComboRow *)));
}

static void
orderly_preferences_dialog_init (OrderlyPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, -1);
  for (OrderlyPreference each = 0; each < N_ROWS; each++)
    {
      g_autoptr (GListModel) choices =
          orderly_choice_model_new (orderly_preference_get_choices (each));

      adw_combo_row_set_model (self->rows[each], choices);
      adw_combo_row_set_selected (self->rows[each], (guint)orderly_preference_get (each));
      g_signal_connect_object (self->rows[each], "notify::selected", G_CALLBACK (on_chosen), self,
                               G_CONNECT_SWAPPED);
    }
}

GtkWindow *
orderly_preferences_dialog_new (GtkWindow *opener)
{
  return g_object_new (ORDERLY_TYPE_PREFERENCES_DIALOG, "transient-for", opener, NULL);
}
