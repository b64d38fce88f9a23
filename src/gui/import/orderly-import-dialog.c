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
#include "orderly-lines-view.h"
#include "orderly-picker.h"
#include "orderly-registry.h"
#include "orderly-task.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 1200
#define HEIGHT 640

struct _OrderlyImportDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *accept;
  GtkLabel *problem;
  OrderlyLinesView *lines;
  GtkListView *preview;
  AdwComboRow *rules;
  AdwComboRow *encoding;
  GtkWidget *sides_row;
  GtkSwitch *by_side;
  GtkWidget *parent_row;
  OrderlyPicker *parent;
  GtkWidget *use_selected;
  GtkLabel *selected_name;
  GtkLabel *notes;
  GtkBox *columns;

  OrderlyController *controller;   /* NULL for a new game */
  OrderlyImportJob *job;           /* the last that finished; NULL while one runs */
  OrderlyImportJob *next;          /* with what the umpire has changed since one began, or NULL */
  OrderlyImportDelivery *delivery; /* whose file a command is reading, or NULL */
};

G_DEFINE_FINAL_TYPE (OrderlyImportDialog, orderly_import_dialog, ADW_TYPE_WINDOW)

static const OrderlyChoice encodings[] = {
  { "windows-1252", N_ ("Western") },  { "windows-1250", N_ ("Central European") },
  { "windows-1251", N_ ("Cyrillic") }, { "windows-1253", N_ ("Greek") },
  { "windows-1254", N_ ("Turkish") },  { "windows-1257", N_ ("Baltic") },
  { "ISO-8859-2", N_ ("Latin-2") },    { "KOI8-R", N_ ("KOI8-R") },
  { "macintosh", N_ ("Mac Roman") },   { "IBM850", N_ ("DOS") },
  { "Shift_JIS", N_ ("Japanese") },    { "GB18030", N_ ("Chinese") },
  { "EUC-KR", N_ ("Korean") },         { NULL },
};

static void build_again (OrderlyImportDialog *self);

/* Forces that join a game must have been given a place in it. */
static void
update_accept (OrderlyImportDialog *self)
{
  gboolean needs_place = self->controller != NULL && !gtk_switch_get_active (self->by_side)
                         && orderly_picker_get_thing (self->parent) == NULL;

  gtk_widget_set_visible (self->use_selected, needs_place);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept),
                            self->job != NULL && self->job->game != NULL && !needs_place);
}

/* Where the umpire's changes wait for the job that is running. */
static OrderlyImportJob *
get_next_job (OrderlyImportDialog *self)
{
  if (self->next == NULL)
    self->next = orderly_import_job_new ();
  return self->next;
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

static void
on_use_selected (OrderlyImportDialog *self)
{
  orderly_picker_set_thing (self->parent,
                            orderly_editor_find_parent (self->controller, &orderly_unit_table));
  update_accept (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->accept));
}

/* What is selected may be the enemy, so only forces that name a side of the game are given a place:
 * the selected unit if it is on that side, or else the side. Forces that name none are called Blue,
 * which says nothing. */
static void
follow_heading (OrderlyImportDialog *self, const OrderlyImportJob *job)
{
  const char *name =
      ((const OrderlyThing *)orderly_game_get_first (job->game, &orderly_side_table))->name;
  const OrderlyThing *side = orderly_names_find (orderly_controller_get_game (self->controller),
                                                 ORDERLY_WANT_SIDE, name, NULL);
  const OrderlyThing *selected = orderly_editor_find_parent (self->controller, &orderly_unit_table);
  gboolean is_named = !g_str_equal (name, _ ("Blue"));

  for (guint i = 0; i < job->lines->len; i++)
    is_named |=
        ((const OrderlyImportLine *)job->lines->pdata[i])->reading.kind == ORDERLY_LINE_SIDE;
  if (side != NULL && is_named)
    orderly_picker_set_thing (self->parent,
                              &orderly_thing_get_side (selected)->thing == side ? selected : side);
}

static void
show_destination (OrderlyImportDialog *self, const OrderlyImportJob *job)
{
  gboolean has_sides =
      self->controller != NULL && job->game != NULL && count_sides_with_forces (job->game) > 1;

  for (guint i = 0; orderly_registry_list ()[i] != NULL; i++)
    if (orderly_registry_list ()[i] == job->rules)
      adw_combo_row_set_selected (self->rules, i);
  if (self->controller != NULL && job->game != NULL
      && orderly_picker_get_thing (self->parent) == NULL)
    follow_heading (self, job);
  if (has_sides != gtk_widget_get_visible (self->sides_row))
    gtk_switch_set_active (self->by_side, has_sides);
  gtk_widget_set_visible (self->sides_row, has_sides);
}

static void
set_role (GtkWidget *dialog, const char *action, GVariant *choice)
{
  OrderlyImportDialog *self = ORDERLY_IMPORT_DIALOG (dialog);
  guint table = 0;
  guint column = 0;
  guint role = 0;

  if (self->job == NULL)
    return;
  g_variant_get (choice, "(uuu)", &table, &column, &role);
  orderly_import_set_role (self->job->import, table, column, role);
  build_again (self);
}

static void
on_corrected (OrderlyImportDialog *self, const OrderlyCorrection *correction)
{
  g_array_append_vals (get_next_job (self)->corrections, correction, 1);
  build_again (self);
}

static void
on_edited (OrderlyImportDialog *self, guint source, const char *text)
{
  OrderlyImportJob *job = get_next_job (self);

  g_free (job->edited_text);
  job->edited_text = g_strdup (text);
  job->edited_source = source;
  build_again (self);
}

static void
on_encoding_chosen (OrderlyImportDialog *self)
{
  if (self->job == NULL)
    return;
  get_next_job (self)->encoding = encodings[adw_combo_row_get_selected (self->encoding)].id;
  build_again (self);
}

static void
show_encoding (OrderlyImportDialog *self, const OrderlyImport *import)
{
  const char *encoding = NULL;

  for (guint i = 0; encoding == NULL && i < orderly_import_count_sources (import); i++)
    encoding = orderly_import_get_encoding (import, i);
  gtk_widget_set_visible (GTK_WIDGET (self->encoding), encoding != NULL);
  for (guint i = 0; encoding != NULL && encodings[i].id != NULL; i++)
    if (g_str_equal (encodings[i].id, encoding))
      adw_combo_row_set_selected (self->encoding, i);
}

static void
show_job (OrderlyImportDialog *self, const OrderlyImportJob *job)
{
  g_autoptr (GtkNoSelection) lines =
      gtk_no_selection_new (G_LIST_MODEL (gtk_string_list_new ((const char *const *)job->tree)));
  g_autofree char *sources = describe_sources (job);
  g_autoptr (GString) notes = g_string_new (NULL);

  for (int i = 0; job->notes != NULL && job->notes[i] != NULL; i++)
    g_string_append_printf (notes, "%s• %s", i > 0 ? "\n\n" : "", job->notes[i]);
  gtk_label_set_label (self->notes, notes->len > 0 ? notes->str : _ ("Nothing"));
  adw_window_title_set_subtitle (self->title, sources);
  orderly_label_show (self->problem, job->error != NULL ? job->error->message : NULL);
  gtk_list_view_set_model (self->preview, GTK_SELECTION_MODEL (lines));
  orderly_import_columns_show (self->columns, job->import, job->rules);
  orderly_lines_view_show (self->lines, job->import, job->rules, job->lines);
  show_encoding (self, job->import);
  show_destination (self, job);
}

static void
on_job_done (GtkWidget *dialog, gpointer data)
{
  OrderlyImportDialog *self = ORDERLY_IMPORT_DIALOG (dialog);
  g_autoptr (OrderlyImportJob) job = orderly_import_job_ref (data);

  /* With nothing read there is nothing to correct, and the window can say why. */
  if (orderly_import_count_sources (job->import) == 0)
    {
      gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                                  "win.complain", "s", job->error->message);
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  /* What is out of date already would put the controls back under the umpire's hand. */
  if (self->next == NULL)
    show_job (self, job);
  self->job = g_steal_pointer (&job);
  if (self->next != NULL)
    {
      build_again (self);
      return;
    }
  update_accept (self);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->accept));
  orderly_curtain_present_dialog (GTK_WINDOW (self));
}

static void
give_up (GtkWidget *dialog)
{
  gtk_window_destroy (GTK_WINDOW (dialog));
}

/* The new job takes over the import. */
static void
start_job (OrderlyImportDialog *self, const char *const *paths, GBytes *pasted)
{
  static const OrderlyTaskFuncs task = { orderly_import_job_run, on_job_done, give_up,
                                         (GDestroyNotify)orderly_import_job_unref };
  g_autoptr (OrderlyImportJob) last = g_steal_pointer (&self->job);
  OrderlyImportJob *job = get_next_job (self);

  self->next = NULL;
  job->import = last != NULL ? g_steal_pointer (&last->import) : orderly_import_new ();
  orderly_import_set_joining (job->import, self->controller != NULL);
  job->paths = g_strdupv ((GStrv)paths);
  job->pasted = pasted != NULL ? g_bytes_ref (pasted) : NULL;
  if (self->controller != NULL)
    job->rules = orderly_controller_get_rules (self->controller);
  else if (last != NULL)
    job->rules = orderly_registry_list ()[adw_combo_row_get_selected (self->rules)];

  orderly_task_start (GTK_WIDGET (self), _ ("Reading…"), &task, job);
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

static void
on_answered (OrderlyImportDialog *self)
{
  const OrderlyAnswer *answer = orderly_controller_get_answer (self->controller);

  g_signal_handlers_disconnect_by_func (self->controller, on_answered, self);
  if (answer->is_failure)
    orderly_label_show (self->problem, answer->text);
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* Only a command changes a game, so what was previewed goes to one by way of a scenario file. */
static void
add_to_game (OrderlyImportDialog *self, OrderlyImportDelivery *delivery)
{
  g_autofree char *command = write_command (self, delivery->path);

  g_clear_pointer (&self->delivery, orderly_import_delivery_unref);
  self->delivery = g_rc_box_acquire (delivery);
  g_signal_connect_object (self->controller, "answered", G_CALLBACK (on_answered), self,
                           G_CONNECT_SWAPPED);
  orderly_controller_run_one (self->controller, "%s", command);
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
    add_to_game (self, delivery);
}

static void
on_accept (OrderlyImportDialog *self)
{
  static const OrderlyTaskFuncs task = { orderly_import_delivery_write, on_delivered, NULL,
                                         (GDestroyNotify)orderly_import_delivery_unref };

  /* If that corrects a line, the preview is made again instead. */
  orderly_widget_finish_typing (GTK_WIDGET (self));
  if (self->job != NULL && self->job->game != NULL)
    orderly_task_start (GTK_WIDGET (self), _ ("Importing…"), &task,
                        orderly_import_delivery_new (self->job, self->controller == NULL));
}

static void
orderly_import_dialog_unrealize (GtkWidget *widget)
{
  OrderlyImportDialog *self = ORDERLY_IMPORT_DIALOG (widget);

  g_clear_pointer (&self->job, orderly_import_job_unref);
  g_clear_pointer (&self->next, orderly_import_job_unref);
  g_clear_pointer (&self->delivery, orderly_import_delivery_unref);
  GTK_WIDGET_CLASS (orderly_import_dialog_parent_class)->unrealize (widget);
}

static void
orderly_import_dialog_finalize (GObject *object)
{
  g_clear_object (&ORDERLY_IMPORT_DIALOG (object)->controller);
  G_OBJECT_CLASS (orderly_import_dialog_parent_class)->finalize (object);
}

static void
orderly_import_dialog_class_init (OrderlyImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_import_dialog_finalize;
  widget_class->unrealize = orderly_import_dialog_unrealize;
  gtk_widget_class_install_action (widget_class, "import.set-role", "(uuu)", set_role);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (ORDERLY_TYPE_LINES_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, sides_row);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, by_side);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, parent_row);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, lines);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, use_selected);
  gtk_widget_class_bind_template_child (widget_class, OrderlyImportDialog, selected_name);
  gtk_widget_class_bind_template_callback (widget_class, on_corrected);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_use_selected);
  gtk_widget_class_bind_template_callback (widget_class, update_accept);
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
  gtk_list_view_set_factory (self->preview, factory);
  orderly_focus_make_one_stop (GTK_WIDGET (self->preview));
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    gtk_string_list_append (names, (*rules)->name);
  adw_combo_row_set_model (self->rules, G_LIST_MODEL (names));
  g_signal_connect_swapped (self->rules, "notify::selected", G_CALLBACK (build_again), self);
  orderly_widget_offer_choices (GTK_WIDGET (self->encoding), encodings);
  g_signal_connect_swapped (self->encoding, "notify::selected", G_CALLBACK (on_encoding_chosen),
                            self);
  gtk_widget_set_visible (self->sides_row, FALSE);
}

static void
offer_parents (OrderlyImportDialog *self, OrderlyController *controller)
{
  g_autofree char *offer = g_strdup_printf (
      _ ("Put under %s"), orderly_editor_find_parent (controller, &orderly_unit_table)->name);

  self->controller = g_object_ref (controller);
  gtk_button_set_label (self->accept, _ ("_Add to the Game"));
  self->parent =
      orderly_picker_new (self->controller,
                          orderly_edit_get_parents (orderly_controller_get_rules (self->controller),
                                                    &orderly_unit_table),
                          _ ("Comes under"));
  g_signal_connect_swapped (self->parent, "picked", G_CALLBACK (update_accept), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->parent_row), GTK_WIDGET (self->parent));
  gtk_label_set_label (self->selected_name, offer);
  orderly_widget_set_label (self->use_selected, offer);
  g_object_bind_property (self->by_side, "active", self->parent_row, "visible",
                          G_BINDING_INVERT_BOOLEAN);
}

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
