#include "orderly-print-dialog.h"

#include "orderly-chooser.h"
#include "orderly-enlarger.h"
#include "orderly-files.h"
#include "orderly-game-widget.h"
#include "orderly-output.h"
#include "orderly-page-preview.h"
#include "orderly-preferences.h"
#include "orderly-print-audiences.h"
#include "orderly-print-job.h"
#include "orderly-printer.h"
#include "orderly-scenario.h"
#include "orderly-task.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 1010
#define HEIGHT 660

#define HABITS "orderly-print-habits"

/* What was last printed from a game, which its controller keeps. The reader is not kept, so that
 * the umpire's copy is never handed out from habit. */
typedef struct
{
  guint kind; /* its place in the list */
  gboolean is_only_changed;
} Habits;

struct _OrderlyPrintDialog
{
  AdwWindow parent_instance;

  AdwComboRow *kind;
  AdwComboRow *whose;
  AdwComboRow *paper;
  GtkSwitch *changed;
  GtkLabel *summary;
  GtkWidget *buttons;
  GtkWidget *print;
  OrderlyPagePreview *preview;

  OrderlyController *controller;
  OrderlyPrintKind kinds[ORDERLY_N_PRINT_KINDS]; /* by their place in the list */
  GArray *readers;                               /* OrderlyPrintAudience */
  guint set_aside; /* the reader that a kind for the umpire has displaced, or the umpire */
  OrderlyPrintout *printout;
  char *pdf_path;

  gboolean is_working; /* a task is making or writing its pages */
  gboolean is_held;    /* its pages are being printed, and must not be laid out again */
  gboolean is_stale;   /* the game or the choices have changed meanwhile */
};

G_DEFINE_FINAL_TYPE (OrderlyPrintDialog, orderly_print_dialog, ADW_TYPE_WINDOW)

static void
show_summary (OrderlyPrintDialog *self, const char *text, gboolean is_problem)
{
  gtk_label_set_label (self->summary, text);
  orderly_widget_set_class (GTK_WIDGET (self->summary), "error", is_problem);
}

static OrderlyPrintKind
get_kind (OrderlyPrintDialog *self)
{
  return self->kinds[adw_combo_row_get_selected (self->kind)];
}

static OrderlyPageSize
get_size (OrderlyPrintDialog *self)
{
  return orderly_paper_get_size (adw_combo_row_get_selected (self->paper));
}

static const OrderlyPrintAudience *
get_reader (OrderlyPrintDialog *self)
{
  return &g_array_index (self->readers, OrderlyPrintAudience,
                         adw_combo_row_get_selected (self->whose));
}

static gboolean
is_for_each_player (OrderlyPrintDialog *self)
{
  return adw_combo_row_get_selected (self->whose) == ORDERLY_PRINT_FOR_EACH_PLAYER;
}

static OrderlyPrintJob *
new_job (OrderlyPrintDialog *self, OrderlyPageSize size, GError **error)
{
  OrderlyPrintRequest request = { get_kind (self), size,
                                  .is_for_each_player = is_for_each_player (self),
                                  .is_only_changed = gtk_switch_get_active (self->changed) };

  return orderly_print_audience_resolve (get_reader (self), &request.audience, error)
             ? orderly_print_job_new (orderly_controller_get_session (self->controller), &request)
             : NULL;
}

/* Takes ownership of @printout. Without one, it shows @error, if there is that. */
static void
show_printout (OrderlyPrintDialog *self, OrderlyPrintout *printout, const GError *error)
{
  g_autoptr (GString) text = g_string_new (error != NULL ? error->message : NULL);
  int n_pages = printout != NULL ? orderly_document_count_pages (printout->document) : 0;

  orderly_page_preview_show (self->preview, printout != NULL ? printout->document : NULL);
  g_clear_pointer (&self->printout, orderly_printout_free);
  self->printout = printout;
  gtk_widget_set_sensitive (self->buttons, printout != NULL && !printout->is_empty);

  if (printout != NULL && !printout->is_empty)
    g_string_printf (text, ngettext ("%d page", "%d pages", n_pages), n_pages);
  if (printout != NULL && printout->remark != NULL)
    orderly_text_append (text, "\n", printout->remark);
  if (orderly_controller_is_looking_back (self->controller))
    orderly_text_append (text, "\n",
                         _ ("These pages are of the earlier moment that you are looking at."));
  show_summary (self, text->str, error != NULL);
}

static void update (OrderlyPrintDialog *self);

static void
on_laid_out (GtkWidget *dialog, gpointer data)
{
  OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (dialog);
  OrderlyPrintJob *job = data;

  self->is_working = FALSE;
  show_printout (self, g_steal_pointer (&job->printout), job->error);
  if (self->is_stale)
    update (self);
}

/* The last pages must not pass for those that were wanted. */
static void
on_cancelled (GtkWidget *dialog)
{
  ORDERLY_PRINT_DIALOG (dialog)->is_working = FALSE;
  show_printout (ORDERLY_PRINT_DIALOG (dialog), NULL, NULL);
  show_summary (ORDERLY_PRINT_DIALOG (dialog), _ ("Cancelled. Choose again to see the pages"),
                FALSE);
}

static void
lay_out (OrderlyPrintDialog *self, OrderlyPageSize size)
{
  static const OrderlyTaskFuncs task = { orderly_print_job_run, on_laid_out, on_cancelled,
                                         (GDestroyNotify)orderly_print_job_free };
  g_autoptr (GError) error = NULL;
  OrderlyPrintJob *job = NULL;

  self->is_working = TRUE;
  job = new_job (self, size, &error);
  self->is_working = job != NULL;
  self->is_stale = FALSE;
  if (job == NULL)
    show_printout (self, NULL, error);
  else
    orderly_task_start (GTK_WIDGET (self), _ ("Laying Out the Pages…"), &task, job);
}

static void
update (OrderlyPrintDialog *self)
{
  self->is_stale = TRUE;
  if (!self->is_held && !self->is_working)
    lay_out (self, get_size (self));
}

/* The debrief is the umpire's alone, and chits are not handed out. Whoever was chosen comes back
 * with the next kind, so that a player is not given the umpire's copy by mistake. */
static void
on_kind_changed (OrderlyPrintDialog *self)
{
  OrderlyPrintKind kind = get_kind (self);
  guint whose = adw_combo_row_get_selected (self->whose);

  if (whose == ORDERLY_PRINT_FOR_UMPIRE)
    whose = self->set_aside;
  self->set_aside = ORDERLY_PRINT_FOR_UMPIRE;
  if (kind == ORDERLY_PRINT_DEBRIEF
      || (kind == ORDERLY_PRINT_CHITS && whose == ORDERLY_PRINT_FOR_EACH_PLAYER))
    {
      self->set_aside = whose;
      whose = ORDERLY_PRINT_FOR_UMPIRE;
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->whose), kind != ORDERLY_PRINT_DEBRIEF);

  if (whose != adw_combo_row_get_selected (self->whose))
    adw_combo_row_set_selected (self->whose, whose);
  else
    update (self);
}

/* Only pages that are really out count as printed. */
static void
finish (OrderlyPrintDialog *self, const char *news)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = NULL;
  Habits habits = { adw_combo_row_get_selected (self->kind),
                    gtk_switch_get_active (self->changed) };
  GtkWindow *umpire = NULL;

  g_object_set_data_full (G_OBJECT (self->controller), HABITS, g_memdup2 (&habits, sizeof habits),
                          g_free);
  self->is_held = TRUE;
  if (!orderly_session_record_digests (orderly_controller_get_session (self->controller),
                                       self->printout->digests, &error))
    warning =
        g_strdup_printf (_ ("%s, but the game could not note that: %s"), news, error->message);
  orderly_controller_say (self->controller, warning != NULL ? warning : news, warning != NULL);

  /* When this and the file chooser close together, a window manager may leave the keyboard with
   * neither's parent. */
  umpire = gtk_window_get_transient_for (GTK_WINDOW (self));
  gtk_window_close (GTK_WINDOW (self));
  if (umpire != NULL)
    gtk_window_present (umpire);
}

static void
on_written (GtkWidget *dialog, gpointer data)
{
  OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (dialog);
  OrderlyPrintJob *job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = orderly_path_abbreviate (self->pdf_path);
  g_autofree char *text = g_strdup_printf (_ ("The pages are saved as %s"), name);

  self->is_working = FALSE;
  show_printout (self, g_steal_pointer (&job->printout), NULL);
  if (orderly_output_write (self->pdf_path, ORDERLY_OUTPUT_PDF, job->pdf, &error))
    finish (self, text);
  else
    show_summary (self, error->message, TRUE);
}

/* The task has the pages to itself. */
static void
on_file_chosen (GtkWidget *asker, const char *path)
{
  static const OrderlyTaskFuncs task = { orderly_print_job_run, on_written, on_cancelled,
                                         (GDestroyNotify)orderly_print_job_free };
  OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (asker);

  if (self->printout == NULL || self->is_working || self->is_held)
    return;

  g_free (self->pdf_path);
  self->pdf_path = g_strdup (path);
  self->is_working = TRUE;
  orderly_page_preview_show (self->preview, NULL);
  orderly_task_start (asker, _ ("Writing the PDF…"), &task,
                      orderly_print_job_new_for_pdf (g_steal_pointer (&self->printout)));
}

/* It names the reader, so that a secret page does not take the place of the players' pile. */
static char *
suggest_file_name (OrderlyPrintDialog *self)
{
  const OrderlyScenario *scenario =
      orderly_game_get_scenario (orderly_controller_get_game (self->controller));
  g_autofree char *title = orderly_files_make_safe_name (scenario->title);
  g_autofree char *kind = orderly_files_make_safe_name (
      orderly_choice_get_label (orderly_print_kinds, get_kind (self)));
  g_autofree char *reader = orderly_files_make_safe_name (get_reader (self)->label);
  g_autofree char *what = g_strjoin (", ", kind, is_for_each_player (self) ? NULL : reader, NULL);

  /* Translators: a file name, from the game's title, the kind of paper and the turn. */
  return g_strdup_printf (_ ("%s, %s, turn %d.pdf"), title, what, scenario->turn);
}

static void
on_save (OrderlyPrintDialog *self)
{
  g_autofree char *name = suggest_file_name (self);
  g_autofree char *folder = g_path_get_dirname (
      orderly_session_get_path (orderly_controller_get_session (self->controller)));

  orderly_choose_file (GTK_WIDGET (self), &(OrderlyFileQuestion){ _ ("Save as PDF"), folder, name },
                       on_file_chosen);
}

/* Whether the pages that it has will do for paper of @size. */
static gboolean
has_pages_for (OrderlyPrintDialog *self, OrderlyPageSize size)
{
  OrderlyPageSize own = { 0 };

  if (self->printout == NULL || self->is_stale)
    return FALSE;
  own = orderly_document_get_size (self->printout->document);
  return G_APPROX_VALUE (size.width, own.width, 1) && G_APPROX_VALUE (size.height, own.height, 1);
}

static void
lay_out_for_printer (GtkWindow *dialog, OrderlyPageSize size)
{
  if (!has_pages_for (ORDERLY_PRINT_DIALOG (dialog), size))
    lay_out (ORDERLY_PRINT_DIALOG (dialog), size);
}

static gboolean
get_pages (GtkWindow *dialog, const OrderlyDocument **pages)
{
  const OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (dialog);

  *pages = self->printout != NULL && !self->is_working ? self->printout->document : NULL;
  return !self->is_working || !gtk_widget_get_realized (GTK_WIDGET (dialog));
}

static void
on_printed (GtkWindow *dialog, OrderlyPrinted printed, const GError *error)
{
  OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (dialog);

  self->is_held = FALSE;
  if (!gtk_widget_get_realized (GTK_WIDGET (dialog)))
    return;
  if (printed == ORDERLY_PRINTED_SOME)
    {
      orderly_print_digests_free (self->printout->digests);
      self->printout->digests = orderly_print_digests_new ();
    }
  if (printed != ORDERLY_PRINTED_NOTHING)
    finish (self, _ ("The pages have gone to the printer"));
  else if (!has_pages_for (self, get_size (self)))
    update (self);
  if (error != NULL)
    show_summary (self, error->message, TRUE);
}

static void
on_print (OrderlyPrintDialog *self)
{
  static const OrderlyPrinterFuncs funcs = { lay_out_for_printer, get_pages, on_printed };

  if (self->is_held || self->is_working)
    return;

  self->is_held = TRUE;
  orderly_printer_print (
      GTK_WINDOW (self),
      orderly_game_get_scenario (orderly_controller_get_game (self->controller))->title,
      adw_combo_row_get_selected (self->paper), &funcs);
}

static void
orderly_print_dialog_finalize (GObject *object)
{
  OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (object);

  g_clear_pointer (&self->printout, orderly_printout_free);
  g_array_unref (self->readers);
  g_free (self->pdf_path);
  g_object_unref (self->controller);
  G_OBJECT_CLASS (orderly_print_dialog_parent_class)->finalize (object);
}

static void
orderly_print_dialog_class_init (OrderlyPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_print_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (ORDERLY_TYPE_PAGE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, whose);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, changed);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPrintDialog, print);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
orderly_print_dialog_init (OrderlyPrintDialog *self)
{

  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, HEIGHT);
  self->set_aside = ORDERLY_PRINT_FOR_UMPIRE;
  orderly_widget_offer_choices (GTK_WIDGET (self->paper), orderly_papers);
  adw_combo_row_set_selected (self->paper,
                              (guint)orderly_preference_get (ORDERLY_PREFERENCE_PAPER));
}

static void
list_readers (OrderlyPrintDialog *self)
{
  self->readers = orderly_print_audiences_list (self->controller);
  for (guint i = 0; i < self->readers->len; i++)
    gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->whose)),
                            g_array_index (self->readers, OrderlyPrintAudience, i).label);
}

static void
list_kinds (OrderlyPrintDialog *self)
{
  int n_kinds = 0;

  for (OrderlyPrintKind kind = 0; kind < ORDERLY_N_PRINT_KINDS; kind++)
    if (orderly_print_kind_is_offered (kind, orderly_controller_get_game (self->controller)))
      {
        self->kinds[n_kinds++] = kind;
        gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->kind)),
                                orderly_choice_get_label (orderly_print_kinds, kind));
      }
}

static void
choose_kind (OrderlyPrintDialog *self, OrderlyPrintKind kind)
{
  for (guint i = 0; i < g_list_model_get_n_items (adw_combo_row_get_model (self->kind)); i++)
    if (self->kinds[i] == kind)
      adw_combo_row_set_selected (self->kind, i);
}

/* Packs are printed once, and would be a long wait in the middle of a bound. */
static void
follow_habits (OrderlyPrintDialog *self)
{
  const Habits *habits = g_object_get_data (G_OBJECT (self->controller), HABITS);

  if (habits == NULL || self->kinds[habits->kind] == ORDERLY_PRINT_PACK)
    return;
  adw_combo_row_set_selected (self->kind, habits->kind);
  gtk_switch_set_active (self->changed, habits->is_only_changed);
}

void
orderly_print_dialog_show (GtkWidget *opener, const char *action, GVariant *kind)
{
  OrderlyController *controller = orderly_controller_of (opener);
  OrderlyPrintDialog *self = g_object_new (ORDERLY_TYPE_PRINT_DIALOG, "transient-for",
                                           orderly_widget_get_window (opener), NULL);

  orderly_dialog_let_outlive_parent (GTK_WINDOW (self));
  self->controller = g_object_ref (controller);
  list_kinds (self);
  list_readers (self);
  if (kind != NULL)
    choose_kind (self,
                 orderly_choice_find (orderly_print_kinds, g_variant_get_string (kind, NULL)));
  else
    follow_habits (self);

  g_signal_connect_object (self->kind, "notify::selected", G_CALLBACK (on_kind_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->whose, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->paper, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->changed, "notify::active", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  on_kind_changed (self);
  gtk_widget_grab_focus (self->print);
}
