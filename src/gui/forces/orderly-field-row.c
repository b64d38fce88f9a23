#include "orderly-field-row.h"

#include "orderly-error.h"
#include "orderly-picker.h"
#include "orderly-rules.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* How one type of field is shown. A NULL value stands for several that differ. */
typedef struct
{
  void (*build) (OrderlyFieldRow *self);
  void (*show) (OrderlyFieldRow *self, const char *value);
  char *(*read) (const OrderlyFieldRow *self);
} Control;

struct _OrderlyFieldRow
{
  GObject parent_instance;

  OrderlyController *controller;
  const OrderlyField *field;
  const Control *control;
  GtkWidget *widget;
  char *shown; /* what it read as when it was last given a value */
  gboolean is_showing;

  /* Those that the field's type needs. */
  GtkSwitch *toggle;
  OrderlyPicker *picker;
  GtkTextBuffer *prose;
  GPtrArray *offered; /* the ids of a choice, in the order of its list */
  GPtrArray *checks;  /* for a set, one a choice; for a list, one an item, named by its id */
};

G_DEFINE_FINAL_TYPE (OrderlyFieldRow, orderly_field_row, G_TYPE_OBJECT)

/* Whether it holds something other than what it was given to show. */
gboolean
orderly_field_row_is_touched (OrderlyFieldRow *self)
{
  g_autofree char *value = self->control->read (self);

  return g_strcmp0 (value, self->shown) != 0;
}

static void
note_edit (OrderlyFieldRow *self)
{
  if (!self->is_showing)
    g_signal_emit_by_name (self, "edited");
}

static void
note_finish (OrderlyFieldRow *self)
{
  if (!self->is_showing && orderly_field_row_is_touched (self))
    g_signal_emit_by_name (self, "finished");
}

static void
on_chosen (OrderlyFieldRow *self)
{
  note_edit (self);
  note_finish (self);
}

static void
watch (OrderlyFieldRow *self, gpointer source, const char *signal,
       void (*handler) (OrderlyFieldRow *self))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

static void
finish_on_leaving (OrderlyFieldRow *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  watch (self, focus, "leave", note_finish);
  gtk_widget_add_controller (self->widget, focus);
}

static void
build_flag (OrderlyFieldRow *self)
{
  self->widget = adw_action_row_new ();
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  orderly_widget_set_label (GTK_WIDGET (self->toggle), _ (self->field->label));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->widget), GTK_WIDGET (self->toggle));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self->widget), GTK_WIDGET (self->toggle));
  watch (self, self->toggle, "notify::active", on_chosen);
}

static void
show_flag (OrderlyFieldRow *self, const char *value)
{
  gtk_switch_set_active (self->toggle,
                         value != NULL && orderly_choice_find (orderly_yes_or_no, value) == TRUE);
}

static char *
read_flag (const OrderlyFieldRow *self)
{
  return g_strdup (orderly_yes_or_no[gtk_switch_get_active (self->toggle)].id);
}

static void
build_choice (OrderlyFieldRow *self)
{
  const OrderlyRules *rules = orderly_controller_get_rules (self->controller);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (int i = 0; self->field->choices[i].id != NULL; i++)
    if (orderly_rules_has_choice (rules, self->field, i))
      {
        gtk_string_list_append (labels, orderly_choice_get_label (self->field->choices, i));
        g_ptr_array_add (self->offered, (char *)self->field->choices[i].id);
      }
  self->widget = g_object_new (ADW_TYPE_COMBO_ROW, "model", labels, NULL);
  watch (self, self->widget, "notify::selected", on_chosen);
}

/* Values that differ get an entry of their own, so that choosing any real one is a change. */
static void
show_choice (OrderlyFieldRow *self, const char *value)
{
  AdwComboRow *row = ADW_COMBO_ROW (self->widget);
  GtkStringList *labels = GTK_STRING_LIST (adw_combo_row_get_model (row));
  gboolean had_mixed = gtk_string_list_get_string (labels, self->offered->len) != NULL;
  guint index = self->offered->len;

  if (value == NULL && !had_mixed)
    gtk_string_list_append (labels, _ ("Mixed"));
  if (value != NULL
      && !g_ptr_array_find_with_equal_func (self->offered, value, g_str_equal, &index))
    index = 0;
  adw_combo_row_set_selected (row, index);
  if (value != NULL && had_mixed)
    gtk_string_list_remove (labels, self->offered->len);
}

static char *
read_choice (const OrderlyFieldRow *self)
{
  guint index = adw_combo_row_get_selected (ADW_COMBO_ROW (self->widget));

  return g_strdup (index < self->offered->len ? self->offered->pdata[index] : "");
}

static GtkWidget *
add_check (OrderlyFieldRow *self, const char *label, gboolean is_on)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", is_on,
                                   "margin-start", 8, "margin-top", 2, "margin-bottom", 2, NULL);

  watch (self, check, "toggled", on_chosen);
  g_ptr_array_add (self->checks, check);
  return check;
}

static void
build_set (OrderlyFieldRow *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "margin-top", 4,
                                "margin-bottom", 4, NULL);

  self->widget = adw_expander_row_new ();
  for (int i = 0; self->field->choices[i].id != NULL; i++)
    gtk_grid_attach (grid,
                     add_check (self, orderly_choice_get_label (self->field->choices, i), FALSE),
                     i % 2, i / 2, 1, 1);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self->widget), GTK_WIDGET (grid));
}

static void
show_set (OrderlyFieldRow *self, const char *value)
{
  g_autoptr (GString) labels = g_string_new (NULL);
  int bits = 0;

  orderly_choice_parse_set (self->field->choices, value != NULL ? value : "", &bits, NULL);
  for (int i = 0; i < (int)self->checks->len; i++)
    {
      gtk_check_button_set_active (self->checks->pdata[i], (bits & 1 << i) != 0);
      if (bits & 1 << i)
        orderly_text_append (labels, ", ", orderly_choice_get_label (self->field->choices, i));
    }
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self->widget), labels->str);
}

static char *
read_set (const OrderlyFieldRow *self)
{
  int bits = 0;

  for (guint i = 0; i < self->checks->len; i++)
    bits |= gtk_check_button_get_active (self->checks->pdata[i]) << i;
  return orderly_choice_format_set (self->field->choices, bits);
}

static void
clear_reference (OrderlyFieldRow *self)
{
  orderly_picker_set_thing (self->picker, NULL);
  on_chosen (self);
}

static void
build_reference (OrderlyFieldRow *self)
{
  GtkWidget *clear = NULL;

  self->widget = adw_action_row_new ();
  self->picker = orderly_picker_new (self->controller, orderly_names_get_kind (self->field->target),
                                     _ (self->field->label));
  watch (self, self->picker, "picked", on_chosen);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->widget), GTK_WIDGET (self->picker));
  if (self->field->flags & ORDERLY_FIELD_REQUIRED)
    return;

  clear = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "has-frame", FALSE,
                        "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Clear"), NULL);
  orderly_widget_set_label (clear, _ ("Clear"));
  watch (self, clear, "clicked", clear_reference);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->widget), clear);
}

static void
show_reference (OrderlyFieldRow *self, const char *value)
{
  orderly_picker_set_thing (
      self->picker, value != NULL ? orderly_names_get_id_owner (
                        orderly_controller_get_game (self->controller), self->field->target, value)
                                  : NULL);
}

static char *
read_reference (const OrderlyFieldRow *self)
{
  const OrderlyThing *thing = orderly_picker_get_thing (self->picker);

  return g_strdup (thing != NULL ? thing->id : "");
}

static void
add_list_item (OrderlyFieldRow *self, const OrderlyThing *thing)
{
  g_autofree char *label =
      g_strdup_printf ("%s · %s", thing->name, orderly_thing_get_parent (thing)->name);
  GtkWidget *check = add_check (self, label, TRUE);

  gtk_widget_set_name (check, thing->id);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self->widget), check);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->widget), TRUE);
}

static void
on_list_item_picked (OrderlyFieldRow *self)
{
  add_list_item (self, orderly_picker_get_thing (self->picker));
  clear_reference (self);
}

static void
build_list (OrderlyFieldRow *self)
{
  self->widget = adw_expander_row_new ();
  self->picker = orderly_picker_new (
      self->controller, orderly_names_get_kind (self->field->target->fields[1].target), _ ("Add"));
  watch (self, self->picker, "picked", on_list_item_picked);
  adw_expander_row_add_action (ADW_EXPANDER_ROW (self->widget), GTK_WIDGET (self->picker));
}

static void
show_list (OrderlyFieldRow *self, const char *value)
{
  g_auto (GStrv) ids = g_strsplit (value != NULL ? value : "", " ", -1);

  for (guint i = 0; i < self->checks->len; i++)
    adw_expander_row_remove (ADW_EXPANDER_ROW (self->widget),
                             gtk_widget_get_parent (self->checks->pdata[i]));
  g_ptr_array_set_size (self->checks, 0);
  for (int i = 0; ids[i] != NULL; i++)
    add_list_item (self,
                   orderly_names_get_id_owner (orderly_controller_get_game (self->controller),
                                               self->field->target->fields[1].target, ids[i]));
}

static char *
read_list (const OrderlyFieldRow *self)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      orderly_text_append (ids, " ", gtk_widget_get_name (self->checks->pdata[i]));
  return g_string_free (ids, FALSE);
}

static void
build_prose (OrderlyFieldRow *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "margin-start", 12, "margin-end", 12, "margin-top", 8,
                                 "margin-bottom", 8, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                                   (const char *[]){ "caption", "dim-label", NULL }, NULL);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                  "accepts-tab", FALSE, "height-request", 72, "monospace",
                                  (self->field->flags & ORDERLY_FIELD_LINES) != 0, NULL);

  self->widget = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE,
                               "focusable", FALSE, NULL);
  self->prose = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_object_bind_property (self->widget, "title", title, "label", G_BINDING_DEFAULT);
  gtk_widget_add_css_class (view, "prose");
  orderly_widget_set_label (view, _ (self->field->label));
  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), view);
  watch (self, self->prose, "changed", note_edit);
  finish_on_leaving (self);
}

static void
show_prose (OrderlyFieldRow *self, const char *value)
{
  gtk_text_buffer_set_text (self->prose, value != NULL ? value : "", -1);
}

/* The box wraps its own lines, so a break that is typed is meant: it begins a paragraph. */
static char *
read_prose (const OrderlyFieldRow *self)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) paragraphs = NULL;

  g_object_get (self->prose, "text", &text, NULL);
  if (self->field->flags & ORDERLY_FIELD_LINES)
    return g_steal_pointer (&text);
  paragraphs = g_regex_split_simple ("\\n+", text, 0, 0);
  return g_strjoinv ("\n\n", paragraphs);
}

static void
build_entry (OrderlyFieldRow *self)
{
  self->widget = g_object_new (ADW_TYPE_ENTRY_ROW, "activates-default", TRUE, NULL);
  watch (self, self->widget, "changed", note_edit);
  watch (self, self->widget, "entry-activated", note_finish);
  finish_on_leaving (self);
}

static void
show_entry (OrderlyFieldRow *self, const char *value)
{
  gboolean is_distance =
      self->field->type == ORDERLY_FIELD_DISTANCE && value != NULL && *value != '\0';
  g_autofree char *text = g_strconcat (value != NULL ? value : "", is_distance ? " m" : "", NULL);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->widget))))
    gtk_editable_set_text (GTK_EDITABLE (self->widget), text);
}

static char *
read_entry (const OrderlyFieldRow *self)
{
  return g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->widget)));
}

static const Control *
choose_control (const OrderlyField *field)
{
  static const Control entry = { build_entry, show_entry, read_entry };
  static const Control prose = { build_prose, show_prose, read_prose };
  static const Control others[] = {
    [ORDERLY_FIELD_FLAG] = { build_flag, show_flag, read_flag },
    [ORDERLY_FIELD_CHOICE] = { build_choice, show_choice, read_choice },
    [ORDERLY_FIELD_SET] = { build_set, show_set, read_set },
    [ORDERLY_FIELD_REFERENCE] = { build_reference, show_reference, read_reference },
    [ORDERLY_FIELD_LIST] = { build_list, show_list, read_list },
  };

  if (field->flags & (ORDERLY_FIELD_LINES | ORDERLY_FIELD_LONG))
    return &prose;
  return others[field->type].build != NULL ? &others[field->type] : &entry;
}

static void
orderly_field_row_finalize (GObject *object)
{
  OrderlyFieldRow *self = ORDERLY_FIELD_ROW (object);

  g_object_unref (self->widget);
  g_object_unref (self->controller);
  g_ptr_array_unref (self->offered);
  g_ptr_array_unref (self->checks);
  g_free (self->shown);
  G_OBJECT_CLASS (orderly_field_row_parent_class)->finalize (object);
}

static void
orderly_field_row_class_init (OrderlyFieldRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_field_row_finalize;
  g_signal_new ("edited", ORDERLY_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("finished", ORDERLY_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
orderly_field_row_init (OrderlyFieldRow *self)
{
  self->offered = g_ptr_array_new ();
  self->checks = g_ptr_array_new ();
}

OrderlyFieldRow *
orderly_field_row_new (OrderlyController *controller, const OrderlyField *field)
{
  OrderlyFieldRow *self = g_object_new (ORDERLY_TYPE_FIELD_ROW, NULL);

  self->controller = g_object_ref (controller);
  self->field = field;
  self->control = choose_control (field);
  self->control->build (self);
  g_object_ref_sink (self->widget);
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self->widget), FALSE);
  orderly_widget_set_label (self->widget, _ (field->label));
  return self;
}

const OrderlyField *
orderly_field_row_get_field (OrderlyFieldRow *self)
{
  return self->field;
}

GtkWidget *
orderly_field_row_get_widget (OrderlyFieldRow *self)
{
  return self->widget;
}

/* @value is as it would be typed, or NULL for several that differ. A reference to forces is offered
 * those of @side, or of any if it is NULL. */
void
orderly_field_row_show (OrderlyFieldRow *self, const OrderlySide *side, const char *value)
{
  g_autofree char *title = value != NULL || self->field->type == ORDERLY_FIELD_CHOICE
                               ? g_strdup (_ (self->field->label))
                               : g_strdup_printf (_ ("%s (mixed)"), _ (self->field->label));

  self->is_showing = TRUE;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->widget), title);
  if (self->picker != NULL)
    orderly_picker_keep_to_side (
        self->picker,
        orderly_names_get_kind (self->field->target) != ORDERLY_WANT_SIDE ? side : NULL);
  self->control->show (self, value);
  g_free (self->shown);
  self->shown = self->control->read (self);
  self->is_showing = FALSE;
}

/* As it would be typed. */
char *
orderly_field_row_get_value (OrderlyFieldRow *self)
{
  return self->control->read (self);
}

char *
orderly_field_row_explain (OrderlyFieldRow *self, const GError *error)
{
  const char *reason = orderly_error_get_reason (error, self->field->name);

  return reason != NULL ? g_strdup_printf (_ ("%s: %s"), _ (self->field->label), reason) : NULL;
}
