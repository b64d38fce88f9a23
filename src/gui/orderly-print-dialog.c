#include "orderly-print-dialog.h"

#include "orderly-chooser.h"
#include "orderly-error.h"
#include "orderly-files.h"
#include "orderly-knowledge.h"
#include "orderly-page-preview.h"
#include "orderly-preferences.h"
#include "orderly-print-job.h"
#include "orderly-printout.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-wait.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* The first two readers. */
enum
{
  EACH_PLAYER,
  UMPIRE,
};

/* An audience that outlasts changes to the game. */
typedef struct
{
  OrderlyNode *node; /* a side or a unit */
  char *player;
} Reader;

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

  OrderlyDesk *desk;
  OrderlyPrintKind kinds[ORDERLY_N_PRINT_KINDS]; /* by their place in the list */
  GArray *readers;
  guint set_aside; /* the reader that a kind for the umpire has displaced, or UMPIRE */
  OrderlyPrintout *printout;
  char *pdf_path;
};

G_DEFINE_FINAL_TYPE (OrderlyPrintDialog, orderly_print_dialog, ADW_TYPE_WINDOW)

/* The printer stays chosen for the rest of the evening. */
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

static gboolean
read_request (OrderlyPrintDialog *self, OrderlyPageSize size, OrderlyPrintRequest *request,
              GError **error)
{
  guint whose = adw_combo_row_get_selected (self->whose);
  const Reader *reader = &g_array_index (self->readers, Reader, whose);
  const OrderlyThing *thing = orderly_node_get_thing (reader->node);

  *request = (OrderlyPrintRequest){
    get_kind (self),
    size,
    { orderly_thing_as_side (thing), reader->player, orderly_thing_as_unit (thing) },
    whose == EACH_PLAYER,
    gtk_switch_get_active (self->changed),
  };
  /* With no unit, the audience would be the umpire. */
  return reader->node == NULL || thing != NULL
         || orderly_reject (error, _ ("That unit is no longer in the game"));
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
  if (orderly_session_is_looking_back (orderly_desk_get_session (self->desk)))
    orderly_text_append (text, "\n",
                         _ ("These pages are of the earlier moment that you are looking at."));
  show_summary (self, text->str, error != NULL);
}

static gboolean
lay_out (OrderlyPrintDialog *self, OrderlyPageSize size)
{
  g_autoptr (GError) error = NULL;
  OrderlyPrintRequest request;
  OrderlyPrintout *printout =
      read_request (self, size, &request, &error)
          ? orderly_printout_new (orderly_desk_get_session (self->desk), &request, &error)
          : NULL;

  show_printout (self, printout, error);
  return printout != NULL;
}

static void
on_laid_out (GtkWidget *dialog, gpointer data)
{
  OrderlyPrintJob *job = data;

  show_printout (ORDERLY_PRINT_DIALOG (dialog), g_steal_pointer (&job->printout), job->error);
}

/* Returns FALSE if the game is small enough to do without. */
static gboolean
start_job (OrderlyPrintDialog *self, const OrderlyLongTask *task, const char *doing)
{
  OrderlySession *session = orderly_desk_get_session (self->desk);
  OrderlyPrintRequest request;

  if (!orderly_print_job_is_needed (session, get_kind (self))
      || !read_request (self, get_size (self), &request, NULL))
    return FALSE;

  /* If the wait is cancelled, the last pages must not pass for these. */
  if (task->finish == on_laid_out)
    show_printout (self, NULL, NULL);
  orderly_wait_for (GTK_WIDGET (self), doing, task, orderly_print_job_new (session, &request));
  return TRUE;
}

static void
update (OrderlyPrintDialog *self)
{
  static const OrderlyLongTask task = { orderly_print_job_lay_out, on_laid_out,
                                        (GDestroyNotify)orderly_print_job_free };

  if (!start_job (self, &task, _ ("Laying Out the Pages…")))
    lay_out (self, get_size (self));
}

/* The debrief is the umpire's alone, and chits are not handed out. Whoever was chosen comes back
 * with the next kind, so that a player is not given the umpire's copy by mistake. */
static void
on_kind_changed (OrderlyPrintDialog *self)
{
  OrderlyPrintKind kind = get_kind (self);
  guint whose = adw_combo_row_get_selected (self->whose);

  if (whose == UMPIRE)
    whose = self->set_aside;
  self->set_aside = UMPIRE;
  if (kind == ORDERLY_PRINT_DEBRIEF || (kind == ORDERLY_PRINT_CHITS && whose == EACH_PLAYER))
    {
      self->set_aside = whose;
      whose = UMPIRE;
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
  GtkWindow *umpire = NULL;

  if (!orderly_session_record_imprints (orderly_desk_get_session (self->desk),
                                        self->printout->imprints, &error))
    warning =
        g_strdup_printf (_ ("%s, but the game could not note that: %s"), news, error->message);
  orderly_desk_say (self->desk, warning != NULL ? warning : news, warning != NULL);

  /* When this and the file chooser close together, a window manager may leave the keyboard with
   * neither's parent. */
  umpire = gtk_window_get_transient_for (GTK_WINDOW (self));
  gtk_window_close (GTK_WINDOW (self));
  if (umpire != NULL)
    gtk_window_present (umpire);
}

static void
save (OrderlyPrintDialog *self, GBytes *pdf)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = orderly_path_abbreviate (self->pdf_path);
  g_autofree char *text = g_strdup_printf (_ ("The pages are saved as %s"), name);

  if (orderly_files_write (self->pdf_path, pdf, &error))
    finish (self, text);
  else
    show_summary (self, error->message, TRUE);
}

static void
on_written (GtkWidget *dialog, gpointer data)
{
  const OrderlyPrintJob *job = data;

  on_laid_out (dialog, data);
  if (job->pdf != NULL)
    save (ORDERLY_PRINT_DIALOG (dialog), job->pdf);
}

static void
on_file_chosen (GtkWidget *asker, const char *path)
{
  static const OrderlyLongTask task = { orderly_print_job_write, on_written,
                                        (GDestroyNotify)orderly_print_job_free };
  OrderlyPrintDialog *self = ORDERLY_PRINT_DIALOG (asker);
  g_autoptr (GBytes) pdf = NULL;

  g_free (self->pdf_path);
  self->pdf_path = g_strdup (path);
  if (self->printout == NULL || start_job (self, &task, _ ("Writing the PDF…")))
    return;

  pdf = orderly_document_write_pdf (self->printout->document);
  save (self, pdf);
}

static void
on_save (OrderlyPrintDialog *self)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (orderly_desk_get_game (self->desk));
  g_autofree char *stem = orderly_files_make_safe_name (scenario->title);
  g_autofree char *kind = orderly_files_make_safe_name (
      orderly_choice_get_label (orderly_print_kinds, get_kind (self)));
  /* Translators: a file name, from the game's title, the kind of paper and the turn. */
  g_autofree char *name = g_strdup_printf (_ ("%s, %s, turn %d.pdf"), stem, kind, scenario->turn);
  g_autofree char *folder =
      g_path_get_dirname (orderly_session_get_path (orderly_desk_get_session (self->desk)));

  orderly_choose_file (GTK_WIDGET (self), &(OrderlyFileQuestion){ _ ("Save as PDF"), folder, name },
                       on_file_chosen);
}

/* The print dialog has the last word on the paper. */
static void
on_begin_print (OrderlyPrintDialog *self, GtkPrintContext *context, GtkPrintOperation *operation)
{
  if (lay_out (self, (OrderlyPageSize){ gtk_print_context_get_width (context),
                                        gtk_print_context_get_height (context) }))
    gtk_print_operation_set_n_pages (operation,
                                     orderly_document_count_pages (self->printout->document));
  else
    gtk_print_operation_cancel (operation);
}

static void
on_draw_page (OrderlyPrintDialog *self, GtkPrintContext *context, int page)
{
  orderly_document_draw_page (self->printout->document, page,
                              gtk_print_context_get_cairo_context (context));
}

/* GTK reports its own preview as a job that went through. */
static gboolean
on_preview (gboolean *is_preview)
{
  *is_preview = TRUE;
  return FALSE;
}

static gboolean
has_every_page (GtkPrintSettings *job)
{
  return gtk_print_settings_get_print_pages (job) == GTK_PRINT_PAGES_ALL
         && gtk_print_settings_get_page_set (job) == GTK_PAGE_SET_ALL;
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
  gboolean is_preview = FALSE;

  g_signal_connect_swapped (operation, "preview", G_CALLBACK (on_preview), &is_preview);
  g_signal_connect_swapped (operation, "begin-print", G_CALLBACK (on_begin_print), hold);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), hold);

  /* The pages must not be laid out again while they are being drawn. */
  g_signal_handlers_block_by_func (self->desk, update, self);
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW (self), &error);
  g_signal_handlers_unblock_by_func (self->desk, update, self);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY && !is_preview && self->printout != NULL)
    {
      g_set_object (&settings, gtk_print_operation_get_print_settings (operation));
      if (!has_every_page (settings))
        {
          orderly_imprints_free (self->printout->imprints);
          self->printout->imprints = orderly_imprints_new ();
        }
      finish (self, _ ("The pages have gone to the printer"));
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

  g_clear_pointer (&self->printout, orderly_printout_free);
  g_array_unref (self->readers);
  g_free (self->pdf_path);
  g_object_unref (self->desk);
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
  g_autoptr (GListModel) papers = orderly_choice_model_new (orderly_papers);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->set_aside = UMPIRE;
  self->readers = g_array_new (FALSE, FALSE, sizeof (Reader));
  g_array_set_clear_func (self->readers, (GDestroyNotify)clear_reader);
  adw_combo_row_set_model (self->paper, papers);
  adw_combo_row_set_selected (self->paper,
                              (guint)orderly_preference_get (ORDERLY_PREFERENCE_PAPER));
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

static void
list_readers (OrderlyPrintDialog *self)
{
  const OrderlyGame *game = orderly_desk_get_game (self->desk);
  const OrderlyUnit *selected =
      orderly_thing_get_unit (orderly_desk_get_first_selected (self->desk));
  g_autoptr (GPtrArray) players = orderly_forces_list_players (game);

  add_reader (self, NULL, NULL, g_strdup (_ ("Each player’s own")));
  add_reader (self, NULL, NULL, g_strdup (_ ("The umpire’s copy")));
  ORDERLY_FOR_EACH (OrderlyThing, side, game, &orderly_side_table)
    if (!side->removed)
      add_reader (self, side, NULL, g_strdup_printf (_ ("Side: %s"), side->name));
  for (guint i = 0; i < players->len; i++)
    add_reader (self, NULL, players->pdata[i],
                g_strdup_printf (_ ("Player: %s"), (const char *)players->pdata[i]));
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (unit == selected || unit->hidden)
      add_reader (
          self, &unit->thing, NULL,
          g_strdup_printf (orderly_unit_is_concealed (unit) ? _ ("Secret: %s") : _ ("Unit: %s"),
                           unit->thing.name));
}

static void
list_kinds (OrderlyPrintDialog *self)
{
  int n_kinds = 0;

  for (OrderlyPrintKind kind = 0; kind < ORDERLY_N_PRINT_KINDS; kind++)
    if (orderly_print_kind_is_offered (kind, orderly_desk_get_game (self->desk)))
      {
        self->kinds[n_kinds++] = kind;
        gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->kind)),
                                orderly_choice_get_label (orderly_print_kinds, kind));
      }
}

void
orderly_print_dialog_show (GtkWidget *opener, OrderlyDesk *desk)
{
  OrderlyPrintDialog *self = g_object_new (ORDERLY_TYPE_PRINT_DIALOG, "transient-for",
                                           orderly_widget_get_window (opener), NULL);

  self->desk = g_object_ref (desk);
  list_kinds (self);
  list_readers (self);

  g_signal_connect_object (self->kind, "notify::selected", G_CALLBACK (on_kind_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->whose, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->paper, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->changed, "notify::active", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  gtk_widget_grab_focus (self->print);
  gtk_window_present (GTK_WINDOW (self));
}
