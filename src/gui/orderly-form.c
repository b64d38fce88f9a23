#include "orderly-form.h"

#include "orderly-field-row.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

/* One part of the command: a row to fill in, or else fixed words. */
typedef struct
{
  const OrderlyField *field;
  OrderlyFieldRow *row;
  char *words;
} Part;

struct _OrderlyForm
{
  AdwWindow parent_instance;

  GtkLabel *problem;
  GtkWidget *force;
  GtkListBox *rows;

  OrderlyDesk *desk;
  GStrv beginnings;
  GArray *parts;
};

G_DEFINE_FINAL_TYPE (OrderlyForm, orderly_form, ADW_TYPE_WINDOW)

static void
clear_part (Part *part)
{
  g_clear_pointer (&part->row, orderly_field_row_free);
  g_free (part->words);
}

static char *
write_part (const Part *part)
{
  g_autofree char *value = NULL;
  g_autofree char *word = NULL;

  if (part->row == NULL)
    return g_strdup (part->words);

  value = orderly_field_row_get_value (part->row);
  if (part->field->name == NULL)
    return orderly_text_quote (value);
  if (*value == '\0')
    return NULL;
  word = g_strconcat (part->field->name, "=", value, NULL);
  return orderly_text_quote (word);
}

/* A problem shows in the dialog, which keeps what was typed. */
static void
on_accept (OrderlyForm *self)
{
  g_autoptr (GString) ending = g_string_new (NULL);
  g_auto (GStrv) commands = g_new0 (char *, g_strv_length (self->beginnings) + 1);

  for (guint i = 0; i < self->parts->len; i++)
    {
      g_autofree char *words = write_part (&g_array_index (self->parts, Part, i));

      if (words != NULL)
        g_string_append_printf (ending, " %s", words);
    }
  for (int i = 0; self->beginnings[i] != NULL; i++)
    commands[i] = g_strconcat (self->beginnings[i], ending->str, NULL);

  if (orderly_desk_run (self->desk, (const char *const *)commands))
    {
      gtk_window_close (GTK_WINDOW (self));
      return;
    }
  gtk_label_set_label (self->problem, orderly_desk_get_answer (self->desk)->text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  gtk_widget_set_visible (self->force, orderly_desk_get_answer (self->desk)->can_be_forced);
}

static void
on_force (OrderlyForm *self)
{
  /* The rows may have changed since the refusal. */
  on_accept (self);
  if (!orderly_desk_get_answer (self->desk)->can_be_forced)
    return;

  orderly_desk_force (self->desk);
  gtk_window_close (GTK_WINDOW (self));
}

static void
orderly_form_finalize (GObject *object)
{
  OrderlyForm *self = ORDERLY_FORM (object);

  g_array_unref (self->parts);
  g_strfreev (self->beginnings);
  g_object_unref (self->desk);
  G_OBJECT_CLASS (orderly_form_parent_class)->finalize (object);
}

static void
orderly_form_class_init (OrderlyFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_form_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, force);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForm, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_force);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
orderly_form_init (OrderlyForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, (GDestroyNotify)clear_part);
}

/* It runs a command for each of @beginnings, all with the same ending and as one step. Add the
 * parts of that ending, and then present it. */
OrderlyForm *
orderly_form_new (GtkWidget *opener, OrderlyDesk *desk, const char *title,
                  const char *const *beginnings)
{
  OrderlyForm *self = g_object_new (ORDERLY_TYPE_FORM, "transient-for",
                                    orderly_widget_get_window (opener), "title", title, NULL);

  self->desk = g_object_ref (desk);
  self->beginnings = g_strdupv ((GStrv)beginnings);
  return self;
}

/* A field with a name gives NAME=VALUE, or nothing if left empty; any other gives the bare value.
 * @field must outlast the form. */
void
orderly_form_ask (OrderlyForm *self, const OrderlyField *field, const char *value)
{
  Part part = { field, orderly_field_row_new (self->desk, field, NULL, value) };
  GtkWidget *widget = orderly_field_row_get_widget (part.row);

  g_array_append_val (self->parts, part);
  gtk_list_box_append (self->rows, widget);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (widget);
}

/* @words go into the command as they are. */
void
orderly_form_add_words (OrderlyForm *self, const char *words)
{
  Part part = { .words = g_strdup (words) };

  g_array_append_val (self->parts, part);
}
