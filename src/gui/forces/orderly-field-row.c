#include "orderly-field-row.h"

#include "orderly-error.h"
#include "orderly-field-controls.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (OrderlyFieldRow, orderly_field_row, G_TYPE_OBJECT)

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
  self->control = orderly_field_control_choose (field);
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
orderly_field_row_get_assignment (OrderlyFieldRow *self)
{
  g_autofree char *value = self->control->read (self);
  g_autofree char *assignment = g_strconcat (self->field->name, "=", value, NULL);

  return orderly_text_quote (assignment);
}

char *
orderly_field_row_explain (OrderlyFieldRow *self, const GError *error)
{
  const char *reason = orderly_error_get_reason (error, self->field->name);

  return reason != NULL ? g_strdup_printf (_ ("%s: %s"), _ (self->field->label), reason) : NULL;
}
