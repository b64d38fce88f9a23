#include "orderly-field-row.h"

#include "orderly-picker.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct OrderlyFieldRow
{
  const OrderlyField *field;
  GtkWidget *widget;
  /* Those that the field's type needs. */
  GtkSwitch *toggle;
  OrderlyPicker *picker;
  GPtrArray *checks; /* for a set, one a choice; for a list, one an item, named by its id */
};

static void
build_flag (OrderlyFieldRow *row, const char *value)
{
  row->widget = adw_action_row_new ();
  row->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active",
                              orderly_choice_find (orderly_yes_or_no, value) == TRUE, NULL);
  orderly_widget_set_label (GTK_WIDGET (row->toggle), _ (row->field->label));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row->widget), GTK_WIDGET (row->toggle));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row->widget), GTK_WIDGET (row->toggle));
}

static void
build_choice (OrderlyFieldRow *row, const char *value)
{
  g_autoptr (GListModel) model = orderly_choice_model_new (row->field->choices);
  int index = orderly_choice_find (row->field->choices, value);

  row->widget = g_object_new (ADW_TYPE_COMBO_ROW, "model", model, "selected", MAX (index, 0), NULL);
}

static void
build_set (OrderlyFieldRow *row, const char *value)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "margin-start", 8,
                                "margin-end", 8, "margin-top", 6, "margin-bottom", 6, NULL);
  int bits = 0;

  orderly_choice_parse_set (row->field->choices, value, &bits, NULL);
  row->widget = g_object_new (ADW_TYPE_EXPANDER_ROW, "expanded", bits != 0, NULL);
  row->checks = g_ptr_array_new ();
  for (int i = 0; row->field->choices[i].id != NULL; i++)
    {
      GtkWidget *check =
          gtk_check_button_new_with_label (orderly_choice_get_label (row->field->choices, i));

      gtk_check_button_set_active (GTK_CHECK_BUTTON (check), (bits & (1 << i)) != 0);
      gtk_grid_attach (grid, check, i % 2, i / 2, 1, 1);
      g_ptr_array_add (row->checks, check);
    }
  adw_expander_row_add_row (ADW_EXPANDER_ROW (row->widget), GTK_WIDGET (grid));
}

static void
clear_picker (OrderlyPicker *picker)
{
  orderly_picker_set_thing (picker, NULL);
}

static void
build_reference (OrderlyFieldRow *row, OrderlyDesk *desk, const OrderlySide *side,
                 const char *value)
{
  const OrderlyTable *target = row->field->target;
  GtkWidget *clear = NULL;

  row->widget = adw_action_row_new ();
  row->picker = g_object_new (ORDERLY_TYPE_PICKER, "valign", GTK_ALIGN_CENTER, NULL);
  orderly_picker_set_up (row->picker, desk, orderly_names_get_kind (target), _ (row->field->label));
  orderly_picker_keep_to_side (row->picker, side);
  orderly_picker_set_thing (
      row->picker, orderly_names_get_id_owner (orderly_desk_get_game (desk), target, value));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row->widget), GTK_WIDGET (row->picker));
  if (row->field->flags & ORDERLY_FIELD_REQUIRED)
    return;

  clear = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "has-frame", FALSE,
                        "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Clear"), NULL);
  orderly_widget_set_label (clear, _ ("Clear"));
  g_signal_connect_swapped (clear, "clicked", G_CALLBACK (clear_picker), row->picker);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row->widget), clear);
}

static void
add_list_item (OrderlyFieldRow *row, const OrderlyThing *thing)
{
  g_autofree char *label =
      g_strdup_printf ("%s · %s", thing->name, orderly_thing_get_parent (thing)->name);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "name", thing->id, "active", TRUE,
                    "margin-start", 8, "margin-top", 4, "margin-bottom", 4, NULL);

  adw_expander_row_add_row (ADW_EXPANDER_ROW (row->widget), check);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row->widget), TRUE);
  g_ptr_array_add (row->checks, check);
}

static void
on_list_item_picked (OrderlyFieldRow *row)
{
  add_list_item (row, orderly_picker_get_thing (row->picker));
  clear_picker (row->picker);
}

static void
build_list (OrderlyFieldRow *row, OrderlyDesk *desk, const OrderlySide *side, const char *value)
{
  const OrderlyTable *target = row->field->target->fields[1].target;
  g_auto (GStrv) ids = g_strsplit (value, " ", -1);

  row->widget = adw_expander_row_new ();
  row->checks = g_ptr_array_new ();
  row->picker = g_object_new (ORDERLY_TYPE_PICKER, "valign", GTK_ALIGN_CENTER, NULL);
  orderly_picker_set_up (row->picker, desk, orderly_names_get_kind (target), _ ("Add"));
  orderly_picker_keep_to_side (row->picker, side);
  g_signal_connect_swapped (row->picker, "picked", G_CALLBACK (on_list_item_picked), row);
  adw_expander_row_add_action (ADW_EXPANDER_ROW (row->widget), GTK_WIDGET (row->picker));

  for (int i = 0; ids[i] != NULL; i++)
    add_list_item (row, orderly_names_get_id_owner (orderly_desk_get_game (desk), target, ids[i]));
}

static char *
get_list_value (const OrderlyFieldRow *row)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < row->checks->len; i++)
    if (gtk_check_button_get_active (row->checks->pdata[i]))
      orderly_text_append (ids, " ", gtk_widget_get_name (row->checks->pdata[i]));
  return g_string_free (ids, FALSE);
}

static void
build_entry (OrderlyFieldRow *row, const char *value)
{
  g_autofree char *text = row->field->type == ORDERLY_FIELD_DISTANCE && *value != '\0'
                              ? g_strconcat (value, " m", NULL)
                              : g_strdup (value);

  row->widget = g_object_new (ADW_TYPE_ENTRY_ROW, "text", text, "activates-default", TRUE, NULL);
}

/* @value is as it would be typed. A reference is offered the things of @side, or of any if it is
 * NULL. */
OrderlyFieldRow *
orderly_field_row_new (OrderlyDesk *desk, const OrderlyField *field, const OrderlySide *side,
                       const char *value)
{
  OrderlyFieldRow *row = g_new0 (OrderlyFieldRow, 1);

  row->field = field;
  switch (field->type)
    {
    case ORDERLY_FIELD_FLAG:
      build_flag (row, value);
      break;
    case ORDERLY_FIELD_CHOICE:
      build_choice (row, value);
      break;
    case ORDERLY_FIELD_SET:
      build_set (row, value);
      break;
    case ORDERLY_FIELD_REFERENCE:
      build_reference (row, desk, side, value);
      break;
    case ORDERLY_FIELD_LIST:
      build_list (row, desk, side, value);
      break;
    default:
      build_entry (row, value);
    }
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row->widget), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row->widget), _ (field->label));
  orderly_widget_set_label (row->widget, _ (field->label));
  return row;
}

/* The widget belongs to whatever it was added to. */
void
orderly_field_row_free (OrderlyFieldRow *row)
{
  g_clear_pointer (&row->checks, g_ptr_array_unref);
  g_free (row);
}

GtkWidget *
orderly_field_row_get_widget (const OrderlyFieldRow *row)
{
  return row->widget;
}

/* As it would be typed. */
char *
orderly_field_row_get_value (const OrderlyFieldRow *row)
{
  const OrderlyThing *thing = NULL;
  int bits = 0;

  switch (row->field->type)
    {
    case ORDERLY_FIELD_FLAG:
      return g_strdup (orderly_yes_or_no[gtk_switch_get_active (row->toggle)].id);
    case ORDERLY_FIELD_CHOICE:
      return g_strdup (
          row->field->choices[adw_combo_row_get_selected (ADW_COMBO_ROW (row->widget))].id);
    case ORDERLY_FIELD_SET:
      for (guint i = 0; i < row->checks->len; i++)
        bits |= gtk_check_button_get_active (row->checks->pdata[i]) << i;
      return orderly_choice_format_set (row->field->choices, bits);
    case ORDERLY_FIELD_REFERENCE:
      thing = orderly_picker_get_thing (row->picker);
      return g_strdup (thing != NULL ? thing->id : "");
    case ORDERLY_FIELD_LIST:
      return get_list_value (row);
    default:
      return g_strdup (gtk_editable_get_text (GTK_EDITABLE (row->widget)));
    }
}
