#include "orderly-editor.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-field-row.h"
#include "orderly-picker.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* A window does not grow with its rows, so one that has a list starts with room for it. */
#define ROOMY_WIDTH 480
#define ROOMY_HEIGHT 540

typedef enum
{
  TASK_ADD,
  TASK_EDIT,
  TASK_MOVE,
} Task;

typedef struct
{
  const OrderlyField *field;
  OrderlyFieldRow *row;
  char *untouched; /* only a value that differs from this is sent */
} Entry;

struct _OrderlyEditor
{
  AdwWindow parent_instance;

  GtkButton *accept;
  GtkLabel *problem;
  GtkListBox *rows;
  GtkListBox *more_rows;
  GtkWidget *more;
  GtkWidget *parent_row;
  OrderlyPicker *parent;

  OrderlyDesk *desk;
  Task task;
  const OrderlyTable *table;
  char *subjects; /* the words that name what is edited or moved */
  GArray *entries;
};

G_DEFINE_FINAL_TYPE (OrderlyEditor, orderly_editor, ADW_TYPE_WINDOW)

/* An element's `count` is no field, but is asked for like one. */
static const OrderlyField count_field = { "count", ORDERLY_FIELD_NUMBER, .label = N_ ("How many"),
                                          .initial = "1" };

static void
clear_entry (Entry *entry)
{
  orderly_field_row_free (entry->row);
  g_free (entry->untouched);
}

static void
append_word (GString *command, const char *word)
{
  g_autofree char *quoted = orderly_text_quote (word);

  orderly_text_append (command, " ", quoted);
}

static gboolean
is_name (const OrderlyField *field)
{
  return field == orderly_table_find_field (&orderly_thing_table, "name");
}

static char *
write_command (const OrderlyEditor *self)
{
  const OrderlyThing *parent = orderly_picker_get_thing (self->parent);
  g_autofree char *parent_word =
      parent != NULL ? orderly_names_refer (orderly_desk_get_game (self->desk), parent)
                     : g_strdup ("\"\"");
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) assignments = g_string_new (NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);
      g_autofree char *value = orderly_field_row_get_value (entry->row);
      g_autofree char *assignment = g_strconcat (entry->field->name, "=", value, NULL);

      if (self->task == TASK_ADD && is_name (entry->field))
        append_word (name, value);
      else if (g_strcmp0 (value, entry->untouched) != 0)
        append_word (assignments, assignment);
    }

  if (self->task == TASK_ADD)
    return g_strchomp (g_strdup_printf ("add %s %s to %s %s", self->table->name, name->str,
                                        parent_word, assignments->str));
  if (self->task == TASK_MOVE)
    return g_strdup_printf ("transfer %s to %s", self->subjects, parent_word);
  return assignments->len > 0 ? g_strdup_printf ("set %s %s", self->subjects, assignments->str)
                              : NULL;
}

/* An error begins with the attribute's name, and the dialog shows only its label. */
static void
show_problem (OrderlyEditor *self, const char *message)
{
  g_autofree char *name = g_strndup (message, strcspn (message, ":"));
  const OrderlyField *field = orderly_table_find_field (self->table, name);
  g_autofree char *text = field != NULL && field->label != NULL
                              ? g_strconcat (_ (field->label), message + strlen (name), NULL)
                              : g_strdup (message);

  gtk_label_set_label (self->problem, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
}

/* A problem shows in the dialog, which keeps what was typed. */
static void
on_accept (OrderlyEditor *self)
{
  g_autofree char *command = write_command (self);
  const OrderlyGame *game = NULL;

  if (command != NULL && !orderly_desk_run_one (self->desk, "%s", command))
    {
      show_problem (self, orderly_desk_get_answer (self->desk)->text);
      return;
    }

  game = orderly_desk_get_game (self->desk);
  if (self->task == TASK_ADD && (orderly_names_get_kind (self->table) & ORDERLY_WANT_FORCES))
    orderly_desk_select_one (self->desk,
                             (const OrderlyThing *)orderly_game_get_record (
                                 game, self->table, orderly_game_get_last_key (game, self->table)));
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_parent_picked (OrderlyEditor *self)
{
  if (self->task == TASK_MOVE)
    gtk_widget_grab_focus (GTK_WIDGET (self->accept));
}

static void
orderly_editor_finalize (GObject *object)
{
  OrderlyEditor *self = ORDERLY_EDITOR (object);

  g_array_unref (self->entries);
  g_free (self->subjects);
  g_object_unref (self->desk);
  G_OBJECT_CLASS (orderly_editor_parent_class)->finalize (object);
}

static void
orderly_editor_class_init (OrderlyEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_editor_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (ORDERLY_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyEditor, accept);
  gtk_widget_class_bind_template_child (widget_class, OrderlyEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, OrderlyEditor, more_rows);
  gtk_widget_class_bind_template_child (widget_class, OrderlyEditor, more);
  gtk_widget_class_bind_template_child (widget_class, OrderlyEditor, parent_row);
  gtk_widget_class_bind_template_child (widget_class, OrderlyEditor, parent);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_parent_picked);
}

static void
orderly_editor_init (OrderlyEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, (GDestroyNotify)clear_entry);
}

static OrderlyEditor *
create (GtkWidget *opener, OrderlyDesk *desk, Task task, const OrderlyTable *table,
        const char *title)
{
  OrderlyEditor *self = g_object_new (ORDERLY_TYPE_EDITOR, "transient-for",
                                      orderly_widget_get_window (opener), "title", title, NULL);
  const char *verbs[] = {
    [TASK_ADD] = _ ("_Add"), [TASK_EDIT] = _ ("_Apply"), [TASK_MOVE] = _ ("_Move")
  };

  /* The button that opened it may be gone when it closes. */
  gtk_widget_activate_action (opener, "game.focus-forces", NULL);
  self->desk = g_object_ref (desk);
  self->task = task;
  self->table = table;
  gtk_button_set_label (self->accept, verbs[task]);
  gtk_widget_set_visible (self->parent_row, task != TASK_EDIT);
  orderly_picker_set_up (
      self->parent, desk,
      orderly_edit_get_parents (orderly_game_get_rules (orderly_desk_get_game (desk)), table),
      _ ("Comes under"));
  return self;
}

/* @value is what the row starts with. Returns the entry, which is good until the next is added. */
static Entry *
add_row (OrderlyEditor *self, const OrderlyField *field, const OrderlySide *side, const char *value)
{
  Entry entry = { field,
                  orderly_field_row_new (self->desk, field, side, value != NULL ? value : "") };
  GtkWidget *widget = orderly_field_row_get_widget (entry.row);
  gboolean is_advanced = (field->flags & ORDERLY_FIELD_ADVANCED) != 0;

  entry.untouched = orderly_field_row_get_value (entry.row);
  g_array_append_val (self->entries, entry);
  gtk_list_box_insert (is_advanced ? self->more_rows : self->rows, widget,
                       is_name (field) ? 0 : -1);
  if (field->type == ORDERLY_FIELD_LIST)
    gtk_window_set_default_size (GTK_WINDOW (self), ROOMY_WIDTH, ROOMY_HEIGHT);
  if (is_advanced)
    gtk_widget_set_visible (self->more, TRUE);
  if (is_name (field))
    gtk_widget_grab_focus (widget);
  return &g_array_index (self->entries, Entry, self->entries->len - 1);
}

/* What a new unit under @parent most likely is. */
static OrderlyEchelon
guess_echelon (const OrderlyUnit *parent)
{
  if (parent == NULL || parent->echelon == ORDERLY_ECHELON_BRIGADE)
    return ORDERLY_ECHELON_BATTALION;
  if (parent->echelon == ORDERLY_ECHELON_NONE)
    return ORDERLY_ECHELON_COMPANY;
  return MIN (parent->echelon + 1, ORDERLY_ECHELON_PLATOON);
}

void
orderly_editor_add (GtkWidget *opener, OrderlyDesk *desk, const OrderlyTable *table,
                    const OrderlyThing *parent, const char *title)
{
  gboolean is_element = orderly_table_is_a (table, &orderly_element_table);
  OrderlyEditor *self =
      create (opener, desk, TASK_ADD,
              orderly_game_find_table (orderly_desk_get_game (desk), table->name), title);

  orderly_picker_set_thing (self->parent, parent);
  if (is_element)
    add_row (self, &count_field, NULL, count_field.initial);

  ORDERLY_FOR_EACH_FIELD (field, self->table)
    {
      if (field->choices == orderly_echelons)
        g_clear_pointer (
            &add_row (self, field, NULL,
                      orderly_echelons[guess_echelon (orderly_thing_as_unit (parent))].id)
                 ->untouched,
            g_free);
      else if (field->label != NULL)
        add_row (self, field, orderly_thing_get_side (parent), field->initial);
    }
  gtk_window_present (GTK_WINDOW (self));
}

static void
add_rows_of (OrderlyEditor *self, const OrderlyRecord *record, const OrderlySide *side,
             gboolean is_one_of_several)
{
  ORDERLY_FOR_EACH_FIELD (field, record->table)
    {
      g_autofree char *value = NULL;

      /* Several things cannot share an id or, usefully, a name. */
      if (field->label == NULL
          || (is_one_of_several
              && orderly_table_find_field (&orderly_thing_table, field->name) == field))
        continue;
      value = orderly_attribute_format (orderly_desk_get_game (self->desk), record, field);
      add_row (self, field, side, value);
    }
}

/* Edits those of @things that are of the same kind as the first, whose values it shows. */
void
orderly_editor_edit (GtkWidget *opener, OrderlyDesk *desk, const GPtrArray *things)
{
  const OrderlyThing *first = things->pdata[0];
  g_autoptr (GPtrArray) alike = g_ptr_array_new ();
  g_autofree char *title = NULL;
  OrderlyEditor *self = NULL;

  for (guint i = 0; i < things->len; i++)
    if (((const OrderlyThing *)things->pdata[i])->record.table == first->record.table)
      g_ptr_array_add (alike, things->pdata[i]);

  title = alike->len == 1
              ? g_strdup (first->name)
              : g_strdup_printf (ngettext ("%s and %u More", "%s and %u More", alike->len - 1),
                                 first->name, alike->len - 1);
  self = create (opener, desk, TASK_EDIT, first->record.table, title);
  self->subjects = orderly_desk_refer (desk, alike);
  add_rows_of (self, &first->record, orderly_thing_get_side (first), alike->len > 1);
  gtk_window_present (GTK_WINDOW (self));
}

void
orderly_editor_edit_settings (GtkWidget *opener, OrderlyDesk *desk)
{
  const OrderlyRecord *scenario = &orderly_game_get_scenario (orderly_desk_get_game (desk))->record;
  OrderlyEditor *self = create (opener, desk, TASK_EDIT, scenario->table, _ ("Game Settings"));

  self->subjects = g_strdup ("scenario:");
  add_rows_of (self, scenario, NULL, FALSE);
  gtk_window_present (GTK_WINDOW (self));
}

/* @things are units and elements. */
void
orderly_editor_move (GtkWidget *opener, OrderlyDesk *desk, const GPtrArray *things)
{
  const OrderlyThing *first = things->pdata[0];
  g_autofree char *title = things->len == 1 ? g_strdup_printf (_ ("Move %s"), first->name)
                                            : g_strdup (_ ("Move the Selection"));
  OrderlyEditor *self = create (opener, desk, TASK_MOVE, first->record.table, title);

  self->subjects = orderly_desk_refer (desk, things);
  orderly_picker_keep_to_side (self->parent, orderly_thing_get_side (first));
  orderly_picker_set_thing (self->parent, orderly_thing_get_parent (first));
  orderly_picker_focus (self->parent);
  gtk_window_present (GTK_WINDOW (self));
}
