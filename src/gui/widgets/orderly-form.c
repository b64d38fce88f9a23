#include "orderly-form.h"

#include "orderly-citation.h"
#include "orderly-command.h"
#include "orderly-enlarger.h"
#include "orderly-field-row.h"
#include "orderly-guess.h"
#include "orderly-picker.h"
#include "orderly-scrolling.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 520
#define PREVIEW_HEIGHT 68 /* for its three lines */

/* A window does not grow with its rows, so one that has a list starts with room for it. */
#define ROOMY_HEIGHT 540

/* What gives one value of a parameter: a row to fill in, a thing to choose, or a switch. */
typedef struct
{
  const OrderlyParameter *parameter;
  GtkWidget *widget; /* its row in the list */
  OrderlyFieldRow *row;
  OrderlyField *field; /* that was made for the row */
  gboolean only_if_changed;
  char *usual;         /* an attribute's value for a name that says nothing of it */
  gboolean is_guessed; /* its row shows another, which fits the name */
  OrderlyPicker *picker;
  GtkSwitch *toggle;
  char *text; /* that the switch gives */
} Part;

struct _OrderlyForm
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkButton *accept;
  GtkLabel *problem;
  GtkWidget *force;
  GtkListBox *rows;
  GtkWidget *more;
  GtkListBox *more_rows;
  GtkLabel *preview;

  OrderlyController *controller;
  GPtrArray *commands; /* with what is known beforehand */
  GArray *parts;
  gboolean is_folding;
  const OrderlyTable *named; /* of the thing whose name it follows */
};

G_DEFINE_FINAL_TYPE (OrderlyForm, orderly_form, ADW_TYPE_WINDOW)

static void
clear_part (Part *part)
{
  g_clear_object (&part->row);
  g_free (part->field);
  g_free (part->text);
  g_free (part->usual);
}

/* NULL if it gives nothing. */
static char *
read_part (const OrderlyForm *self, const Part *part)
{
  const OrderlyThing *thing = part->picker != NULL ? orderly_picker_get_thing (part->picker) : NULL;
  g_autofree char *value = part->row != NULL ? orderly_field_row_get_value (part->row) : NULL;

  if (part->picker != NULL)
    return thing != NULL
               ? orderly_names_identify (orderly_controller_get_game (self->controller), thing)
               : g_strdup ("");
  if (value == NULL)
    return gtk_switch_get_active (part->toggle) ? g_strdup (part->text) : NULL;
  if (part->only_if_changed && !part->is_guessed
          ? !orderly_field_row_is_touched (part->row)
          : *value == '\0' && !orderly_parameter_is_placed (part->parameter))
    return NULL;
  if (part->parameter->type == ORDERLY_PARAMETER_ATTRIBUTE)
    return g_strconcat (orderly_field_row_get_field (part->row)->name, "=", value, NULL);
  return g_steal_pointer (&value);
}

/* NULL if the form is all changes, and none has been made. */
static GStrv
write_commands (const OrderlyForm *self)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  gboolean is_unchanged = self->parts->len > 0;

  for (guint n = 0; n < self->commands->len; n++)
    {
      g_autoptr (OrderlyCommand) command = orderly_command_copy (self->commands->pdata[n]);
      g_autofree char *line = NULL;

      ORDERLY_FOR_EACH_VALUE (Part, part, self->parts)
        {
          g_autofree char *text = read_part (self, part);

          is_unchanged &= part->only_if_changed && text == NULL;
          if (text != NULL)
            orderly_command_put (command, part->parameter->name, text);
        }
      line = orderly_command_format (command);
      g_strv_builder_add (lines, line);
    }
  return is_unchanged ? NULL : g_strv_builder_end (lines);
}

/* Marks the part if @error is about it, and takes the umpire there. */
static void
mark_part (const OrderlyForm *self, const Part *part, const GError *error)
{
  const char *name =
      part->row != NULL ? orderly_field_row_get_field (part->row)->name : part->parameter->name;
  gboolean is_at_fault =
      part->toggle == NULL && g_strcmp0 (orderly_error_get_field (error), name) == 0;
  g_autofree char *text = part->row != NULL ? orderly_field_row_explain (part->row, error) : NULL;

  orderly_widget_set_class (part->widget, "error", is_at_fault);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (part->widget), GTK_ACCESSIBLE_STATE_INVALID,
      is_at_fault ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (!is_at_fault)
    return;

  if (text != NULL && !orderly_parameter_is_placed (part->parameter))
    gtk_label_set_text (self->problem, text);
  if (gtk_widget_get_parent (part->widget) == GTK_WIDGET (self->more_rows))
    gtk_expander_set_expanded (GTK_EXPANDER (self->more), TRUE);
  if (!(gtk_widget_get_state_flags (part->widget) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus (part->picker != NULL ? GTK_WIDGET (part->picker) : part->widget);
}

static void
show_problem (const OrderlyForm *self, const GError *error)
{
  orderly_citation_show_error (self->problem, orderly_controller_get_rules (self->controller),
                               error);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  for (guint i = 0; i < self->parts->len; i++)
    mark_part (self, &g_array_index (self->parts, Part, i), error);
}

/* A form that is not filled in yet is no mistake, so only the rules' objections show. */
static void
show_preview (OrderlyForm *self)
{
  g_auto (GStrv) commands = write_commands (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      commands != NULL
          ? orderly_controller_preview (self->controller, (const char *const *)commands, &error)
          : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->preview), TRUE);
  gtk_label_set_text (
      self->preview,
      text == NULL || g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT) ? "" : text);
  orderly_widget_set_class (GTK_WIDGET (self->preview), "warning", error != NULL);
}

/* A problem shows in the dialog, which keeps what was typed. */
static gboolean
try_commands (OrderlyForm *self)
{
  g_auto (GStrv) commands = write_commands (self);

  if (commands == NULL || orderly_controller_run (self->controller, (const char *const *)commands))
    return TRUE;

  show_problem (self, orderly_controller_get_answer (self->controller)->error);
  gtk_label_set_label (self->preview, "");
  gtk_widget_set_visible (self->force,
                          orderly_controller_get_answer (self->controller)->can_be_forced);
  return FALSE;
}

static void
on_accept (OrderlyForm *self)
{
  if (try_commands (self))
    gtk_window_close (GTK_WINDOW (self));
}

/* The rows may have changed since the refusal. */
static void
on_force (OrderlyForm *self)
{
  if (!try_commands (self))
    {
      if (!orderly_controller_get_answer (self->controller)->can_be_forced)
        return;
      orderly_controller_force (self->controller);
    }
  gtk_window_close (GTK_WINDOW (self));
}

static void
orderly_form_finalize (GObject *object)
{
  OrderlyForm *self = ORDERLY_FORM (object);

  g_array_unref (self->parts);
  g_ptr_array_unref (self->commands);
  g_object_unref (self->controller);
  G_OBJECT_CLASS (orderly_form_parent_class)->finalize (object);
}

static void
orderly_form_class_init (OrderlyFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_form_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, heading);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, accept);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, force);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, rows);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, more);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, more_rows);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_force);
}

static void
orderly_form_init (OrderlyForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_scroll_on_expanding (GTK_EXPANDER (self->more));
  orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, -1);
  gtk_widget_set_size_request (GTK_WIDGET (self->preview), -1,
                               (int)(PREVIEW_HEIGHT * orderly_get_text_scale ()));
  self->commands = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_command_free);
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, (GDestroyNotify)clear_part);
  g_signal_connect (self, "show", G_CALLBACK (show_preview), NULL);
}

OrderlyForm *
orderly_form_new (GtkWidget *opener, OrderlyController *controller, const char *title,
                  const char *verb)
{
  OrderlyForm *self = g_object_new (ORDERLY_TYPE_FORM, "transient-for",
                                    orderly_widget_get_window (opener), "title", title, NULL);

  /* The button that opened it may be gone when it closes. */
  gtk_widget_activate_action (opener, "game.focus-forces", NULL);
  self->controller = g_object_ref (controller);
  orderly_citation_follow_links (self->problem, orderly_controller_get_rules (controller));
  g_ptr_array_add (self->commands,
                   orderly_command_new (orderly_controller_get_game (controller), verb, NULL));
  return self;
}

void
orderly_form_begin_with (OrderlyForm *self, const char *const *lines)
{
  g_ptr_array_set_size (self->commands, 0);
  for (; *lines != NULL; lines++)
    g_ptr_array_add (
        self->commands,
        orderly_command_parse (orderly_controller_get_game (self->controller), *lines, NULL));
}

void
orderly_form_put (OrderlyForm *self, const char *name, const char *text)
{
  orderly_command_put (self->commands->pdata[0], name, text);
}

void
orderly_form_put_things (OrderlyForm *self, const char *name, const GPtrArray *things)
{
  orderly_command_put_things (self->commands->pdata[0], name,
                              orderly_controller_get_game (self->controller), things);
}

void
orderly_form_set_subjects (OrderlyForm *self, const GPtrArray *things)
{
  g_autofree char *names = orderly_things_make_title (things);

  adw_window_title_set_subtitle (self->heading, names);
}

void
orderly_form_set_button (OrderlyForm *self, const char *label)
{
  gtk_button_set_label (self->accept, label);
}

/* A form that asks for nothing more is then one key from done. */
static void
on_picked (OrderlyForm *self)
{
  show_preview (self);
  if (gtk_list_box_get_row_at_index (self->rows, 1) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->accept));
}

static const OrderlyParameter *
get_parameter (const OrderlyForm *self, const char *name)
{
  return orderly_verb_find_parameter (((const OrderlyCommand *)self->commands->pdata[0])->verb,
                                      name);
}

void
orderly_form_fold (OrderlyForm *self)
{
  self->is_folding = TRUE;
}

static void
add_part (OrderlyForm *self, const Part *part, GtkWidget *focus, gboolean is_folded)
{
  g_array_append_vals (self->parts, part, 1);
  gtk_list_box_append (is_folded ? self->more_rows : self->rows, part->widget);
  if (is_folded)
    gtk_widget_set_visible (self->more, TRUE);
  else if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (focus);
}

static void
add_field (OrderlyForm *self, Part *part, const OrderlyField *field, const OrderlySide *side,
           const char *value)
{
  part->row = orderly_field_row_new (self->controller, field);
  part->widget = orderly_field_row_get_widget (part->row);
  orderly_field_row_show (part->row, side, value);
  g_signal_connect_object (part->row, "edited", G_CALLBACK (show_preview), self, G_CONNECT_SWAPPED);
  add_part (self, part, part->widget, self->is_folding || (field->flags & ORDERLY_FIELD_ADVANCED));
  if (field->type == ORDERLY_FIELD_LIST)
    orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, ROOMY_HEIGHT);
}

void
orderly_form_ask_attribute (OrderlyForm *self, const OrderlyField *field, const OrderlySide *side,
                            const char *value, gboolean only_if_changed)
{
  add_field (self,
             &(Part){ get_parameter (self, "attributes"), .only_if_changed = only_if_changed },
             field, side, value);
}

/* A parameter has the control that an attribute of its type would. */
static void
ask (OrderlyForm *self, const OrderlyParameter *parameter, const char *value,
     gboolean only_if_changed)
{
  OrderlyField field = { parameter->name, ORDERLY_FIELD_TEXT, .label = parameter->label,
                         .choices = parameter->choices, .target = &orderly_unit_table };
  Part part = { parameter, .only_if_changed = only_if_changed };

  if (parameter->choices != NULL)
    field.type = ORDERLY_FIELD_CHOICE;
  else if (parameter->want == ORDERLY_WANT_UNIT)
    field.type = ORDERLY_FIELD_REFERENCE;
  if (orderly_parameter_is_required (parameter))
    field.flags = ORDERLY_FIELD_REQUIRED;
  part.field = g_memdup2 (&field, sizeof field);
  add_field (self, &part, part.field, NULL, value);
}

void
orderly_form_ask (OrderlyForm *self, const char *name, const char *value)
{
  ask (self, get_parameter (self, name), value, FALSE);
}

void
orderly_form_ask_change (OrderlyForm *self, const char *name, const char *value)
{
  ask (self, get_parameter (self, name), value, TRUE);
}

static void
add_action_row (OrderlyForm *self, Part *part, const char *label, GtkWidget *control)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), label);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, control);
  if (GTK_IS_SWITCH (control))
    adw_action_row_set_activatable_widget (row, control);
  part->widget = GTK_WIDGET (row);
  add_part (self, part, control, self->is_folding);
}

void
orderly_form_offer (OrderlyForm *self, const char *name, const char *text, const char *label)
{
  GtkWidget *toggle = gtk_switch_new ();
  Part part = { get_parameter (self, name), .toggle = GTK_SWITCH (toggle),
                .text = g_strdup (text) };

  if (label == NULL)
    label = _ (part.parameter->label);
  orderly_widget_set_label (toggle, label);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (show_preview), self);
  add_action_row (self, &part, label, toggle);
}

void
orderly_form_ask_thing (OrderlyForm *self, const char *name, OrderlyWant want,
                        const OrderlySide *side, const OrderlyThing *thing)
{
  Part part = { get_parameter (self, name) };
  const char *label = _ (part.parameter->label);

  part.picker =
      orderly_picker_new (self->controller, want != 0 ? want : part.parameter->want, label);
  orderly_picker_keep_to_side (part.picker, side);
  orderly_picker_set_thing (part.picker, thing);
  g_signal_connect_swapped (part.picker, "picked", G_CALLBACK (on_picked), self);
  add_action_row (self, &part, label, GTK_WIDGET (part.picker));
}

static void
on_name_edited (OrderlyForm *self, OrderlyFieldRow *row)
{
  g_autofree char *name = orderly_field_row_get_value (row);
  g_autoptr (GHashTable) guesses =
      orderly_guess_attributes (orderly_controller_get_rules (self->controller), self->named, name);

  for (guint i = 0; i < self->parts->len; i++)
    {
      Part *part = &g_array_index (self->parts, Part, i);
      const char *guess = NULL;

      if (part->usual == NULL || orderly_field_row_is_touched (part->row))
        continue;
      guess = g_hash_table_lookup (guesses, orderly_field_row_get_field (part->row)->name);
      if (guess != NULL || part->is_guessed)
        orderly_field_row_show (part->row, NULL, guess != NULL ? guess : part->usual);
      part->is_guessed = guess != NULL;
    }
  show_preview (self);
}

void
orderly_form_follow_name (OrderlyForm *self, const OrderlyTable *table)
{
  self->named = table;
  for (guint i = 0; i < self->parts->len; i++)
    {
      Part *part = &g_array_index (self->parts, Part, i);

      if (part->parameter->type == ORDERLY_PARAMETER_ATTRIBUTE)
        part->usual = orderly_field_row_get_value (part->row);
      else if (part->parameter == get_parameter (self, "name"))
        g_signal_connect_object (part->row, "edited", G_CALLBACK (on_name_edited), self,
                                 G_CONNECT_SWAPPED);
    }
}
