#include "orderly-template-shelf.h"

#include "orderly-names.h"
#include "orderly-rules.h"
#include "orderly-templates.h"
#include "orderly-text.h"
#include "orderly-widgets.h"
#include "orderly-wrap-box.h"

#include <glib/gi18n.h>

struct _OrderlyTemplateShelf
{
  OrderlyGameWidget parent_instance;

  GtkLabel *hint;
  OrderlyWrapBox *armies;
  GtkLabel *problem;
  GtkListBox *list;

  OrderlyController *controller;
  GPtrArray *templates; /* OrderlyTemplate, one for each row */
  char *army;           /* whose are shown */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyTemplateShelf, orderly_template_shelf, ORDERLY_TYPE_GAME_WIDGET)

static const char *
army_of (const OrderlyTemplate *template)
{
  return template->is_users ? _ ("Your own") : template->army;
}

/* The selected unit or the nearest above it that is larger than the template, or else the side. So
 * a second company goes beside the first, which is selected, and not into it. */
static const OrderlyThing *
find_parent (const OrderlyTemplateShelf *self, const OrderlyTemplate *template)
{
  const OrderlyUnit *unit =
      orderly_rules_has (orderly_controller_get_rules (self->controller), ORDERLY_HAS_SUBUNITS)
          ? orderly_thing_get_unit (orderly_controller_get_first_selected (self->controller))
          : NULL;

  while (unit != NULL && unit->echelon >= template->echelon)
    unit = unit->parent;
  return unit != NULL ? &unit->thing : &orderly_controller_get_side (self->controller)->thing;
}

static void
on_row_activated (OrderlyTemplateShelf *self, GtkListBoxRow *row)
{
  const OrderlyTemplate *template = self->templates->pdata[gtk_list_box_row_get_index (row)];
  g_autofree char *id = orderly_text_quote (template->id);
  g_autofree char *parent = orderly_names_refer (orderly_controller_get_game (self->controller),
                                                 find_parent (self, template));

  orderly_controller_run_one (self->controller, "muster %s to %s", id, parent);
}

static void
show_army (OrderlyTemplateShelf *self, const char *army)
{
  g_free (self->army);
  self->army = g_strdup (army);
  for (guint i = 0; i < self->templates->len; i++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int)i)),
                            g_str_equal (army_of (self->templates->pdata[i]), army));
}

static void
on_army_toggled (OrderlyTemplateShelf *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    show_army (self, gtk_button_get_label (GTK_BUTTON (button)));
}

static GtkToggleButton *
find_army (const OrderlyTemplateShelf *self, const char *army)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->armies));

  while (button != NULL && g_strcmp0 (gtk_button_get_label (GTK_BUTTON (button)), army) != 0)
    button = gtk_widget_get_next_sibling (button);
  return GTK_TOGGLE_BUTTON (button);
}

static void
add_army (OrderlyTemplateShelf *self, const char *army)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", army, "group",
                                    gtk_widget_get_first_child (GTK_WIDGET (self->armies)), NULL);

  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_army_toggled), self);
  orderly_wrap_box_append (self->armies, button);
}

static GtkWidget *
new_row (const OrderlyTemplate *template)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, "subtitle-lines", 2, NULL);
  g_autofree char *label = g_strdup_printf (_ ("Delete the template %s"), template->name);
  GtkWidget *button = NULL;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), template->name);
  adw_action_row_set_subtitle (row, template->summary);
  adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  if (!template->is_users)
    return GTK_WIDGET (row);

  button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                         "valign", GTK_ALIGN_CENTER, "tooltip-text", label, "action-target",
                         g_variant_new_string (template->id), "action-name", "shelf.delete", NULL);
  orderly_widget_set_label (button, label);
  adw_action_row_add_suffix (row, button);
  return GTK_WIDGET (row);
}

/* Shows the army of the template @wanted, if that is not NULL. */
static void
fill (OrderlyTemplateShelf *self, const char *wanted)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  GtkToggleButton *chosen = NULL;

  orderly_list_box_truncate (self->list, 0);
  orderly_widget_remove_from (gtk_widget_get_first_child (GTK_WIDGET (self->armies)));
  g_clear_pointer (&self->templates, g_ptr_array_unref);
  self->templates =
      orderly_templates_list (orderly_controller_get_rules (self->controller), problems);
  orderly_label_show (self->problem, problems->len > 0 ? problems->pdata[0] : NULL);

  for (guint i = 0; i < self->templates->len; i++)
    {
      const OrderlyTemplate *template = self->templates->pdata[i];

      gtk_list_box_append (self->list, new_row (template));
      if (find_army (self, army_of (template)) == NULL)
        add_army (self, army_of (template));
      if (i == 0
          || (wanted != NULL ? g_str_equal (template->id, wanted)
                             : g_strcmp0 (army_of (template), self->army) == 0))
        chosen = find_army (self, army_of (template));
    }
  if (chosen != NULL)
    gtk_toggle_button_set_active (chosen, TRUE);
}

static void
on_delete_answered (OrderlyTemplateShelf *self, const char *response, GtkWidget *dialog)
{
  g_autoptr (GError) error = NULL;

  if (!orderly_templates_delete (orderly_controller_get_rules (self->controller),
                                 gtk_widget_get_name (dialog), &error))
    orderly_controller_say (self->controller, error->message, TRUE);
  fill (self, NULL);
}

/* The one thing in the window that undo cannot bring back, so it asks. */
static void
ask_to_delete (GtkWidget *widget, const char *action, GVariant *id)
{
  GtkWidget *dialog =
      adw_message_dialog_new (orderly_widget_get_window (widget), _ ("Delete This Template?"),
                              _ ("Units that were made from it stay as they are."));

  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (dialog), "cancel", _ ("_Cancel"), "delete",
                                    _ ("_Delete"), NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), "delete",
                                              ADW_RESPONSE_DESTRUCTIVE);
  gtk_widget_set_name (dialog, g_variant_get_string (id, NULL));
  g_signal_connect_object (dialog, "response::delete", G_CALLBACK (on_delete_answered), widget,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_hint (OrderlyTemplateShelf *self)
{
  g_autofree char *hint =
      g_strdup_printf (_ ("Illustrative. Click one to add it to %s, by the selection."),
                       orderly_controller_get_side (self->controller)->thing.name);

  gtk_label_set_label (self->hint, hint);
}

static void
orderly_template_shelf_finalize (GObject *object)
{
  OrderlyTemplateShelf *self = ORDERLY_TEMPLATE_SHELF (object);

  g_clear_pointer (&self->templates, g_ptr_array_unref);
  g_free (self->army);
  G_OBJECT_CLASS (orderly_template_shelf_parent_class)->finalize (object);
}

static void
orderly_template_shelf_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyTemplateShelf *self = ORDERLY_TEMPLATE_SHELF (widget);

  g_signal_connect_object (controller, "template-saved", G_CALLBACK (fill), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "selected", G_CALLBACK (show_hint), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (show_hint), self, G_CONNECT_SWAPPED);
  fill (self, NULL);
  show_hint (self);
}

static void
orderly_template_shelf_class_init (OrderlyTemplateShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_template_shelf_construct;
  G_OBJECT_CLASS (klass)->finalize = orderly_template_shelf_finalize;
  gtk_widget_class_install_action (widget_class, "shelf.delete", "s", ask_to_delete);

  orderly_game_widget_class_set_template (widget_class, "template-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyTemplateShelf, hint);
  gtk_widget_class_bind_template_child (widget_class, OrderlyTemplateShelf, armies);
  gtk_widget_class_bind_template_child (widget_class, OrderlyTemplateShelf, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyTemplateShelf, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}
