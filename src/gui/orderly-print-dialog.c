#include "orderly-print-dialog.h"

#include "orderly-files.h"
#include "orderly-scenario.h"
#include "orderly-status-sheets.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* An audience that outlasts changes to the game. */
typedef struct
{
  OrderlyNode *node; /* a side or a unit */
  char *player;
} Reader;

struct _OrderlyPrintDialog
{
  AdwWindow parent_instance;

  AdwComboRow *whose;
  AdwComboRow *paper;
  GtkLabel *summary;
  GtkWidget *buttons;
  GtkWidget *print;

  OrderlyDesk *desk;
  GArray *readers;
  OrderlyDocument *document;
  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE (OrderlyPrintDialog, orderly_print_dialog, ADW_TYPE_WINDOW)

/* The printer and the paper stay chosen for the rest of the evening. */
static GtkPrintSettings *settings;

static void
clear_reader (Reader *reader)
{
  g_free (reader->player);
}

static void
show_summary (OrderlyPrintDialog *self, const char *text, gboolean is_problem)
{
  gtk_label_set_label (self->summary, text);
  orderly_widget_set_class (GTK_WIDGET (self->summary), "error", is_problem);
}

static gboolean
lay_out (OrderlyPrintDialog *self, OrderlyPageSize size)
{
  const Reader *reader =
      &g_array_index (self->readers, Reader, adw_combo_row_get_selected (self->whose));
  const OrderlyThing *thing = orderly_node_get_thing (reader->node);
  OrderlyAudience audience = { orderly_thing_as_side (thing), reader->player,
                               orderly_thing_as_unit (thing) };
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->document, orderly_document_free);
  self->document =
      orderly_status_sheets_new (orderly_desk_get_survey (self->desk), &audience, size, &error);
  if (self->document == NULL)
    show_summary (self, error->message, TRUE);
  return self->document != NULL;
}

static void
update (OrderlyPrintDialog *self)
{
  g_autofree char *text = NULL;
  int n_pages = 0;

  gtk_widget_set_sensitive (
      self->buttons,
      lay_out (self, orderly_paper_get_size (adw_combo_row_get_selected (self->paper))));
  if (self->document == NULL)
    return;

  n_pages = orderly_document_count_pages (self->document);
  text = g_strdup_printf (
      ngettext ("%d page", "%d pages. Each player's groups start a new one.", n_pages), n_pages);
  show_summary (self, text, FALSE);
}

static void
on_file_chosen (OrderlyPrintDialog *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (file == NULL || g_file_peek_path (file) == NULL || self->document == NULL)
    return;

  pdf = orderly_document_write_pdf (self->document);
  if (!orderly_files_write (g_file_peek_path (file), pdf, &error))
    {
      show_summary (self, error->message, TRUE);
      return;
    }
  name = orderly_path_abbreviate (g_file_peek_path (file));
  text = g_strdup_printf (_ ("The sheets are saved as %s"), name);
  orderly_desk_say (self->desk, text, FALSE);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_save (OrderlyPrintDialog *self)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (orderly_desk_get_game (self->desk));
  g_autofree char *stem = orderly_files_make_safe_name (scenario->title);
  /* Translators: a file name, from the game's title and the turn. */
  g_autofree char *name = g_strdup_printf (_ ("%s, turn %d.pdf"), stem, scenario->turn);
  g_autoptr (GFile) game =
      g_file_new_for_path (orderly_session_get_path (orderly_desk_get_session (self->desk)));
  g_autoptr (GFile) folder = g_file_get_parent (game);

  if (self->chooser != NULL)
    return;

  self->chooser = gtk_file_chooser_native_new (_ ("Save as PDF"), GTK_WINDOW (self),
                                               GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (self->chooser), folder, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), name);
  g_signal_connect_object (self->chooser, "response", G_CALLBACK (on_file_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

/* The print dialog has the last word on the paper. */
static void
on_begin_print (OrderlyPrintDialog *self, GtkPrintContext *context, GtkPrintOperation *operation)
{
  if (lay_out (self, (OrderlyPageSize){ gtk_print_context_get_width (context),
                                        gtk_print_context_get_height (context) }))
    gtk_print_operation_set_n_pages (operation, orderly_document_count_pages (self->document));
  else
    gtk_print_operation_cancel (operation);
}

static void
on_draw_page (OrderlyPrintDialog *self, GtkPrintContext *context, int page)
{
  orderly_document_draw_page (self->document, page, gtk_print_context_get_cairo_context (context));
}

static GtkPageSetup *
new_page_setup (OrderlyPrintDialog *self)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *size = gtk_paper_size_new (
      adw_combo_row_get_selected (self->paper) == ORDERLY_PAPER_LETTER ? GTK_PAPER_NAME_LETTER
                                                                       : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_paper_size_free (size);
  return setup;
}

static void
on_print (OrderlyPrintDialog *self)
{
  g_autoptr (OrderlyPrintDialog) hold = g_object_ref (self);
  g_autoptr (GtkPageSetup) setup = new_page_setup (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "default-page-setup", setup, "print-settings", settings,
      "embed-page-setup", TRUE, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "job-name",
      orderly_game_get_scenario (orderly_desk_get_game (self->desk))->title, NULL);
  GtkPrintOperationResult result = GTK_PRINT_OPERATION_RESULT_CANCEL;

  g_signal_connect_swapped (operation, "begin-print", G_CALLBACK (on_begin_print), hold);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), hold);

  /* The pages must not be laid out again while they are being drawn. */
  g_signal_handlers_block_by_func (self->desk, update, self);
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW (self), &error);
  g_signal_handlers_unblock_by_func (self->desk, update, self);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    {
      g_set_object (&settings, gtk_print_operation_get_print_settings (operation));
      orderly_desk_say (self->desk, _ ("The sheets have gone to the printer"), FALSE);
      gtk_window_close (GTK_WINDOW (self));
      return;
    }
  update (self);
  if (error != NULL)
    show_summary (self, error->message, TRUE);
}

static void
orderly_print_dialog_finalize (GObject *object)
{
  OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (object);

  g_clear_object (&self->chooser);
  g_clear_pointer (&self->document, orderly_document_free);
  g_array_unref (self->readers);
  g_object_unref (self->desk);
  G_OBJECT_CLASS (orderly_print_dialog_parent_class)->finalize (object);
}

static void
orderly_print_dialog_class_init (OrderlyPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_print_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, whose);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, print);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
orderly_print_dialog_init (OrderlyPrintDialog *self)
{
  g_autoptr (GListModel) papers = orderly_choice_model_new (orderly_papers);
  const char *usual =
      settings != NULL ? gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_PAPER_FORMAT) : NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->readers = g_array_new (FALSE, FALSE, sizeof (Reader));
  g_array_set_clear_func (self->readers, (GDestroyNotify)clear_reader);
  adw_combo_row_set_model (self->paper, papers);
  adw_combo_row_set_selected (
      self->paper,
      g_str_equal (usual != NULL ? usual : gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER)
          ? ORDERLY_PAPER_LETTER
          : ORDERLY_PAPER_A4);
}

/* Takes @label. */
static void
add_reader (OrderlyPrintDialog *self, const OrderlyThing *thing, const char *player, char *label)
{
  Reader reader = { thing != NULL ? orderly_node_get (orderly_desk_get_session (self->desk), thing)
                                  : NULL,
                    g_strdup (player) };

  g_array_append_val (self->readers, reader);
  gtk_string_list_take (GTK_STRING_LIST (adw_combo_row_get_model (self->whose)), label);
}

void
orderly_print_dialog_show (GtkWidget *opener, OrderlyDesk *desk)
{
  OrderlyPrintDialog *self = g_object_new (ORDERLY_TYPE_PRINT_DIALOG, "transient-for",
                                           orderly_widget_get_window (opener), NULL);
  const OrderlyUnit *selected = orderly_thing_get_unit (orderly_desk_get_first_selected (desk));
  g_autoptr (GPtrArray) players = orderly_forces_list_players (orderly_desk_get_game (desk));

  self->desk = g_object_ref (desk);
  add_reader (self, NULL, NULL, g_strdup (_ ("Everyone")));
  ORDERLY_FOR_EACH (OrderlyThing, side, orderly_desk_get_game (desk), &orderly_side_table)
    add_reader (self, side, NULL, g_strdup_printf (_ ("Side: %s"), side->name));
  for (guint i = 0; i < players->len; i++)
    add_reader (self, NULL, players->pdata[i],
                g_strdup_printf (_ ("Player: %s"), (const char *)players->pdata[i]));
  if (selected != NULL)
    add_reader (self, &selected->thing, NULL,
                g_strdup_printf (_ ("Unit: %s"), selected->thing.name));

  g_signal_connect_object (self->whose, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->paper, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  gtk_widget_grab_focus (self->print);
  gtk_window_present (GTK_WINDOW (self));
}
