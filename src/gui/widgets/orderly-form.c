#include "orderly-form.h"

#include "orderly-citation.h"
#include "orderly-enlarger.h"
#include "orderly-error.h"
#include "orderly-field-row.h"
#include "orderly-picker.h"
#include "orderly-scrolling.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#define WIDTH 520
#define PREVIEW_HEIGHT 68 /* for its three lines */

/* A window does not grow with its rows, so one that has a list starts with room for it. */
#define ROOMY_HEIGHT 540

/* One part of the command: a row to fill in, a thing to choose, or fixed words, which a switch may
 * leave out. */
typedef struct
{
  OrderlyFieldRow *row;
  gboolean only_if_changed;
  OrderlyPicker *picker;
  char *words;
  GtkSwitch *toggle;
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
  GStrv beginnings;
  GArray *parts;
};

G_DEFINE_FINAL_TYPE (OrderlyForm, orderly_form, ADW_TYPE_WINDOW)

static void
clear_part (Part *part)
{
  g_clear_object (&part->row);
  g_free (part->words);
}

/* NULL if it adds nothing. */
static char *
write_part (const OrderlyForm *self, const Part *part)
{
  const OrderlyThing *thing = part->picker != NULL ? orderly_picker_get_thing (part->picker) : NULL;
  g_autofree char *value = part->row != NULL ? orderly_field_row_get_value (part->row) : NULL;

  if (part->picker != NULL)
    return thing != NULL
               ? orderly_names_refer (orderly_controller_get_game (self->controller), thing)
               : orderly_text_quote ("");
  if (value == NULL)
    return part->toggle == NULL || gtk_switch_get_active (part->toggle) ? g_strdup (part->words)
                                                                        : NULL;
  if (orderly_field_row_get_field (part->row)->name == NULL)
    return orderly_text_quote (value);
  if (part->only_if_changed ? !orderly_field_row_is_touched (part->row) : *value == '\0')
    return NULL;
  return orderly_field_row_get_assignment (part->row);
}

/* NULL if the form is all changes, and none has been made. */
static GStrv
write_commands (const OrderlyForm *self)
{
  g_autoptr (GString) ending = g_string_new (NULL);
  gboolean is_all_changes = self->parts->len > 0;
  GStrv commands = NULL;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = &g_array_index (self->parts, Part, i);
      g_autofree char *words = write_part (self, part);

      is_all_changes &= part->only_if_changed;
      if (words != NULL)
        g_string_append_printf (ending, " %s", words);
    }
  if (is_all_changes && ending->len == 0)
    return NULL;

  commands = g_new0 (char *, g_strv_length (self->beginnings) + 1);
  for (int i = 0; self->beginnings[i] != NULL; i++)
    commands[i] = g_strconcat (self->beginnings[i], ending->str, NULL);
  return commands;
}

static void
show_message (const OrderlyForm *self, GtkLabel *label, const char *message)
{
  g_autofree char *text = NULL;

  for (guint i = 0; text == NULL && i < self->parts->len; i++)
    if (g_array_index (self->parts, Part, i).row != NULL)
      text = orderly_field_row_explain (g_array_index (self->parts, Part, i).row, message);
  gtk_label_set_text (label, text != NULL ? text : message);
  gtk_widget_set_visible (GTK_WIDGET (label), TRUE);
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

  show_message (self, self->preview,
                text == NULL || g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT) ? ""
                                                                                            : text);
  orderly_widget_set_class (GTK_WIDGET (self->preview), "warning", error != NULL);
}

/* A problem shows in the dialog, which keeps what was typed. */
static gboolean
try_commands (OrderlyForm *self)
{
  g_auto (GStrv) commands = write_commands (self);

  if (commands == NULL || orderly_controller_run (self->controller, (const char *const *)commands))
    return TRUE;

  show_message (self, self->problem, orderly_controller_get_answer (self->controller)->text);
  if (orderly_controller_get_answer (self->controller)->can_be_forced)
    orderly_citation_show_refusal (self->problem,
                                   orderly_controller_get_answer (self->controller)->text);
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
  g_strfreev (self->beginnings);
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
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, (GDestroyNotify)clear_part);
  g_signal_connect (self, "show", G_CALLBACK (show_preview), NULL);
}

/* It runs a command for each of @beginnings, all with the same ending and as one step. Add the
 * parts of that ending, and then present it. */
OrderlyForm *
orderly_form_new (GtkWidget *opener, OrderlyController *controller, const char *title,
                  const char *const *beginnings)
{
  OrderlyForm *self = g_object_new (ORDERLY_TYPE_FORM, "transient-for",
                                    orderly_widget_get_window (opener), "title", title, NULL);

  /* The button that opened it may be gone when it closes. */
  gtk_widget_activate_action (opener, "game.focus-forces", NULL);
  self->controller = g_object_ref (controller);
  orderly_citation_set_up (self->problem,
                           orderly_game_get_rules (orderly_controller_get_game (controller)));
  self->beginnings = g_strdupv ((GStrv)beginnings);
  return self;
}

/* Names @things under the title, since the form may cover the selection. */
void
orderly_form_set_subjects (OrderlyForm *self, const GPtrArray *things)
{
  g_autofree char *names = orderly_things_make_title (things);

  adw_window_title_set_subtitle (self->heading, names);
}

/* The button says “Record” unless it is given another @label, with its mnemonic. */
void
orderly_form_set_verb (OrderlyForm *self, const char *label)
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

static void
add_row (OrderlyForm *self, GtkWidget *row, GtkWidget *focus, gboolean is_advanced)
{
  gtk_list_box_append (is_advanced ? self->more_rows : self->rows, row);
  if (is_advanced)
    gtk_widget_set_visible (self->more, TRUE);
  else if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (focus);
}

static void
add_field (OrderlyForm *self, const OrderlyField *field, const OrderlySide *side, const char *value,
           gboolean only_if_changed)
{
  Part part = { orderly_field_row_new (self->controller, field), only_if_changed };
  GtkWidget *widget = orderly_field_row_get_widget (part.row);

  orderly_field_row_show (part.row, side, value);
  g_array_append_val (self->parts, part);
  g_signal_connect_object (part.row, "edited", G_CALLBACK (show_preview), self, G_CONNECT_SWAPPED);
  add_row (self, widget, widget, (field->flags & ORDERLY_FIELD_ADVANCED) != 0);
  if (field->type == ORDERLY_FIELD_LIST)
    orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, ROOMY_HEIGHT);
}

/* A field with a name gives NAME=VALUE, or nothing if left empty; any other gives the bare value.
 * @field must outlast the form. */
void
orderly_form_ask (OrderlyForm *self, const OrderlyField *field, const char *value)
{
  add_field (self, field, NULL, value, FALSE);
}

/* Gives NAME=VALUE only if the umpire changes it from @value, which is NULL for several that
 * differ. */
void
orderly_form_ask_change (OrderlyForm *self, const OrderlyField *field, const OrderlySide *side,
                         const char *value)
{
  add_field (self, field, side, value, TRUE);
}

static void
add_action_row (OrderlyForm *self, const char *label, GtkWidget *control)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), label);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, control);
  if (GTK_IS_SWITCH (control))
    adw_action_row_set_activatable_widget (row, control);
  add_row (self, GTK_WIDGET (row), control, FALSE);
}

/* A switch that puts @word into the command. */
void
orderly_form_ask_word (OrderlyForm *self, const char *label, const char *word, gboolean is_on)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "active", is_on, NULL);
  Part part = { .words = g_strdup (word), .toggle = GTK_SWITCH (toggle) };

  g_array_append_val (self->parts, part);
  orderly_widget_set_label (toggle, label);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (show_preview), self);
  add_action_row (self, label, toggle);
}

/* A choice among the things of @side, or of any if it is NULL, which starts at @thing or at none.
 */
void
orderly_form_ask_thing (OrderlyForm *self, const char *label, OrderlyWant want,
                        const OrderlySide *side, const OrderlyThing *thing)
{
  Part part = { .picker = g_object_new (ORDERLY_TYPE_PICKER, NULL) };

  g_array_append_val (self->parts, part);
  orderly_picker_set_up (part.picker, self->controller, want, label);
  orderly_picker_keep_to_side (part.picker, side);
  orderly_picker_set_thing (part.picker, thing);
  g_signal_connect_swapped (part.picker, "picked", G_CALLBACK (on_picked), self);
  add_action_row (self, label, GTK_WIDGET (part.picker));
}

/* @words go into the command as they are. */
void
orderly_form_add_words (OrderlyForm *self, const char *words)
{
  Part part = { .words = g_strdup (words) };

  g_array_append_val (self->parts, part);
}
