#include "orderly-import-dialog.h"

#include "orderly-counts.h"
#include "orderly-curtain.h"
#include "orderly-edit.h"
#include "orderly-editor.h"
#include "orderly-enlarger.h"
#include "orderly-focus.h"
#include "orderly-import-columns.h"
#include "orderly-import-delivery.h"
#include "orderly-import-preview.h"
#include "orderly-picker.h"
#include "orderly-registry.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-wait.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 940
#define HEIGHT 620

/* Work that takes less than this shows no progress. */
#define PULSE_MS 250

struct _OrderlyImportDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *add_file;
  GtkButton *accept;
  GtkProgressBar *progress;
  GtkLabel *problem;
  GtkWidget *body;
  GtkListView *preview;
  AdwComboRow *rules;
  GtkWidget *sides_row;
  GtkSwitch *by_side;
  GtkWidget *parent_row;
  OrderlyPicker *parent;
  GtkLabel *notes;
  GtkBox *columns;

  OrderlyController *controller; /* NULL for a new game */
  OrderlyImportJob *job;         /* the last that finished; NULL while one runs */
  GCancellable *cancellable;
  guint pulse_source;
};

G_DEFINE_FINAL_TYPE (OrderlyImportDialog, orderly_import_dialog, ADW_TYPE_WINDOW)

static void build_again (OrderlyImportDialog *self);

static void
set_busy (OrderlyImportDialog *self, gboolean is_busy)
{
  /* A bar that has pulsed goes on asking for frames, even hidden, until it is given a fraction. */
  if (!is_busy)
    gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_busy);
  gtk_widget_set_sensitive (self->body, !is_busy);
  gtk_widget_set_sensitive (self->add_file, !is_busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), !is_busy && self->job->game != NULL);
}

static gboolean
pulse (gpointer dialog)
{
  OrderlyImportDialog *self = dialog;

  set_busy (self, TRUE);
  gtk_progress_bar_pulse (self->progress);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    orderly_curtain_present_dialog (GTK_WINDOW (self));
  return G_SOURCE_CONTINUE;
}

static char *
describe_size (const OrderlyGame *game)
{
  guint n_units = (guint)orderly_game_get_last_key (game, &orderly_unit_table);
  guint n_elements = (guint)orderly_game_get_last_key (game, &orderly_element_table);
  g_autofree char *units = orderly_counts_format (ORDERLY_WANT_UNIT, n_units);
  g_autofree char *elements = orderly_counts_format (ORDERLY_WANT_ELEMENT, n_elements);

  return g_strconcat (units, n_elements > 0 ? ", " : NULL, elements, NULL);
}

static char *
describe_sources (const OrderlyImportJob *job)
{
  GString *text = g_string_new (NULL);
  g_autofree char *size = job->game != NULL ? describe_size (job->game) : NULL;

  for (guint i = 0; i < orderly_import_count_sources (job->import); i++)
    {
      g_autofree char *name = g_path_get_basename (orderly_import_get_source_name (job->import, i));

      orderly_text_append (text, ", ", name);
      g_string_append_printf (text, " (%s)", orderly_import_get_format (job->import, i));
    }
  if (size != NULL)
    orderly_text_append (text, " · ", size);
  return g_string_free (text, FALSE);
}

static guint
count_sides_with_forces (const OrderlyGame *game)
{
  guint count = 0;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    count += side->first_unit != NULL || side->first_element != NULL;
  return count;
}

/* A list that is headed with a side of the game belongs there, whatever is selected. One with no
 * heading is given the side Blue, which says nothing. */
static void
follow_heading (OrderlyImportDialog *self, const OrderlyGame *imported)
{
  const OrderlyThing *heading =
      (const OrderlyThing *)orderly_game_get_first (imported, &orderly_side_table);
  const OrderlyThing *side = orderly_names_find (orderly_controller_get_game (self->controller),
                                                 ORDERLY_WANT_SIDE, heading->name, NULL);

  if (side != NULL && !g_str_equal (heading->name, _ ("Blue"))
      && orderly_thing_get_side (orderly_picker_get_thing (self->parent))
             != orderly_thing_as_side (side))
    orderly_picker_set_thing (self->parent, side);
}

static void
show_destination (OrderlyImportDialog *self, const OrderlyImportJob *job)
{
  gboolean has_sides =
      self->controller != NULL && job->game != NULL && count_sides_with_forces (job->game) > 1;

  for (guint i = 0; orderly_registry_list ()[i] != NULL; i++)
    if (orderly_registry_list ()[i] == job->rules)
      adw_combo_row_set_selected (self->rules, i);
  if (self->controller != NULL && job->game != NULL && (job->paths != NULL || job->pasted != NULL))
    follow_heading (self, job->game);
  if (has_sides != gtk_widget_get_visible (self->sides_row))
    gtk_switch_set_active (self->by_side, has_sides);
  gtk_widget_set_visible (self->sides_row, has_sides);
}

static void
on_role_chosen (GtkWidget *dialog, guint table, guint column, OrderlyRole role)
{
  OrderlyImportDialog *self = ORDERLY_IMPORT_DIALOG (dialog);

  if (self->job == NULL)
    return;
  orderly_import_set_role (self->job->import, table, column, role);
  build_again (self);
}

static void
show_job (OrderlyImportDialog *self, const OrderlyImportJob *job)
{
  g_autoptr (GtkNoSelection) lines =
      gtk_no_selection_new (G_LIST_MODEL (gtk_string_list_new ((const char *const *)job->lines)));
  g_autofree char *sources = describe_sources (job);
  g_autoptr (GString) notes = g_string_new (NULL);

  for (int i = 0; job->notes != NULL && job->notes[i] != NULL; i++)
    g_string_append_printf (notes, "%s• %s", i > 0 ? "\n" : "", job->notes[i]);
  gtk_label_set_label (self->notes, notes->len > 0 ? notes->str : _ ("Nothing"));
  adw_window_title_set_subtitle (self->title, sources);
  orderly_label_show (self->problem, job->error != NULL ? job->error->message : NULL);
  gtk_list_view_set_model (self->preview, GTK_SELECTION_MODEL (lines));
  orderly_import_columns_show (self->columns, job->import, job->rules, on_role_chosen);
  show_destination (self, job);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer dialog)
{
  g_autoptr (OrderlyImportDialog) self = dialog;
  g_autoptr (OrderlyImportJob) job = orderly_import_job_finish (result);

  if (job == NULL)
    return;

  /* With nothing read there is nothing to correct, and the window can say why. */
  g_clear_handle_id (&self->pulse_source, g_source_remove);
  if (orderly_import_count_sources (job->import) == 0)
    {
      gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                                  "win.complain", "s", job->error->message);
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  show_job (self, job);
  self->job = g_steal_pointer (&job);
  set_busy (self, FALSE);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->accept));
  orderly_curtain_present_dialog (GTK_WINDOW (self));
}

/* The new job takes over the import. */
static void
start_job (OrderlyImportDialog *self, const char *const *paths, GBytes *pasted)
{
  g_autoptr (OrderlyImportJob) last = g_steal_pointer (&self->job);
  OrderlyImportJob *job = orderly_import_job_new ();

  job->import = last != NULL ? g_steal_pointer (&last->import) : orderly_import_new ();
  orderly_import_set_joining (job->import, self->controller != NULL);
  job->paths = g_strdupv ((GStrv)paths);
  job->pasted = pasted != NULL ? g_bytes_ref (pasted) : NULL;
  if (self->controller != NULL)
    job->rules = orderly_game_get_rules (orderly_controller_get_game (self->controller));
  else if (last != NULL)
    job->rules = orderly_registry_list ()[adw_combo_row_get_selected (self->rules)];

  self->pulse_source = g_timeout_add (PULSE_MS, pulse, self);
  orderly_import_job_start (job, self->cancellable, on_job_done, g_object_ref (self));
}

static void
build_again (OrderlyImportDialog *self)
{
  if (self->job != NULL)
    start_job (self, NULL, NULL);
}

static void
on_file_chosen (GtkWidget *dialog, const char *path)
{
  if (ORDERLY_IMPORT_DIALOG (dialog)->job != NULL)
    start_job (ORDERLY_IMPORT_DIALOG (dialog), (const char *[]){ path, NULL }, NULL);
}

void
orderly_import_choose_file (GtkWidget *asker, OrderlyFileChosen on_chosen)
{
  static const char *const patterns[] = { ORDERLY_IMPORT_SUFFIXES, NULL };

  orderly_choose_file (
      asker,
      &(OrderlyFileQuestion){ _ ("Import Forces"),
                              .kind = _ ("Lists, spreadsheets, rosters and scenarios"),
                              .patterns = patterns },
      on_chosen);
}

static void
on_add_file (OrderlyImportDialog *self)
{
  orderly_import_choose_file (GTK_WIDGET (self), on_file_chosen);
}

static char *
write_command (const OrderlyImportDialog *self, const char *path)
{
  const OrderlyThing *parent =
      gtk_switch_get_active (self->by_side) ? NULL : orderly_picker_get_thing (self->parent);
  g_autofree char *file = orderly_text_quote (path);
  g_autofree char *word =
      parent != NULL ? orderly_names_refer (orderly_controller_get_game (self->controller), parent)
                     : NULL;

  return g_strconcat ("import ", file, word != NULL ? " to " : NULL, word, NULL);
}

/* Only a command changes a game, so what was previewed goes to one by way of a scenario file. */
static void
add_to_game (OrderlyImportDialog *self, const char *path)
{
  g_autofree char *command = write_command (self, path);

  if (orderly_controller_run_one (self->controller, "%s", command))
    gtk_window_close (GTK_WINDOW (self));
  else
    orderly_label_show (self->problem, orderly_controller_get_answer (self->controller)->text);
}

/* Takes @path. */
static void
start_game (OrderlyImportDialog *self, char *path)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-path", "^ay", path);
  g_free (path);
}

static void
on_delivered (GtkWidget *dialog, gpointer data)
{
  OrderlyImportDialog *self = ORDERLY_IMPORT_DIALOG (dialog);
  OrderlyImportDelivery *delivery = data;

  if (delivery->error != NULL)
    orderly_label_show (self->problem, delivery->error->message);
  else if (delivery->is_new_game)
    start_game (self, g_steal_pointer (&delivery->path));
  else
    add_to_game (self, delivery->path);
}

static void
on_accept (OrderlyImportDialog *self)
{
  static const OrderlyLongTask task = { orderly_import_delivery_write, on_delivered,
                                        (GDestroyNotify)orderly_import_delivery_free };

  if (self->job != NULL && self->job->game != NULL)
    orderly_wait_for (GTK_WIDGET (self), _ ("Importing…"), &task,
                      orderly_import_delivery_new (self->job, self->controller == NULL));
}

/* A job that is running holds the dialog, which is therefore not disposed of by closing it. */
static void
orderly_import_dialog_unrealize (GtkWidget *widget)
{
  OrderlyImportDialog *self = ORDERLY_IMPORT_DIALOG (widget);

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->pulse_source, g_source_remove);
  g_clear_pointer (&self->job, orderly_import_job_unref);
  GTK_WIDGET_CLASS (orderly_import_dialog_parent_class)->unrealize (widget);
}

static void
orderly_import_dialog_finalize (GObject *object)
{
  g_object_unref (ORDERLY_IMPORT_DIALOG (object)->cancellable);
  g_clear_object (&ORDERLY_IMPORT_DIALOG (object)->controller);
  G_OBJECT_CLASS (orderly_import_dialog_parent_class)->finalize (object);
}

static void
orderly_import_dialog_class_init (OrderlyImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_import_dialog_finalize;
  widget_class->unrealize = orderly_import_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (ORDERLY_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, add_file);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, body);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, sides_row);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, by_side);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, parent_row);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, parent);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, columns);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_add_file);
}

static void
orderly_import_dialog_init (OrderlyImportDialog *self)
{
  g_autoptr (GtkListItemFactory) factory = orderly_import_preview_new_factory ();
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, HEIGHT);
  self->cancellable = g_cancellable_new ();
  gtk_list_view_set_factory (self->preview, factory);
  orderly_focus_make_one_stop (GTK_WIDGET (self->preview));
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    gtk_string_list_append (names, (*rules)->name);
  adw_combo_row_set_model (self->rules, G_LIST_MODEL (names));
  g_signal_connect_swapped (self->rules, "notify::selected", G_CALLBACK (build_again), self);
  gtk_widget_set_visible (self->sides_row, FALSE);
}

static void
offer_parents (OrderlyImportDialog *self, OrderlyController *controller)
{
  self->controller = g_object_ref (controller);
  gtk_button_set_label (self->accept, _ ("_Add to the Game"));
  orderly_picker_set_up (
      self->parent, self->controller,
      orderly_edit_get_parents (
          orderly_game_get_rules (orderly_controller_get_game (self->controller)),
          &orderly_unit_table),
      _ ("Comes under"));
  orderly_picker_set_thing (self->parent,
                            orderly_editor_find_parent (self->controller, &orderly_unit_table));
  g_object_bind_property (self->by_side, "active", self->parent_row, "visible",
                          G_BINDING_INVERT_BOOLEAN);
}

/* @controller is NULL for a new game, and either @paths or @pasted may be. @parent must have the
 * actions win.complain and win.edit-path. */
void
orderly_import_dialog_read (GtkWindow *parent, OrderlyController *controller,
                            const char *const *paths, GBytes *pasted)
{
  OrderlyImportDialog *self =
      g_object_new (ORDERLY_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);

  orderly_dialog_let_outlive_parent (GTK_WINDOW (self));
  gtk_widget_set_visible (GTK_WIDGET (self->rules), controller == NULL);
  gtk_widget_set_visible (self->parent_row, controller != NULL);
  if (controller != NULL)
    offer_parents (self, controller);
  gtk_widget_realize (GTK_WIDGET (self));
  start_job (self, paths, pasted);
}
